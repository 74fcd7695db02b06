//! A move as it is written, before it meets a position.

use crate::chess::{Bitboard, Role, Square, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrittenMove {
    pub(crate) form: MoveForm,
    pub(crate) role: Role,
    pub(crate) origin: Disambiguation,
    pub(crate) to: Square,
    pub(crate) promotion: Option<Role>,
    pub(crate) has_capture_mark: bool,
    pub(crate) check_mark: Option<CheckMark>,
}

/// Which of the fields of a [`WrittenMove`] the text gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveForm {
    /// The piece and its target, as in `Nf3` or `e4`.
    Piece,
    /// Two squares and no piece, as in `g1f3`.
    Squares,
    /// A pawn's capture with no rank, as in `ed`. Only the file of `to` counts.
    Files,
    Castling(Wing),
    /// A piece from the pocket in crazyhouse, as in `N@f3`.
    Drop,
    Null,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckMark {
    Check,
    Mate,
}

/// The file and the rank that a move says it starts from: four bits each, where 8 means that it does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Disambiguation(u8);

impl Disambiguation {
    const UNSAID: u8 = 8;

    pub(super) fn new(file: Option<u8>, rank: Option<u8>) -> Self {
        let file = file.unwrap_or(Self::UNSAID);
        let rank = rank.unwrap_or(Self::UNSAID);
        Self(rank << 4 | file)
    }

    pub(crate) fn file(self) -> Option<u8> {
        let file = self.0 & 15;
        (file != Self::UNSAID).then_some(file)
    }

    pub(crate) fn rank(self) -> Option<u8> {
        let rank = self.0 >> 4;
        (rank != Self::UNSAID).then_some(rank)
    }

    /// The squares that the move may start from.
    #[inline]
    pub(crate) fn squares(self) -> Bitboard {
        SQUARES_THAT_FIT[usize::from(self.0)]
    }
}

/// The table behind [`Disambiguation::squares`], indexed by the packed file and rank.
static SQUARES_THAT_FIT: [Bitboard; 256] = {
    let mut table = [Bitboard::ALL; 256];
    let mut index = 0;
    while index < table.len() {
        let (file, rank) = (index as u8 & 15, index as u8 >> 4);
        if file < Disambiguation::UNSAID {
            table[index].0 &= Bitboard::file(file).0;
        }
        if rank < Disambiguation::UNSAID {
            table[index].0 &= Bitboard::rank(rank).0;
        }
        index += 1;
    }
    table
};
