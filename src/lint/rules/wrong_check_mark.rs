//! A `+` or `#` that is not true.

use crate::lint::attempt::{Attempt, squares_of};
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::variant_attempt::VariantAttempt;
use crate::lint::violation::Violation;
use crate::notation::Notation;
use crate::replay::MoveErrorKind;
use crate::variant::Fault;

pub(super) const RULE: Rule = Rule {
    name: "wrong-check-mark",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Outcome,
    checks: &[Check::Move(check), Check::VariantMove(check_in_variant)],
    summary: "A `+` or `#` that is not true",
    meaning: "The move gives no check, or no mate. That is often the first sign of an earlier \
        mistake. A missing mark is fine.",
    example: Example::Text("1. e4 e5 2. Nf3+ *"),
    mend: "Check the earlier moves. If they are right, `chesstool fix` corrects the mark.",
};

const NO_CHECK: &str = "is marked as giving check, but gives none";

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    let MoveErrorKind::FalseCheckMark(played) = attempt.error else {
        return None;
    };
    let after = attempt.position().play(played);
    let side = after.turn();
    let label = attempt.label();
    let message = match after.legal_moves().first() {
        Some(&reply) if after.is_check() => {
            let reply = attempt.speller.spell(Notation::San, &after, reply);
            format!("{label} is marked as mate, but is only check: {side} can play {reply}")
        }
        _ => format!("{label} {NO_CHECK}"),
    };
    let king = after.board().king(side);
    let violation = attempt.violation(message, squares_of(&[played]) | king.bit());
    Some(violation.with_edits(attempt.respell(played)))
}

fn check_in_variant(attempt: &VariantAttempt<'_>) -> Option<Violation> {
    let Fault::FalseCheckMark(played) = attempt.error.fault else {
        return None;
    };
    let untruth = if attempt.error.state.play(played).checkers().any() {
        "is marked as mate, but is only check"
    } else {
        NO_CHECK
    };
    Some(attempt.violation(format!("{} {untruth}", attempt.label()), played.squares()))
}
