//! The text stops in the middle of a game.

use crate::base::quote;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game, MissingMarker};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "truncated-game",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Completeness,
    checks: &[Check::Game(check), Check::Damage(check_cut_tag)],
    summary: "The text stops in the middle of a game",
    meaning: "There is no result, and the text stops inside a word or a tag, or short of the \
        PlyCount tag, or in mid-line though the Result tag says that the game was \
        finished, or the next game begins before any Result tag. A text that stops at a \
        mate or after a closed comment is whole. A copy that other games follow ends in `{[%truncated]}`.",
    example: Example::Text("[Result \"1-0\"]\n[PlyCount \"41\"]\n\n1. e4 e5 2. Nf3"),
    fix: "Download or copy the file again.",
};

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let place = match replay.missing_marker? {
        MissingMarker::LeftOut => return None,
        MissingMarker::CutInsideWord => {
            format!("inside `{}`", quote(&game.decode(game.last_item())))
        }
        MissingMarker::CutShortOfPlyCount { plies, ply_count } => {
            format!("after {plies} half-moves, though its PlyCount is {ply_count}")
        }
        MissingMarker::CutInMidLine => "in the middle of a line, with no result".to_owned(),
        MissingMarker::CutBeforeCopy => "here, as did the text that it was copied from".to_owned(),
    };
    let violation = Violation::new(game.last_item(), format!("the game stops {place}"));
    Some(violation.with_help("the file may have been cut short"))
}

fn check_cut_tag(_: &Game<'_>, damage: &Damage) -> Option<Violation> {
    let message = match damage.kind {
        DamageKind::CutTag => "the text stops inside a tag",
        DamageKind::CutByNextGame => "the game stops here, among its tags, and the next one begins",
        _ => return None,
    };
    Some(Violation::new(damage.span, message))
}
