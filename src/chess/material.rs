//! Material with which no mate can be built.

use super::{Bitboard, Board, Color, Role};

/// Bare kings, one knight, or only bishops, all on squares of one colour.
pub(crate) fn is_insufficient_material(board: &Board) -> bool {
    is_insufficient_for(board, Color::White) && is_insufficient_for(board, Color::Black)
}

/// Whether no mate by this side can be built from the pieces on the board.
pub(super) fn is_insufficient_for(board: &Board, color: Color) -> bool {
    let kings = board.role(Role::King);
    let ours = board.side(color) & !kings;
    let theirs = board.side(!color) & !kings;
    if ours.is_empty() {
        return true;
    }

    let bishops = board.role(Role::Bishop);
    let has_only_bishops = (ours & !bishops).is_empty();
    if has_only_bishops {
        // Bishops need a knight, a pawn or a bishop of the other colour to block the king's flight.
        let on_both_colors =
            (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
        let knights_and_pawns = theirs & !bishops & !board.straight_sliders();
        return !on_both_colors && knights_and_pawns.is_empty();
    }

    // A queen that hems in her king can always take the knight that checks it.
    let has_lone_knight = !ours.has_several() && (ours & board.role(Role::Knight)).any();
    has_lone_knight && (theirs & !board.role(Role::Queen)).is_empty()
}
