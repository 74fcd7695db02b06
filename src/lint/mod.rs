//! Findings: the rules that make them from what `pgn` and `replay` noted, and which are reported.

mod across_games;
mod attempt;
mod clues;
mod duplicates;
mod finding;
mod input_fault;
mod linter;
mod mends;
mod phrases;
mod results;
mod rule;
mod rules;
mod settings;
mod suggested_repair;
#[cfg(test)]
mod tests;
mod variant_attempt;
mod violation;
mod waivers;

pub(crate) use self::across_games::{Place, PlacedGame};
pub(crate) use self::duplicates::{Duplicates, Fingerprint};
pub(crate) use self::finding::{CheckedGame, Finding, Status, Verdict};
pub(crate) use self::input_fault::InputFault;
pub(crate) use self::linter::{
    RulesAcrossGames, check_game, check_input, check_neighbours, check_position, check_prose,
    check_typed_move,
};
pub(crate) use self::mends::{
    date_edits, mended_dates, move_edits, open_result_edits, result_edits,
};
pub(crate) use self::phrases::{describe_legal_move, describe_repetition};
pub(crate) use self::rule::{Example, Group, Impact, Severity};
pub(crate) use self::rules::Code;
pub(crate) use self::settings::{Codes, RuleChoice, RuleSet};
pub(crate) use self::suggested_repair::SuggestedRepair;
