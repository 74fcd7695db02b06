//! A pawn reaches the last rank and no piece is named.

use crate::chess::{Move, MoveKind, Role};
use crate::lint::attempt::Attempt;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::replay::Unplayable;

pub(super) const RULE: Rule = Rule {
    name: "missing-promotion",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Move,
    checks: &[Check::Move(check)],
    summary: "A pawn reaches the last rank and no piece is named",
    meaning: "A pawn may become a queen, a rook, a bishop or a knight (article 3.7.3.3), so the \
        score must say which.",
    example: Example::Text("1. a4 b5 2. axb5 a6 3. bxa6 Bb7 4. axb7 Nc6 5. bxa8 *"),
    fix: "Name the piece, as in `bxa8=Q`.",
};

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    let Unplayable::MissingPromotion(written) = attempt.unplayable()? else {
        return None;
    };
    let mut meanings = Vec::new();
    for played in attempt.state.fitting_moves(written) {
        let kinds = Role::PROMOTIONS.map(MoveKind::Promotion);
        meanings.extend(kinds.map(|kind| Move { kind, ..played }));
    }

    let label = attempt.label();
    let message = format!("{label} reaches the last rank but names no piece");
    Some(attempt.incomplete(message, &meanings))
}
