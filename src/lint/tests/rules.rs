//! The catalogue of rules, and the ones that are off by default.

use std::io::Write;

use crate::base::Named;
use crate::lint::{Code, Codes, Example, RuleChoice, RuleSet, Side, Status};
use crate::query::config::Config;
use crate::query::{Query, Settings, Wanted};
use crate::replay::ReplayOptions;
use crate::testing::{check, check_all_with, codes, describe_any_records, in_memory};

fn selecting(code: Code) -> RuleSet {
    let mut rules = RuleSet::default();
    rules.select(code);
    rules
}

#[test]
fn every_rule_has_an_example_that_gives_its_finding_and_no_other() {
    for &code in Code::ALL {
        let input = match code.rule().example {
            Example::Text(text) => format!("{text}\n").into_bytes(),
            Example::InCodePage(text, encoding) => encoding.encode(text).0.into_owned(),
            Example::ZeroByte(before, after) => format!("{before}\0{after}").into_bytes(),
            Example::Repeated(start, part, times) => {
                [start, &part.repeat(times)].concat().into_bytes()
            }
            Example::CutArchive(text) => {
                let mut packer =
                    flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
                packer.write_all(text.as_bytes()).unwrap();
                packer
                    .finish()
                    .unwrap()
                    .split_last_chunk::<4>()
                    .unwrap()
                    .0
                    .to_vec()
            }
        };
        let rules = RuleChoice {
            select: vec![Codes::One(code)],
            repertoire: (code == Code::ConflictingReply).then_some(Side::White),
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
        let found = describe_any_records(
            &[in_memory(input)],
            &settings,
            Wanted::Either,
            |record, lines| {
                lines.extend(
                    record
                        .findings()
                        .iter()
                        .map(|finding| finding.code.to_string()),
                );
            },
        );
        assert_eq!(found, [code.name()]);
    }
}

fn messages(pgn: &str, code: Code) -> Vec<String> {
    let found = check_all_with(pgn, ReplayOptions::default(), &selecting(code)).remove(0);
    found
        .findings
        .into_iter()
        .map(|finding| finding.violation.message)
        .collect()
}

#[test]
fn non_standard_gives_the_standard_spelling() {
    assert!(
        messages(
            "[Event \"a \\\"b\\\"\"]\n\n1. e4 $1 {x} 1... f6 (1... e5) 2. Qh5+ *",
            Code::NonStandard
        )
        .is_empty()
    );
    for (pgn, message) in [
        ("1. e4 f6 2. Qh5 *", "`Qh5` should be `Qh5+`"),
        ("1.e4 *", "`1.e4` should be `1. e4`"),
        ("1. e4 e5 Nf3 *", "`Nf3` should be `2. Nf3`"),
        ("1. e4 {x} e5 *", "`e5` should be `1... e5`"),
        ("1. e4 (1. d4) e5 *", "`e5` should be `1... e5`"),
        ("1. e4 1... e5 *", "`1... e5` should be `e5`"),
        (
            "[Site \"a\"][Event \"b\"] *",
            "the Event tag should come here, as the roster has a fixed order",
        ),
        (
            "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] *",
            "a FEN tag needs `[SetUp \"1\"]` beside it",
        ),
        (
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O *",
            "this line is longer than 79 characters",
        ),
        ("1. e4! *", "`!` should be `$1`"),
        ("1. e4 ½-½", "`½-½` should be `1/2-1/2`"),
        (
            "[Event  \"x\"] *",
            "`[Event  \"x\"]` should be `[Event \"x\"]`",
        ),
    ] {
        assert_eq!(messages(pgn, Code::NonStandard), [message]);
    }
}

#[test]
fn tag_values_are_checked_against_their_formats() {
    for (name, good, bad) in [
        ("Date", "2024.02.29", "2023.02.29"),
        ("Date", "19??.??.??", "1.5.2024"),
        ("UTCTime", "23:59:00", "24:00:00"),
        ("WhiteElo", "-", "27000"),
        ("ECO", "B12a", "F00"),
        ("TimeControl", "40/7200:1800+30", "90 min"),
        ("TimeControl", "*180", "300 + 3"),
        ("TimeControl", "10+0.1", "1e3"),
        ("PlyCount", "1", "2"),
        ("ChesstoolIgnore", "null-move, move-number", "nul-move"),
    ] {
        let count =
            |value| messages(&format!("[{name} \"{value}\"] 1. e4 *"), Code::BadTagValue).len();
        assert_eq!((count(good), count(bad)), (0, 1), "{name}");
    }
}

#[test]
fn a_tag_waives_the_findings_that_it_names_and_no_others() {
    let found = check("[ChesstoolIgnore \"illegal-move\"] 1. e4+ e5 2. Ke3 1-0");
    assert_eq!(
        (found.status, codes(&found), found.is_intact),
        (Status::Valid, vec![Code::WrongCheckMark], false)
    );
}

#[test]
fn a_denied_warning_makes_its_game_invalid() {
    let mut rules = RuleSet::default();
    rules.deny(Code::WrongCheckMark);
    assert_eq!(
        check_all_with("1. e4+ *", ReplayOptions::default(), &rules)[0].status,
        Status::Invalid
    );
}
