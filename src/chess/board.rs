//! Where the pieces stand.

use super::{Bitboard, Color, Piece, Role, Square, attacks};

/// The pieces in four bitboards: one for each bit of a [`Role`], and one for White's pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(super) planes: [Bitboard; 3],
    pub(super) white: Bitboard,
}

impl Board {
    pub(crate) const START: Self = Self {
        planes: [
            Bitboard(0x3CFF_0000_0000_FF3C),
            Bitboard(0xEF00_0000_0000_00EF),
            Bitboard(0x9900_0000_0000_0099),
        ],
        white: Bitboard(0xFFFF),
    };

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        // Every role has one of the low two bits.
        self.planes[0] | self.planes[1]
    }

    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> Bitboard {
        self.white ^ (self.occupied() & Bitboard::all_if(color == Color::Black))
    }

    #[inline(always)]
    pub(crate) fn role(&self, role: Role) -> Bitboard {
        let matching = |plane: usize| self.planes[plane] ^ !role_bit(role, plane);
        matching(0) & matching(1) & matching(2)
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.role(role)
    }

    /// Bishops and queens.
    #[inline(always)]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.planes[0] & self.planes[1]
    }

    /// Rooks and queens.
    #[inline(always)]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.planes[1] & self.planes[2]
    }

    #[inline(always)]
    pub(crate) fn king(&self, color: Color) -> Square {
        self.pieces(color, Role::King).lowest()
    }

    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        const ROLES: [Option<Role>; 8] = [
            None,
            Some(Pawn),
            Some(Knight),
            Some(Bishop),
            None,
            Some(King),
            Some(Rook),
            Some(Queen),
        ];
        let bit = |plane: usize| usize::from(self.planes[plane].contains(square)) << plane;
        let color = if self.white.contains(square) {
            Color::White
        } else {
            Color::Black
        };
        ROLES[bit(0) | bit(1) | bit(2)].map(|role| Piece { color, role })
    }

    /// The board with these squares emptied.
    #[inline(always)]
    pub(crate) fn without(self, squares: Bitboard) -> Self {
        let [low, middle, high] = self.planes;
        Self {
            planes: [low & !squares, middle & !squares, high & !squares],
            white: self.white & !squares,
        }
    }

    /// The board with such a piece on each of these squares, which must be empty.
    #[inline(always)]
    pub(crate) fn with(self, color: Color, role: Role, squares: Bitboard) -> Self {
        let plane = |plane: usize| self.planes[plane] | squares & role_bit(role, plane);
        let white = self.white | squares & Bitboard::all_if(color == Color::White);
        Self {
            planes: [plane(0), plane(1), plane(2)],
            white,
        }
    }

    /// The pieces of one side that attack a square.
    #[inline(always)]
    pub(crate) fn attackers(&self, square: Square, by: Color) -> Bitboard {
        let occupied = self.occupied();
        let attackers = attacks::rook(square, occupied) & self.straight_sliders()
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | self.leapers(square, by);
        attackers & self.side(by)
    }

    /// Whether this side's king is attacked. Seldom do more than two sliders aim at it, and looking at what stands
    /// in their way is cheaper than working out all that the king can see.
    #[inline(always)]
    pub(crate) fn is_in_check(&self, color: Color) -> bool {
        let (king, theirs, occupied) = (self.king(color), self.side(!color), self.occupied());
        let snipers = self.snipers(king) & theirs;
        let is_open = |sniper| (attacks::between(king, sniper) & occupied).is_empty();
        let by_slider = match snipers.count() {
            ..=2 => snipers.any() & (is_open(snipers.lowest()) | is_open(snipers.highest())),
            _ => snipers.into_iter().any(is_open),
        };
        by_slider | (self.leapers(king, !color) & theirs).any()
    }

    /// The sliders of both sides that would attack a square if nothing were in their way.
    #[inline(always)]
    pub(super) fn snipers(&self, square: Square) -> Bitboard {
        attacks::unblocked(Role::Rook, square) & self.straight_sliders()
            | attacks::unblocked(Role::Bishop, square) & self.diagonal_sliders()
    }

    /// The knights, kings and pawns that attack a square if they are of this colour.
    #[inline(always)]
    fn leapers(&self, square: Square, by: Color) -> Bitboard {
        attacks::unblocked(Role::Knight, square) & self.role(Role::Knight)
            | attacks::unblocked(Role::King, square) & self.role(Role::King)
            | attacks::pawn(!by, square) & self.role(Role::Pawn)
    }

    /// The pieces that attack this side's king.
    #[inline(always)]
    pub(crate) fn checkers(&self, color: Color) -> Bitboard {
        self.attackers(self.king(color), !color)
    }
}

/// Every square if the role has this plane's bit, else none.
#[inline(always)]
fn role_bit(role: Role, plane: usize) -> Bitboard {
    const MASKS: [[Bitboard; 4]; 8] = {
        let (mut masks, mut index) = ([[Bitboard::EMPTY; 4]; 8], 0);
        while index < 32 {
            masks[index / 4][index % 4] = Bitboard::all_if((index / 4) >> (index % 4) & 1 == 1);
            index += 1;
        }
        masks
    };
    MASKS[role as usize][plane]
}
