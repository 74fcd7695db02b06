//! Conversions between our colours, roles, squares and wings and shakmaty's.

use crate::chess::{Color, Role, Square, Wing};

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
