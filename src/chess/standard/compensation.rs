//! What may be worth more than the material that a short search counts.

use super::attacks;
use super::bitboard::Bitboard;
use super::board::Board;
use super::color::Color;
use super::position::Position;
use super::role::Role;

/// Whether a side gives check, or has a pawn about to promote or an attack on the king.
pub(crate) fn has_compensation(position: &Position, side: Color) -> bool {
    let gives_check = position.is_check() && position.turn() != side;
    gives_check || has_advanced_pawn(position, side) || attacks_king(position.board(), side)
}

/// Whether a side has a pawn within two steps of promotion.
pub(crate) fn has_advanced_pawn(position: &Position, side: Color) -> bool {
    let pawns = position.board().pieces(side, Role::Pawn);
    pawns
        .into_iter()
        .any(|square| side.rank(square.rank()) >= 5)
}

/// Whether a side has a queen, and two pieces that bear on the squares around the other king.
fn attacks_king(board: &Board, side: Color) -> bool {
    let king = board.king(!side);
    let zone = attacks::on_empty_board(side, Role::King, king) | king.bit();
    let attackers = zone.into_iter().fold(Bitboard::EMPTY, |all, square| {
        all | board.attackers(square, side)
    });
    board.pieces(side, Role::Queen).any() && (attackers & !board.role(Role::King)).has_several()
}
