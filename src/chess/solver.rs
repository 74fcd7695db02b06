//! The bridge to `chasolver`, Miguel Ambrona's published method for deciding whether a side can still mate.

use chasolver::Winnability;
use chess::{ALL_SQUARES, BoardBuilder, CastleRights};

use super::{Color, Position, Role, SearchDepth, Wing};

/// Whether `color` can still mate; `None` without proof.
pub(super) fn can_mate(position: &Position, color: Color, search: SearchDepth) -> Option<bool> {
    // The solver's move lists have room for 16 men a side, and its deductions assume a position from a real game.
    if position.why_unreachable().is_some() {
        return None;
    }
    let (board, winner) = (convert(position)?, convert_color(color));
    let answer = match search {
        SearchDepth::Quick => chasolver::is_unwinnable_fast(&board, winner).then_some(false),
        SearchDepth::Full => {
            chasolver::winnability(&board, winner).map(|found| found != Winnability::Unwinnable)
        }
    };
    // Chess960 rights were left out. A mate found without them stands, but a proof that there is none does not.
    answer.filter(|&can_mate| can_mate || !position.needs_chess960())
}

fn convert(position: &Position) -> Option<chess::Board> {
    let mut builder = BoardBuilder::new();
    for square in position.board().occupied() {
        let piece = position.board().piece_at(square)?;
        builder.piece(
            ALL_SQUARES[square.index()],
            convert_role(piece.role),
            convert_color(piece.color),
        );
    }
    for color in Color::ALL {
        let has = |wing| {
            position
                .castling_right(color, wing)
                .is_some_and(|castling| castling.is_standard())
        };
        let rights = usize::from(has(Wing::Kingside)) | usize::from(has(Wing::Queenside)) << 1;
        builder.castle_rights(convert_color(color), CastleRights::from_index(rights));
    }
    builder.side_to_move(convert_color(position.turn()));
    builder.en_passant(
        position
            .en_passant()
            .map(|square| ALL_SQUARES[square.index()].get_file()),
    );
    builder.try_into().ok()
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
