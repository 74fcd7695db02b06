//! Two legal moves fit what is written.

use crate::chess::{Bitboard, Move, MoveKind, Role, WrittenMove};
use crate::lint::attempt::Attempt;
use crate::lint::phrases::name_pieces;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::replay::Unplayable;

pub(super) const RULE: Rule = Rule {
    name: "ambiguous-move",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Move,
    checks: &[Check::Move(check)],
    summary: "Two legal moves fit what is written",
    meaning: "More than one piece can make the move. A pinned piece does not count, and a check \
        mark does not settle it.",
    example: Example::Text("1. Nf3 d5 2. d3 e6 3. Nd2 *"),
    fix: "Add the file or the rank that the piece comes from, as in `Nbd2`.",
};

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    let Unplayable::Ambiguous(written) = attempt.unplayable()? else {
        return None;
    };
    let moves = attempt.state.fitting_moves(written);
    let origins = moves.iter().map(|played| played.from).collect();
    let message = format!(
        "{} is ambiguous: {} can each make it",
        attempt.label(),
        name_pieces(attempt.state.board(), origins)
    );

    let meanings = moves.iter().map(|&played| with_promotion(played, written));
    Some(attempt.incomplete(message, &Vec::from_iter(meanings)))
}

/// A pawn that reaches the last rank becomes the piece that was written, or else a queen.
fn with_promotion(played: Move, written: WrittenMove) -> Move {
    if played.role != Role::Pawn || !Bitboard::BACK_RANKS.contains(played.to) {
        return played;
    }
    let named = written
        .promotion
        .filter(|role| Role::PROMOTIONS.contains(role));
    Move {
        kind: MoveKind::Promotion(named.unwrap_or(Role::Queen)),
        ..played
    }
}
