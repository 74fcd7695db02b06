//! Findings: the rules that make them from what `pgn` and `replay` noted, and which are reported.

mod across_games;
mod attempt;
mod clues;
mod finding;
mod fixes;
mod judge;
mod judged_rules;
mod last_move;
mod linter;
mod move_checks;
mod phrases;
mod results;
mod rule;
mod rules;
mod running;
mod settings;
mod suggested_repair;
#[cfg(test)]
mod tests;
mod violation;

pub(crate) use self::across_games::{FileLine, PlacedGame};
pub(crate) use self::finding::{CheckedGame, Finding, Status, Verdict};
pub(crate) use self::fixes::{
    date_edits, move_edits, open_result_edits, padding_edit, result_edits, standardised_date,
    standardised_dates,
};
pub(crate) use self::judge::{Judge, JudgingEngine};
pub(crate) use self::judged_rules::JudgedRules;
pub(crate) use self::linter::{
    check_encoding, check_game, check_input, check_neighbours, check_operations, check_position,
    check_prose,
};
pub(crate) use self::move_checks::check_typed_move;
pub(crate) use self::phrases::{describe_legal_move, describe_repetition};
pub(crate) use self::rule::{Example, Group, Impact, InputFault, Severity};
pub(crate) use self::rules::Code;
pub(crate) use self::running::RulesAcrossGames;
pub(crate) use self::settings::{Codes, RuleChoice, RuleSet, Side};
pub(crate) use self::suggested_repair::SuggestedRepair;
