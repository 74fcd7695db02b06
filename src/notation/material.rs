//! The pieces on a board, as endgame tables name them: `KRPvKR`.

use crate::chess::{Board, Color, Role};

pub(crate) fn write_material(board: &Board, out: &mut Vec<u8>) {
    write_side(board, Color::White, out);
    out.push(b'v');
    write_side(board, Color::Black, out);
}

fn write_side(board: &Board, side: Color, out: &mut Vec<u8>) {
    for role in Role::ALL.into_iter().rev() {
        for _ in board.pieces(side, role) {
            out.push(role.letter() as u8);
        }
    }
}
