//! A move after checkmate or stalemate.

use crate::lint::attempt::Attempt;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::variant_attempt::VariantAttempt;
use crate::lint::violation::Violation;
use crate::replay::Unplayable;
use crate::variant::Fault;

pub(super) const RULE: Rule = Rule {
    name: "move-after-end",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Move,
    checks: &[Check::Move(check), Check::VariantMove(check_in_variant)],
    summary: "A move after checkmate or stalemate",
    meaning: "Checkmate and stalemate end the game at once (articles 5.1.1 and 5.2.1).",
    example: Example::Text("1. f3 e5 2. g4 Qh4# 3. Kf2 0-1"),
    mend: "Remove the extra moves, or find the earlier mistake that made it look like the end.",
};

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    if attempt.unplayable()? != Unplayable::AfterEnd {
        return None;
    }
    let position = attempt.position();
    let end = if position.is_check() {
        "checkmate"
    } else {
        "stalemate"
    };
    let message = format!(
        "{} comes after {end}, which ended the game",
        attempt.label()
    );
    let king = position.board().king(position.turn());
    Some(attempt.violation(message, position.checkers() | king.bit()))
}

fn check_in_variant(attempt: &VariantAttempt<'_>) -> Option<Violation> {
    if attempt.error.fault != Fault::AfterEnd {
        return None;
    }
    let state = &attempt.error.state;
    let message = format!(
        "{} comes after the game has ended by the rules of {}",
        attempt.label(),
        state.rules
    );
    Some(attempt.violation(message, state.checkers()))
}
