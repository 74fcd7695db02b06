//! Conversions between our types of chess and shakmaty's.

use std::num::NonZero;

use shakmaty::ByRole;

use crate::chess::{Board, Color, Move, MoveKind, Role, Square, State, Wing};

pub(crate) fn their_color(color: Color) -> shakmaty::Color {
    color.pick(shakmaty::Color::White, shakmaty::Color::Black)
}

pub(crate) fn our_color(color: shakmaty::Color) -> Color {
    color.fold_wb(Color::White, Color::Black)
}

pub(crate) fn their_role(role: Role) -> shakmaty::Role {
    match role {
        Role::Pawn => shakmaty::Role::Pawn,
        Role::Knight => shakmaty::Role::Knight,
        Role::Bishop => shakmaty::Role::Bishop,
        Role::Rook => shakmaty::Role::Rook,
        Role::Queen => shakmaty::Role::Queen,
        Role::King => shakmaty::Role::King,
    }
}

pub(crate) fn our_role(role: shakmaty::Role) -> Role {
    match role {
        shakmaty::Role::Pawn => Role::Pawn,
        shakmaty::Role::Knight => Role::Knight,
        shakmaty::Role::Bishop => Role::Bishop,
        shakmaty::Role::Rook => Role::Rook,
        shakmaty::Role::Queen => Role::Queen,
        shakmaty::Role::King => Role::King,
    }
}

pub(crate) fn our_square(square: shakmaty::Square) -> Square {
    Square::from_index(square.to_u32())
}

pub(crate) fn their_square(square: Square) -> shakmaty::Square {
    shakmaty::Square::ALL[square.index()]
}

pub(super) fn our_wing(side: shakmaty::CastlingSide) -> Wing {
    match side {
        shakmaty::CastlingSide::KingSide => Wing::Kingside,
        shakmaty::CastlingSide::QueenSide => Wing::Queenside,
    }
}

pub(crate) fn their_board(board: &Board) -> shakmaty::Board {
    let by_role = ByRole::new_with(|role| board.role(our_role(role)).0.into());
    let by_color = shakmaty::ByColor::new_with(|color| board.side(our_color(color)).0.into());
    shakmaty::Board::try_from_bitboards(by_role, by_color)
        .expect("each piece has one role and one colour")
}

pub(crate) fn our_move(theirs: shakmaty::Move) -> Move {
    let to = our_square(theirs.to());
    let kind = match theirs {
        shakmaty::Move::Normal {
            promotion: Some(role),
            ..
        } => MoveKind::Promotion(our_role(role)),
        shakmaty::Move::Normal { .. } => MoveKind::Normal,
        shakmaty::Move::EnPassant { .. } => MoveKind::EnPassant,
        shakmaty::Move::Castle { .. } => MoveKind::Castling,
        shakmaty::Move::Put { .. } => MoveKind::Drop,
    };
    Move {
        role: our_role(theirs.role()),
        from: theirs.from().map_or(to, our_square),
        to,
        kind,
    }
}

/// All that a FEN of chess says.
pub(crate) fn their_setup(state: &State) -> shakmaty::Setup {
    let position = &state.position;
    shakmaty::Setup {
        board: their_board(position.board()),
        turn: their_color(position.turn()),
        castling_rights: position.castling_rooks().0.into(),
        ep_square: position.en_passant().map(their_square),
        halfmoves: state.halfmove_clock,
        fullmoves: NonZero::new(state.move_number).unwrap_or(NonZero::<u32>::MIN),
        ..shakmaty::Setup::empty()
    }
}
