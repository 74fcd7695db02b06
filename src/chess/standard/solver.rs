//! The bridge to `chasolver`, Miguel Ambrona's published method for deciding whether a side can still mate.

use chasolver::Winnability;
use chess::{ALL_SQUARES, BoardBuilder, CastleRights};

use super::{Castling, Color, Position, Role, SearchDepth, Square, Wing};

/// Whether `color` can still mate; `None` without proof.
pub(super) fn can_mate(position: &Position, color: Color, depth: SearchDepth) -> Option<bool> {
    // The solver's move lists have room for 16 pieces a side, and its deductions assume a position from a real game.
    if position.why_unreachable().is_some() {
        return None;
    }

    let board = convert_position(position)?;
    let winner = convert_color(color);
    let can_mate = match depth {
        SearchDepth::Quick if chasolver::is_unwinnable_fast(&board, winner) => false,
        SearchDepth::Quick => return None,
        SearchDepth::Full => chasolver::winnability(&board, winner)? != Winnability::Unwinnable,
    };

    // Chess960 rights were left out. A mate found without them stands, but a proof that there is none does not.
    if !can_mate && position.needs_chess960() {
        return None;
    }
    Some(can_mate)
}

fn convert_position(position: &Position) -> Option<chess::Board> {
    let mut builder = BoardBuilder::new();
    for square in position.board().occupied() {
        let piece = position.board().piece_at(square)?;
        let role = convert_role(piece.role);
        builder.piece(convert_square(square), role, convert_color(piece.color));
    }

    for color in Color::ALL {
        let rights = standard_castling_rights(position, color);
        builder.castle_rights(convert_color(color), rights);
    }
    builder.side_to_move(convert_color(position.turn()));
    if let Some(square) = position.en_passant() {
        builder.en_passant(Some(convert_square(square).get_file()));
    }

    builder.try_into().ok()
}

fn standard_castling_rights(position: &Position, color: Color) -> CastleRights {
    let has_right = |wing| {
        position
            .castling_right(color, wing)
            .is_some_and(Castling::is_standard)
    };
    match (has_right(Wing::Kingside), has_right(Wing::Queenside)) {
        (true, true) => CastleRights::Both,
        (true, false) => CastleRights::KingSide,
        (false, true) => CastleRights::QueenSide,
        (false, false) => CastleRights::NoRights,
    }
}

fn convert_square(square: Square) -> chess::Square {
    ALL_SQUARES[square.index()]
}

fn convert_color(color: Color) -> chess::Color {
    color.pick(chess::Color::White, chess::Color::Black)
}

fn convert_role(role: Role) -> chess::Piece {
    match role {
        Role::Pawn => chess::Piece::Pawn,
        Role::Knight => chess::Piece::Knight,
        Role::Bishop => chess::Piece::Bishop,
        Role::Rook => chess::Piece::Rook,
        Role::Queen => chess::Piece::Queen,
        Role::King => chess::Piece::King,
    }
}
