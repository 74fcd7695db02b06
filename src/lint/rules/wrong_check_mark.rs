//! A `+` or `#` that is not true.

use crate::chess::Role;
use crate::lint::attempt::Attempt;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::replay::MoveErrorKind;

pub(super) const RULE: Rule = Rule {
    name: "wrong-check-mark",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Outcome,
    checks: &[Check::Move(check)],
    summary: "A `+` or `#` that is not true",
    meaning: "The move gives no check, or no mate. That is often the first sign of an earlier \
        mistake. A missing mark is fine.",
    example: Example::Text("1. e4 e5 2. Nf3+ *"),
    fix: "Check the earlier moves. If they are right, `chesstool fix` corrects the mark.",
};

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    let MoveErrorKind::FalseCheckMark(played) = attempt.error else {
        return None;
    };
    let after = attempt.state.play(played);
    let side = after.turn();
    let label = attempt.label();
    let message = match after.legal_moves().first() {
        Some(&reply) if after.is_check() => {
            let reply = after.san(reply, attempt.speller);
            format!("{label} is marked as mate, but is only check: {side} can play {reply}")
        }
        _ => format!("{label} is marked as giving check, but gives none"),
    };
    let king = after.board().pieces(side, Role::King);
    let violation = attempt.violation(message, played.squares() | king);
    Some(violation.with_edits(attempt.respell(played)))
}
