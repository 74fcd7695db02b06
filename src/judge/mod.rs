//! One game in, one verdict out: the replay, the findings, why a move is illegal and why the game ended.

mod audit;
mod code;
mod damage;
mod duplicates;
mod finding;
mod illegal;
mod language;
mod plain_run;
mod position;
mod reason;
mod referee;
mod repair;
mod replay;
mod rules;
mod slips;
mod start;
mod stated;
mod style;
mod suggest;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use self::code::{Code, Example};
pub(crate) use self::damage::judge_prose;
pub(crate) use self::duplicates::{Duplicates, Fingerprint};
pub(crate) use self::finding::{Cause, Finding, Severity};
pub(crate) use self::language::Letters;
pub(crate) use self::position::{
    PositionVerdict, describe_move, judge_position, play_word, play_words,
};
pub(crate) use self::reason::{Evidence, Reason};
pub(crate) use self::referee::{Options, Referee};
pub(crate) use self::repair::Repair;
pub(crate) use self::rules::Rules;
pub(crate) use self::verdict::{Status, Verdict};
