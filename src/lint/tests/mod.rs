mod duplicate_index;
mod duplicates;
mod last_position;
mod lines;
mod moves;
mod operations;
mod players;
mod repairs;
mod results;
mod rules;
mod times;

use crate::lint::{Code, Codes, RuleChoice, Side};
use crate::query::config::Config;
use crate::query::{Query, Settings, Wanted};
use crate::testing::{describe_any_records, in_memory};

/// The messages of one rule for a whole input, as a repertoire for White.
fn messages_of(code: Code, input: &str) -> Vec<String> {
    let rules = RuleChoice {
        select: vec![Codes::One(code)],
        repertoire: Some(Side::White),
        ..RuleChoice::default()
    };
    let settings = Settings::resolve(
        &Query {
            rules,
            ..Query::default()
        },
        &Config::default(),
    )
    .unwrap();
    describe_any_records(
        &[in_memory(input)],
        &settings,
        Wanted::Either,
        |record, lines| {
            for finding in record.findings() {
                assert!(
                    finding.code == code || !finding.is_error(),
                    "{}",
                    finding.message()
                );
                if finding.code == code {
                    lines.push(finding.message().to_owned());
                }
            }
        },
    )
}

/// A game on one line. `tags` is like `White=Tal|Round=2`.
fn tagged(tags: &str, movetext: &str) -> String {
    let pairs = tags.split('|').filter_map(|tag| tag.split_once('='));
    let tags: String = pairs
        .map(|(name, value)| format!("[{name} \"{value}\"] "))
        .collect();
    format!("{tags}{movetext}\n")
}

/// A game from a FEN, or from the start if that is empty.
fn game(fen: &str, movetext: &str) -> String {
    format!("[FEN \"{fen}\"]\n\n{movetext}\n")
}
