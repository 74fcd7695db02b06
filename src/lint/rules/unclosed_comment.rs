//! A comment that never closes.

use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "unclosed-comment",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Syntax,
    checks: &[Check::Damage(check_damage), Check::Game(check)],
    summary: "A comment that never closes",
    meaning: "No `}` comes before the next game or the end of the file, so the rest of the game \
        is lost in the comment. Or the comment holds another `{` and the game does not \
        replay in step after it, so it ends only where a later one should.",
    example: Example::Text("1. e4 {the king's pawn 1... e5 *"),
    fix: "Add `}` where the comment ends.",
};

const HELP: &str = "add `}` where it ends";

fn check_damage(_: &Game<'_>, damage: &Damage) -> Option<Violation> {
    if damage.kind != DamageKind::UnclosedComment {
        return None;
    }
    let message = "this comment never closes, and hides what follows it";
    Some(Violation::new(damage.span, message).with_help(HELP))
}

fn check(_: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let message = "this comment has lost its `}`, and hides the moves up to the next one";
    Some(Violation::new(replay.lost_brace?, message).with_help(HELP))
}
