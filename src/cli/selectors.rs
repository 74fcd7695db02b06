//! The flags that choose games, in `filter`, `replay` and `stats`.

use std::num::NonZero;

use clap::Args;

use super::rule_args::RuleArgs;
use super::values::{count_of_games, one_of};
use crate::chess::{Ending, Position};
use crate::lint::{Code, Codes, RuleChoice, Status};
use crate::notation::{CastlingLetters, read_fen};
use crate::pgn::{Date, KnownTag, Outcome};
use crate::replay::Reason;
use crate::select::{Bounds, Chance, Phrase, Sample, Selection, TagTest, Test};

pub(super) const HEADING: &str =
    "Selectors (all must hold; a repeated one needs only one of its values)";

#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub(super) struct Selectors {
    /// Games without errors
    #[arg(long)]
    valid: bool,
    /// Games with errors
    #[arg(long)]
    invalid: bool,
    /// Games of other variants
    #[arg(long)]
    skipped: bool,
    /// Games with a finding of this code
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = one_of::<Code>(), hide_possible_values = true)]
    code: Vec<Code>,
    /// Either player's name holds these words
    #[arg(long, value_name = "NAME")]
    player: Vec<Phrase>,
    /// White's name holds these words
    #[arg(long, value_name = "NAME")]
    white: Vec<Phrase>,
    /// Black's name holds these words
    #[arg(long, value_name = "NAME")]
    black: Vec<Phrase>,
    /// The event's name holds these words
    #[arg(long, value_name = "NAME")]
    event: Vec<Phrase>,
    /// Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on
    #[arg(long, value_name = "RANGE")]
    date: Vec<Bounds<Date>>,
    /// Both players rated within 2000..2400, 2500.. or ..1500
    #[arg(long, value_name = "RANGE")]
    rating: Vec<Bounds<u32>>,
    /// This many half-moves, such as ..40
    #[arg(long, value_name = "RANGE")]
    plies: Vec<Bounds<u32>>,
    /// 1-0, 0-1, 1/2-1/2 or *
    #[arg(long, value_name = "RESULT", value_delimiter = ',', value_parser = one_of::<Outcome>(), hide_possible_values = true)]
    result: Vec<Outcome>,
    /// What holds on the board at the end, such as checkmate
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = one_of::<Ending>(), hide_possible_values = true)]
    ending: Vec<Ending>,
    /// Why the game ended, such as time-forfeit
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = one_of::<Reason>(), hide_possible_values = true)]
    reason: Vec<Reason>,
    /// Has the tag NAME, NAME=VALUE exactly, or NAME~WORDS
    #[arg(long, value_name = "TEST")]
    tag: Vec<TagTest>,
    /// The mainline reaches this position
    #[arg(long, value_name = "FEN", value_parser = read_position)]
    position: Vec<Position>,
    /// Each game with this chance, such as 0.01
    #[arg(long, value_name = "P")]
    sample: Option<Chance>,
    /// Draw another sample [default: 0]
    #[arg(long, value_name = "N", requires = "sample")]
    seed: Option<u64>,
    /// Choose the other games
    #[arg(long)]
    invert: bool,
    /// Only the first N games that are chosen
    #[arg(long, value_name = "N", value_parser = count_of_games)]
    pub(super) limit: Option<NonZero<u64>>,
}

fn read_position(fen: &str) -> Result<Position, String> {
    read_fen(fen, CastlingLetters::Outermost)
        .map(|read| read.state.position)
        .map_err(|problem| problem.message)
}

impl Selectors {
    pub(super) fn selection(&self) -> Selection {
        let mut clauses = vec![
            self.status_tests(),
            tests(&self.code, Test::Finding),
            tests(&self.result, Test::Result),
            tests(&self.ending, Test::Ending),
            tests(&self.reason, Test::Reason),
            tests(&self.plies, Test::Plies),
            tests(&self.rating, Test::Rating),
            tests(&self.date, Test::Date),
            [
                phrase_tests(&self.player, KnownTag::White),
                phrase_tests(&self.player, KnownTag::Black),
            ]
            .concat(),
            phrase_tests(&self.white, KnownTag::White),
            phrase_tests(&self.black, KnownTag::Black),
            phrase_tests(&self.event, KnownTag::Event),
        ];
        // Tests of one tag are alternatives, and tests of different tags must all hold.
        let mut tags = self.tag.clone();
        tags.sort_by(|one, other| one.name.cmp(&other.name));
        clauses.extend(
            tags.chunk_by(|one, other| one.name == other.name)
                .map(|same| tests(same, Test::Tag)),
        );
        clauses.push(tests(&self.position, Test::Position));

        let sample = self.sample.map(|chance| Sample {
            chance,
            seed: self.seed.unwrap_or_default(),
        });
        Selection::new(clauses, sample, self.invert)
    }

    fn status_tests(&self) -> Vec<Test> {
        let mut tests = Vec::new();
        for (is_wanted, status) in [
            (self.valid, Status::Valid),
            (self.invalid, Status::Invalid),
            (self.skipped, Status::Skipped),
        ] {
            if is_wanted {
                tests.push(Test::Status(status));
            }
        }
        tests
    }

    /// Asking for the games with a finding switches its rule on.
    pub(super) fn rules(&self, flags: &RuleArgs) -> RuleChoice {
        let mut choice = flags.choice();
        choice
            .select
            .extend(self.code.iter().copied().map(Codes::One));
        choice
    }
}

fn tests<T: Clone>(values: &[T], test: impl Fn(T) -> Test) -> Vec<Test> {
    values.iter().cloned().map(test).collect()
}

fn phrase_tests(phrases: &[Phrase], tag: KnownTag) -> Vec<Test> {
    tests(phrases, |phrase| Test::Contains(tag, phrase))
}
