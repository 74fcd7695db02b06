//! Two legal moves fit what is written.

use crate::chess::{Bitboard, Board, Move, MoveKind, Role};
use crate::lint::attempt::{Attempt, squares_of};
use crate::lint::phrases::name_pieces;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::variant_attempt::VariantAttempt;
use crate::lint::violation::Violation;
use crate::notation::WrittenMove;
use crate::replay::Unplayable;
use crate::variant::Fault;
use crate::wording::list;

pub(super) const RULE: Rule = Rule {
    name: "ambiguous-move",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Move,
    checks: &[Check::Move(check), Check::VariantMove(check_in_variant)],
    summary: "Two legal moves fit what is written",
    meaning: "More than one piece can make the move. A pinned piece does not count, and a check \
        mark does not settle it.",
    example: Example::Text("1. Nf3 d5 2. d3 e6 3. Nd2 *"),
    mend: "Add the file or the rank that the piece comes from, as in `Nbd2`.",
};

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    let Unplayable::Ambiguous(written) = attempt.unplayable()? else {
        return None;
    };
    let moves = written.fitting_moves(attempt.position());
    let origins = moves.iter().map(|played| played.from).collect();
    let message = message(&attempt.label(), attempt.position().board(), origins);

    let choices: Vec<String> = moves
        .iter()
        .map(|&played| attempt.spell(with_promotion(played, written)))
        .collect();
    let mut violation = attempt.violation(message, squares_of(&moves));
    violation.choices = Some(format!("write {}", list(&choices, "or")));
    Some(violation)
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

fn check_in_variant(attempt: &VariantAttempt<'_>) -> Option<Violation> {
    let Fault::Ambiguous(written) = attempt.error.fault else {
        return None;
    };
    let state = &attempt.error.state;
    let moves = state.fitting_moves(written);
    let origins = moves.iter().filter_map(|played| played.origin()).collect();
    let mut violation =
        attempt.violation(message(&attempt.label(), &state.board(), origins), origins);
    violation.choices = Some(format!("write {}", list(&attempt.spell(&moves), "or")));
    Some(violation)
}

fn message(label: &str, board: &Board, origins: Bitboard) -> String {
    format!(
        "{label} is ambiguous: {} can each make it",
        name_pieces(board, origins)
    )
}
