//! An `x` on a move that takes nothing.

use crate::lint::attempt::Attempt;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::replay::MoveErrorKind;

pub(super) const RULE: Rule = Rule {
    name: "wrong-capture-mark",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Move,
    checks: &[Check::Move(check)],
    summary: "An `x` on a move that takes nothing",
    meaning: "The square is empty. That is often the first sign of an earlier mistake. A missing \
        mark is fine.",
    example: Example::Text("1. e4 e5 2. Nxf3 *"),
    fix: "Check the earlier moves. If they are right, `chesstool fix` removes the mark.",
};

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    let MoveErrorKind::FalseCaptureMark(played) = attempt.error else {
        return None;
    };
    let message = format!(
        "{} is marked as a capture, but {} is empty",
        attempt.label(),
        played.to
    );
    let violation = attempt.violation(message, played.squares());
    Some(violation.with_edits(attempt.respell(played)))
}
