//! A comment that never closes.

use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game};

pub(super) const RULE: Rule = Rule {
    name: "unclosed-comment",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Syntax,
    checks: &[Check::Damage(check)],
    summary: "A comment that never closes",
    meaning: "No `}` comes before the next game or the end of the file, so the rest of the game \
        is lost in the comment. Or the comment holds a move and then another `{`, and so \
        ends only where a later one should.",
    example: Example::Text("1. e4 {the king's pawn 1... e5 *"),
    mend: "Add `}` where the comment ends.",
};

fn check(_: &Game<'_>, damage: &Damage) -> Option<Violation> {
    let message = match damage.kind {
        DamageKind::UnclosedComment => "this comment never closes, and hides what follows it",
        DamageKind::LostBrace => {
            "this comment has lost its `}`, and hides the moves up to the next one"
        }
        _ => return None,
    };
    Some(Violation::new(damage.span, message).with_help("add `}` where it ends"))
}
