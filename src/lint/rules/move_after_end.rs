//! A move after checkmate or stalemate.

use crate::lint::attempt::{Attempt, king_and_checkers};
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::replay::Unplayable;

pub(super) const RULE: Rule = Rule {
    name: "move-after-end",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Move,
    checks: &[Check::Move(check)],
    summary: "A move after checkmate or stalemate",
    meaning: "Checkmate and stalemate end the game at once (articles 5.1.1 and 5.2.1).",
    example: Example::Text("1. f3 e5 2. g4 Qh4# 3. Kf2 0-1"),
    fix: "Remove the extra moves, or find the earlier mistake that made it look like the end.",
};

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    if attempt.unplayable()? != Unplayable::AfterEnd {
        return None;
    }
    let state = &attempt.state;
    let end = match state.variant() {
        Some(variant) => format!("the game has ended by the rules of {variant}"),
        None if state.is_check() => "checkmate, which ended the game".to_owned(),
        None => "stalemate, which ended the game".to_owned(),
    };
    let message = format!("{} comes after {end}", attempt.label());
    Some(attempt.violation(message, king_and_checkers(state)))
}
