//! Tells which moves can change the number of replies.
//!
//! Most quiet moves neither free nor block an enemy piece, nor come near the enemy king. After each of those the other
//! side has exactly as many moves as if the turn had been passed, so one count does for them all. Like the counting,
//! this is done with shifts and masks, for many positions at once.
//!
//! Functions are `#[inline(always)]` because a call would keep a loop from being vectorised, and would
//! leave the instruction set that `Cpu::run_wide` chose.

use super::fill::{Direction, opposite, slide};
use super::lanes::CastlingPath;
use crate::chess::attacks::{ANTIDIAGONAL, AXES, DIAGONAL, FILE, RANK};
use crate::chess::{Bitboard, Board, Color, Role, attacks};

/// For each role, the squares that such a piece cannot leave or reach without perhaps changing the number of replies.
#[derive(Clone, Copy)]
pub(super) struct Influence(pub(super) [Bitboard; Influence::SETS]);

/// The squares that have influence along the ranks and files, or along the diagonals.
#[derive(Clone, Copy)]
struct KingLines {
    /// The squares from which a slider would pin a piece or attack the king's zone.
    posts: Bitboard,
    /// The squares on which a piece blocks their slider, or ours on its way to a pin or to the king's zone.
    crossings: Bitboard,
}

impl KingLines {
    #[inline(always)]
    fn along(
        board: &Board,
        us: Color,
        king_zone: Bitboard,
        sliders: Bitboard,
        [first, second]: [Direction; 2],
    ) -> Self {
        Self::towards(board, us, king_zone, sliders, first)
            .union(Self::towards(
                board,
                us,
                king_zone,
                sliders,
                opposite(first),
            ))
            .union(Self::towards(board, us, king_zone, sliders, second))
            .union(Self::towards(
                board,
                us,
                king_zone,
                sliders,
                opposite(second),
            ))
    }

    /// Looks one way from their king and from their sliders, and the other way from ours.
    #[inline(always)]
    fn towards(
        board: &Board,
        us: Color,
        king_zone: Bitboard,
        sliders: Bitboard,
        outwards: Direction,
    ) -> Self {
        let theirs = board.side(!us);
        let king = board.pieces(!us, Role::King);
        let empty = !board.occupied();
        let open = empty | king;
        let inwards = opposite(outwards);

        let king_view = slide(king, open, outwards);
        let posts = slide(king_zone | (king_view & theirs), open, outwards);
        let attacked = slide(sliders & !theirs, open, inwards);
        let before_pinned = slide(attacked & theirs, open, inwards) & king_view;

        // The last square of a ray is one move, whether it is empty or holds a piece of ours.
        let rays = slide(sliders & theirs, empty, outwards) & (!theirs).step(inwards.0, inwards.1);
        Self {
            posts,
            crossings: (attacked & posts) | before_pinned | rays,
        }
    }

    #[inline(always)]
    fn union(self, other: Self) -> Self {
        Self {
            posts: self.posts | other.posts,
            crossings: self.crossings | other.crossings,
        }
    }
}

impl Influence {
    /// The number of sets: one for each role but the queen, which uses the bishop's and the rook's.
    pub(super) const SETS: usize = 5;

    /// Finds the influential squares for `us`, the side to move. `paths` are the other side's castling paths.
    #[inline(always)]
    pub(super) fn of(
        board: &Board,
        castling: Bitboard,
        us: Color,
        paths: &[CastlingPath; 2],
    ) -> Self {
        let theirs = board.side(!us);
        let king = board.pieces(!us, Role::King);

        // Castling matters only on a wing where none of their own pieces is in the way.
        let mut castling_safe = Bitboard::EMPTY;
        let mut castling_empty = Bitboard::EMPTY;
        for path in paths {
            let has_right = (castling & path.rook).any();
            let if_open = Bitboard::all_if(has_right & (path.must_be_empty & theirs).is_empty());
            castling_safe |= path.must_be_safe & if_open;
            castling_empty |= path.must_be_empty & if_open;
        }

        // Where their king stands, may step, or may pass in castling.
        let king_zone = king | (attacks::kings(king) & !theirs) | castling_safe;
        let straight_axes = [AXES[RANK], AXES[FILE]];
        let diagonal_axes = [AXES[DIAGONAL], AXES[ANTIDIAGONAL]];
        let straight = KingLines::along(
            board,
            us,
            king_zone,
            board.straight_sliders(),
            straight_axes,
        );
        let diagonal = KingLines::along(
            board,
            us,
            king_zone,
            board.diagonal_sliders(),
            diagonal_axes,
        );

        let any_role = theirs
            | straight.crossings
            | diagonal.crossings
            | pawn_reach(board, !us)
            | castling_empty;
        Self([
            any_role | attacks::pawns(!us, king_zone),
            any_role | attacks::knights(king_zone),
            any_role | diagonal.posts,
            any_role | straight.posts,
            any_role | attacks::kings(king_zone),
        ])
    }

    #[inline(always)]
    pub(super) fn for_role(&self, role: Role) -> Bitboard {
        let [pawn, knight, bishop, rook, king] = self.0;
        match role {
            Role::Pawn => pawn,
            Role::Knight => knight,
            Role::Bishop => bishop,
            Role::Rook => rook,
            Role::Queen => bishop | rook,
            Role::King => king,
        }
    }
}

/// The squares on which a piece would block this side's pawns, or be attacked by them.
#[inline(always)]
fn pawn_reach(board: &Board, color: Color) -> Bitboard {
    let pawns = board.pieces(color, Role::Pawn);
    let single_steps = pawns.shift(color.forward());
    let may_go_on = single_steps & !board.occupied() & Bitboard::rank(color.rank(2));
    attacks::pawns(color, pawns) | single_steps | may_go_on.shift(color.forward())
}
