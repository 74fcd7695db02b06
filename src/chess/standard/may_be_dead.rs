//! Cheap tests of whether a side may be unable to mate, which spare the solver nearly every position.

use super::{Bitboard, Board, Color, Position, Role, Square, attacks};

/// A side with more moves than this is not being driven down a forced line.
const FEW_MOVES: u32 = 4;
/// A game that can go on for this many half-moves without a capture has no forced end.
const FREE_PLIES: usize = 8;

/// Whether a position is one of the few that are worth the solver's time: it may be locked, or forced to its end.
pub(super) fn may_be_dead(position: &Position) -> bool {
    may_be_locked(position.board()) || (is_cramped(position) && !can_play_on(position))
}

/// Whether some pawns stand head to head, none has an open file, and no piece is free to roam.
fn may_be_locked(board: &Board) -> bool {
    let white = board.pieces(Color::White, Role::Pawn);
    let black = board.pieces(Color::Black, Role::Pawn);
    let blocked_pairs = (white.shift(8) & black).count();
    let pairs = (white | black).count() / 2;
    if blocked_pairs == 0 || blocked_pairs + 2 < pairs || files_of(white) != files_of(black) {
        return false;
    }

    let pieces = board.straight_sliders() | board.role(Role::Knight);
    !pieces.into_iter().any(|square| is_mobile(board, square))
        && !king_can_take_pawn(board, Color::White)
        && !king_can_take_pawn(board, Color::Black)
}

/// A bit for each file that holds one of the squares.
fn files_of(squares: Bitboard) -> u8 {
    let ranks = squares.0.to_le_bytes();
    ranks.into_iter().fold(0, |files, rank| files | rank)
}

/// Whether the piece on a square, which is no pawn, has more than a few moves.
fn is_mobile(board: &Board, square: Square) -> bool {
    let Some(piece) = board.piece_at(square) else {
        return false;
    };
    let attacked = attacks::piece(piece.role, square, board.occupied());
    let targets = attacked & !board.side(piece.color);
    targets.count() > FEW_MOVES
}

/// Whether the king has a walk to an undefended pawn, which opens the position.
fn king_can_take_pawn(board: &Board, us: Color) -> bool {
    let their_pawns = board.pieces(!us, Role::Pawn);
    let around_their_king = attacks::kings(board.pieces(!us, Role::King));
    let guarded = attacks::pawns(!us, their_pawns) | around_their_king;
    let barred = (board.occupied() & !their_pawns) | guarded;

    let mut reached = board.pieces(us, Role::King);
    while (reached & their_pawns).is_empty() {
        let further = reached | (attacks::kings(reached) & !barred);
        if further == reached {
            return false;
        }
        reached = further;
    }

    // The other side needs spare moves meanwhile, or the walk ends in stalemate.
    let attacked = attacks::pawns(us, board.pieces(us, Role::Pawn));
    let flight_squares = around_their_king & !board.occupied() & !attacked;
    flight_squares.count() > 2
}

/// Whether the side to move is in check and has few moves, or either side has only king and pawns and few moves.
fn is_cramped(position: &Position) -> bool {
    if position.is_check() {
        return position.count_moves() <= FEW_MOVES;
    }

    let board = position.board();
    let us = position.turn();
    if has_only_king_and_pawns(board, us) && position.count_moves() <= FEW_MOVES {
        return true;
    }
    has_only_king_and_pawns(board, !us) && position.pass().count_moves() <= FEW_MOVES
}

fn has_only_king_and_pawns(board: &Board, color: Color) -> bool {
    let pieces = board.side(color) & !board.role(Role::Pawn);
    !pieces.has_several()
}

/// Whether the game can go on without a capture, judged by trying a single line of moves.
fn can_play_on(position: &Position) -> bool {
    let mut position = *position;
    for _ in 0..FREE_PLIES {
        let moves = position.legal_moves();
        let Some(&played) = moves.iter().find(|&&played| !position.is_capture(played)) else {
            return false;
        };
        position = position.play(played);

        // A choice of moves shows that the line was not forced.
        if moves.len() > 2 * FEW_MOVES as usize && position.count_moves() > 2 * FEW_MOVES {
            return true;
        }
    }
    true
}

/// How hard to look for a proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SearchDepth {
    /// Takes microseconds, and can prove only that a side cannot mate.
    #[default]
    Quick,
    /// Can prove either answer. It usually takes microseconds, but seconds on some composed positions.
    Full,
}
