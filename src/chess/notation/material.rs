//! The pieces on a board, as endgame tables name them: `KRPvKR`.

use super::short_text::ShortText;
use crate::chess::{Board, Color, Role};

/// Appends White's pieces, a `v` and Black's pieces, which takes up to 65 bytes. It needs room for 64 more.
#[inline(always)]
pub(crate) fn write_material<const ROOM: usize>(board: &Board, text: &mut ShortText<ROOM>) {
    for side in Color::ALL {
        text.push_if(b'v', side == Color::Black);
        for role in Role::ALL.into_iter().rev() {
            // Writing too many letters and taking some back needs no branch.
            text.push_bytes(&[role.letter() as u8; 64]);
            text.take_back(64 - board.pieces(side, role).count() as usize);
        }
    }
}
