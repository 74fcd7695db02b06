//! Tells which moves can change the number of replies.
//!
//! Most quiet moves neither free nor block an enemy piece, nor come near the enemy king. After each of those the other
//! side has exactly as many moves as if the turn had been passed, so one count does for them all. Like the counting,
//! this is done with shifts and masks, for many positions at once.

use super::lanes::{AXES, Direction, Route, opposite, slide};
use crate::chess::{Bitboard, Board, Color, Role, attacks};

/// For each role, the squares that such a piece cannot leave or reach without perhaps changing the number of replies.
#[derive(Clone, Copy)]
pub(super) struct Influence(pub(super) [Bitboard; Influence::SETS]);

/// What happens along the straight lines, or along the diagonals.
#[derive(Clone, Copy)]
struct Lines {
    /// From here a slider would pin a piece or attack the king's ground.
    posts: Bitboard,
    /// Any piece here stands in the way of their slider, or of ours on its way to a pin or to the king's ground.
    crossings: Bitboard,
}

impl Lines {
    #[inline(always)]
    fn along(
        board: &Board,
        us: Color,
        ground: Bitboard,
        sliders: Bitboard,
        [first, second]: [Direction; 2],
    ) -> Self {
        Self::towards(board, us, ground, sliders, first)
            .and(Self::towards(board, us, ground, sliders, opposite(first)))
            .and(Self::towards(board, us, ground, sliders, second))
            .and(Self::towards(board, us, ground, sliders, opposite(second)))
    }

    /// Looks one way from their king and from their sliders, and the other way from ours.
    #[inline(always)]
    fn towards(
        board: &Board,
        us: Color,
        ground: Bitboard,
        sliders: Bitboard,
        outwards: Direction,
    ) -> Self {
        let (theirs, king, empty) = (
            board.side(!us),
            board.pieces(!us, Role::King),
            !board.occupied(),
        );
        let (open, inwards) = (empty | king, opposite(outwards));
        let view = slide(king, open, outwards);
        let posts = slide(ground | view & theirs, open, outwards);
        let attacked = slide(sliders & !theirs, open, inwards);
        let before_pinned = slide(attacked & theirs, open, inwards) & view;
        // The last square of a ray is one move, whether it is empty or holds a piece of ours.
        let rays = slide(sliders & theirs, empty, outwards) & (!theirs).step(inwards.0, inwards.1);
        Self {
            posts,
            crossings: attacked & posts | before_pinned | rays,
        }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self {
            posts: self.posts | other.posts,
            crossings: self.crossings | other.crossings,
        }
    }
}

impl Influence {
    /// A queen needs no set of its own.
    pub(super) const SETS: usize = 5;

    /// `us` is to move, and `routes` are the other side's.
    #[inline(always)]
    pub(super) fn of(board: &Board, castling: Bitboard, us: Color, routes: &[Route; 2]) -> Self {
        let (theirs, empty) = (board.side(!us), !board.occupied());
        let (king, pawns) = (board.pieces(!us, Role::King), board.pieces(!us, Role::Pawn));
        let if_open = |route: &Route| {
            Bitboard::all_if(
                (castling & route.rook).any() & (route.must_be_empty & theirs).is_empty(),
            )
        };
        let (short, long) = (if_open(&routes[0]), if_open(&routes[1]));
        // Where their king stands, may step, or may pass in castling.
        let ground = king
            | attacks::kings(king) & !theirs
            | routes[0].must_be_safe & short
            | routes[1].must_be_safe & long;

        let straight = Lines::along(
            board,
            us,
            ground,
            board.straight_sliders(),
            [AXES[0], AXES[1]],
        );
        let diagonal = Lines::along(
            board,
            us,
            ground,
            board.diagonal_sliders(),
            [AXES[2], AXES[3]],
        );

        let stepped = pawns.shift((!us).forward());
        let pawn_targets = attacks::pawns(!us, pawns)
            | stepped
            | (stepped & empty & Bitboard::rank((!us).rank(2))).shift((!us).forward());
        let castling_ways = routes[0].must_be_empty & short | routes[1].must_be_empty & long;
        let any_role =
            theirs | straight.crossings | diagonal.crossings | pawn_targets | castling_ways;
        Self([
            any_role | attacks::pawns(!us, ground),
            any_role | attacks::knights(ground),
            any_role | diagonal.posts,
            any_role | straight.posts,
            any_role | attacks::kings(ground),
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
