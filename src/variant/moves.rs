//! The moves of a variant, as they are played and as they are written.

use shakmaty::Move;

use crate::chess::{Bitboard, Role, Square, Wing};
use crate::notation::shakmaty_types::{our_role, our_square, our_wing};
use crate::notation::{CheckMark, Language, Shape, WrittenMove, read_drop, read_move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct VariantMove(pub(super) Move);

impl VariantMove {
    pub(crate) fn role(self) -> Role {
        our_role(self.0.role())
    }

    /// `None` for a drop.
    pub(crate) fn origin(self) -> Option<Square> {
        self.0.from().map(our_square)
    }

    /// For castling, the square of the rook.
    pub(crate) fn target(self) -> Square {
        our_square(self.0.to())
    }

    /// Where the moving piece ends up; for castling, the king.
    pub(crate) fn destination(self) -> Square {
        match self.castling_wing() {
            Some(wing) => wing.king_destination(self.target().rank()),
            None => self.target(),
        }
    }

    /// Its origin and its destination.
    pub(crate) fn squares(self) -> Bitboard {
        self.origin()
            .into_iter()
            .chain([self.destination()])
            .collect()
    }

    /// In atomic, only the piece on the target.
    pub(crate) fn captured(self) -> Option<Role> {
        self.0.capture().map(our_role)
    }

    pub(super) fn promotion(self) -> Option<Role> {
        self.0.promotion().map(our_role)
    }

    pub(super) fn castling_wing(self) -> Option<Wing> {
        self.0.castling_side().map(our_wing)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrittenVariantMove {
    OnBoard(WrittenMove),
    Drop {
        role: Role,
        to: Square,
        check_mark: Option<CheckMark>,
    },
}

impl WrittenVariantMove {
    /// Reads any spelling that chess has, or a drop such as `N@f3`.
    pub(crate) fn read(word: &str, language: Language) -> Option<Self> {
        match read_drop(word, language) {
            Some((role, WrittenMove { to, check_mark, .. })) => Some(Self::Drop {
                role,
                to,
                check_mark,
            }),
            None => read_move(word, language).map(Self::OnBoard),
        }
    }

    pub(crate) fn check_mark(self) -> Option<CheckMark> {
        match self {
            Self::OnBoard(written) => written.check_mark,
            Self::Drop { check_mark, .. } => check_mark,
        }
    }

    pub(crate) fn has_capture_mark(self) -> bool {
        matches!(self, Self::OnBoard(written) if written.has_capture_mark)
    }

    /// Marks of check and capture do not count.
    pub(super) fn fits(self, played: VariantMove) -> bool {
        match (self, played.origin()) {
            (Self::Drop { role, to, .. }, None) => played.role() == role && played.target() == to,
            (Self::OnBoard(written), Some(origin)) => fits_on_board(written, origin, played),
            _ => false,
        }
    }
}

fn fits_on_board(written: WrittenMove, origin: Square, played: VariantMove) -> bool {
    let is_alike =
        written.origin.squares().contains(origin) && written.promotion == played.promotion();
    let is_same_piece = written.role == played.role() && played.castling_wing().is_none();
    match written.shape {
        Shape::Piece => is_alike && is_same_piece && written.to == played.target(),
        Shape::Squares => is_alike && [played.target(), played.destination()].contains(&written.to),
        Shape::Files => is_alike && is_same_piece && written.to.file() == played.target().file(),
        Shape::Castling(wing) => played.castling_wing() == Some(wing),
        Shape::Null => false,
    }
}
