//! Where the pieces stand.
//!
//! The larger functions are `#[inline(always)]` so that code under `Cpu::run` compiles them for its
//! instruction set.

use super::{Bitboard, Color, Piece, Role, Square, attacks};

/// FEN letters by role number: Black's, then White's.
const LETTERS_BY_NUMBER: [[u8; 8]; 2] = [*b".pnb.krq", *b".PNB.KRQ"];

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

    #[inline]
    pub(crate) fn occupied(&self) -> Bitboard {
        // Every role has one of the low two bits.
        self.planes[0] | self.planes[1]
    }

    #[inline]
    pub(crate) fn side(&self, color: Color) -> Bitboard {
        self.white ^ (self.occupied() & Bitboard::all_if(color == Color::Black))
    }

    #[inline]
    pub(crate) fn role(&self, role: Role) -> Bitboard {
        let matching = |plane: usize| self.planes[plane] ^ !plane_mask(role, plane);
        matching(0) & matching(1) & matching(2)
    }

    #[inline]
    pub(crate) fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.role(role)
    }

    /// Bishops and queens.
    #[inline]
    pub(super) fn diagonal_sliders(&self) -> Bitboard {
        self.planes[0] & self.planes[1]
    }

    /// Rooks and queens.
    #[inline]
    pub(super) fn straight_sliders(&self) -> Bitboard {
        self.planes[1] & self.planes[2]
    }

    #[inline]
    pub(crate) fn king(&self, color: Color) -> Square {
        self.pieces(color, Role::King).lowest()
    }

    /// The number of the role on `square`, or 0 if it is empty.
    #[inline]
    pub(crate) fn role_number_at(&self, square: Square) -> usize {
        let bit = |plane: usize| usize::from(self.planes[plane].contains(square)) << plane;
        bit(0) | bit(1) | bit(2)
    }

    /// The FEN letter of the piece on `square`, or `.` if it is empty, found without a branch.
    #[inline]
    pub(crate) fn letter_at(&self, square: Square) -> u8 {
        let is_white = usize::from(self.white.contains(square));
        LETTERS_BY_NUMBER[is_white][self.role_number_at(square)]
    }

    /// The four bitboards, which tell every board from every other.
    #[inline]
    pub(crate) fn to_words(self) -> [u64; 4] {
        let [low, middle, high] = self.planes;
        [low.0, middle.0, high.0, self.white.0]
    }

    /// The board mirrored vertically, with the colours swapped.
    pub(crate) fn flipped(&self) -> Self {
        Self {
            planes: self.planes.map(Bitboard::flipped),
            white: self.side(Color::Black).flipped(),
        }
    }

    /// The squares on which the two boards differ.
    #[inline]
    pub(crate) fn differences(&self, other: &Self) -> Bitboard {
        let in_plane = |plane: usize| self.planes[plane] ^ other.planes[plane];
        in_plane(0) | in_plane(1) | in_plane(2) | (self.white ^ other.white)
    }

    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        let role = Role::from_number(self.role_number_at(square))?;
        let color = if self.white.contains(square) {
            Color::White
        } else {
            Color::Black
        };
        Some(Piece { color, role })
    }

    /// By how many points a side's pieces are worth more than the other's.
    pub(crate) fn material_lead(&self, side: Color) -> i32 {
        let points = |role: Role| self.surplus(side, role) * role.points();
        Role::ALL.into_iter().map(points).sum()
    }

    /// How many more of a piece a side has than the other.
    pub(crate) fn surplus(&self, side: Color, role: Role) -> i32 {
        self.pieces(side, role).count() as i32 - self.pieces(!side, role).count() as i32
    }

    /// The board with these squares emptied.
    #[inline]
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
        let plane = |plane: usize| self.planes[plane] | squares & plane_mask(role, plane);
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
        let straight = attacks::rook(square, occupied) & self.straight_sliders();
        let diagonal = attacks::bishop(square, occupied) & self.diagonal_sliders();
        (straight | diagonal | self.near_attackers(square, by)) & self.side(by)
    }

    /// Whether this side's king is attacked. Seldom do more than two sliders aim at it, and looking at what stands
    /// in their way is cheaper than working out all that the king can see.
    #[inline(always)]
    pub(crate) fn is_in_check(&self, color: Color) -> bool {
        let king = self.king(color);
        let aimed = (self.snipers(king) | self.near_attackers(king, !color)) & self.side(!color);
        attacks::any_in_sight(king, aimed, self.occupied())
    }

    /// The sliders of both sides that would attack a square if nothing were in their way.
    #[inline(always)]
    pub(crate) fn snipers(&self, square: Square) -> Bitboard {
        let straight = attacks::unblocked(Role::Rook, square) & self.straight_sliders();
        let diagonal = attacks::unblocked(Role::Bishop, square) & self.diagonal_sliders();
        straight | diagonal
    }

    /// The knights, kings and pawns that attack a square if they are of this colour. Some bishops and queens that
    /// attack it from beside it are among them, since leaving those out would take longer.
    #[inline(always)]
    fn near_attackers(&self, square: Square, by: Color) -> Bitboard {
        // Pawns, bishops, kings and queens all attack one square diagonally forward.
        let diagonal_steppers = self.planes[0];
        let kings_and_queens = self.planes[0] & self.planes[2];

        let knights = attacks::unblocked(Role::Knight, square) & self.role(Role::Knight);
        let kings = attacks::unblocked(Role::King, square) & kings_and_queens;
        let pawns = attacks::pawn(!by, square) & diagonal_steppers;
        knights | kings | pawns
    }

    /// The pieces that attack this side's king.
    #[inline(always)]
    pub(crate) fn checkers(&self, color: Color) -> Bitboard {
        self.attackers(self.king(color), !color)
    }
}

/// Every square if the role has this plane's bit, else none.
#[inline]
pub(super) const fn plane_mask(role: Role, plane: usize) -> Bitboard {
    PLANE_MASKS[role as usize][plane]
}

/// The table behind [`plane_mask`], by role number and plane. The fourth column pads a row to a power of two.
const PLANE_MASKS: [[Bitboard; 4]; 8] = {
    let mut masks = [[Bitboard::EMPTY; 4]; 8];
    let mut number = 0;
    while number < masks.len() {
        masks[number][0] = Bitboard::all_if(number & 0b001 != 0);
        masks[number][1] = Bitboard::all_if(number & 0b010 != 0);
        masks[number][2] = Bitboard::all_if(number & 0b100 != 0);
        number += 1;
    }
    masks
};
