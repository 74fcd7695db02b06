//! Counts the legal moves of a position with shifts and masks alone: no table, no branch, no loop over pieces.
//!
//! The compiler can therefore put one position in each lane of a vector register.
//!
//! Functions are `#[inline(always)]` because a call would keep a loop from being vectorised, and would
//! leave the instruction set that `Cpu::run_wide` chose.

use super::fill::{Direction, slide_both_ways};
use super::popcount::{size, total_size};
use crate::chess::attacks::{ANTIDIAGONAL, AXES, DIAGONAL, FILE, RANK};
use crate::chess::{Bitboard, Board, Color, Position, Role, Wing, attacks};

/// The squares of one castling. They are the same throughout a tree.
#[derive(Clone, Copy)]
pub(super) struct CastlingPath {
    pub(super) rook: Bitboard,
    pub(super) must_be_empty: Bitboard,
    pub(super) must_be_safe: Bitboard,
}

impl CastlingPath {
    /// The path of a wing with no right to castle.
    pub(super) const NONE: Self = Self {
        rook: Bitboard::EMPTY,
        must_be_empty: Bitboard::EMPTY,
        must_be_safe: Bitboard::EMPTY,
    };

    pub(super) fn on_both_wings(root: &Position, color: Color) -> [Self; 2] {
        Wing::ALL.map(|wing| Self::of(root, color, wing))
    }

    fn of(root: &Position, color: Color, wing: Wing) -> Self {
        let Some(castling) = root.castling_right(color, wing) else {
            return Self::NONE;
        };
        Self {
            rook: castling.rook.bit(),
            must_be_empty: castling.must_be_empty(),
            must_be_safe: castling.king_path(),
        }
    }

    /// Whether this castling is legal. In Chess960 the rook may be pinned along the rank, shielding the king.
    #[inline(always)]
    fn is_legal(&self, rights: Bitboard, empty: Bitboard, threats: &Threats) -> bool {
        let blocked = self.must_be_empty & !empty;
        let attacked = self.must_be_safe & threats.danger;
        let pinned = self.rook & threats.contested[RANK];
        (rights & self.rook).any() & (blocked | attacked | pinned).is_empty()
    }
}

/// What the other side's sliders do along one axis.
struct Pressure {
    attacked: Bitboard,
    checkers: Bitboard,
    /// The squares that both the king and a slider see: a pinned piece, or the path of a check.
    contested: Bitboard,
}

#[inline(always)]
fn pressure(sliders: Bitboard, king: Bitboard, empty: Bitboard, axis: Direction) -> Pressure {
    let open = empty | king;
    let (up, down) = slide_both_ways(sliders, open, axis);
    let (above, below) = slide_both_ways(king, open, axis);
    Pressure {
        attacked: up | down,
        checkers: (above | below) & sliders,
        contested: (above & down) | (below & up),
    }
}

/// All that the other side's pieces do to restrict our moves.
struct Threats {
    /// Where our king may not go.
    danger: Bitboard,
    /// Where our other pieces may go. In check, they must capture or block.
    allowed: Bitboard,
    /// [`Pressure::contested`] for each axis.
    contested: [Bitboard; 4],
    /// Our pieces that are not pinned.
    unpinned: Bitboard,
    ours: Bitboard,
}

impl Threats {
    #[inline(always)]
    fn against(board: &Board, us: Color) -> Self {
        let ours = board.side(us);
        let theirs = board.side(!us);
        let empty = !board.occupied();
        let king = board.role(Role::King) & ours;

        let straight = theirs & board.straight_sliders();
        let diagonal = theirs & board.diagonal_sliders();
        let rank = pressure(straight, king, empty, AXES[RANK]);
        let file = pressure(straight, king, empty, AXES[FILE]);
        let rising = pressure(diagonal, king, empty, AXES[DIAGONAL]);
        let falling = pressure(diagonal, king, empty, AXES[ANTIDIAGONAL]);

        let knights = theirs & board.role(Role::Knight);
        let pawns = theirs & board.role(Role::Pawn);
        let danger = (rank.attacked | file.attacked | rising.attacked | falling.attacked)
            | attacks::pawns(!us, pawns)
            | attacks::knights(knights)
            | attacks::kings(theirs & board.role(Role::King));
        let checkers = (rank.checkers | file.checkers | rising.checkers | falling.checkers)
            | (attacks::knights(king) & knights)
            | (attacks::pawns(us, king) & pawns);

        let contested = rank.contested | file.contested | rising.contested | falling.contested;
        let evasions = (checkers | (contested & empty)) & Bitboard::all_if(!checkers.has_several());
        Self {
            danger,
            allowed: evasions | (!ours & Bitboard::all_if(checkers.is_empty())),
            contested: [
                rank.contested,
                file.contested,
                rising.contested,
                falling.contested,
            ],
            unpinned: ours & !contested,
            ours,
        }
    }

    /// Our pieces that may move along an axis: those that are not pinned, or are pinned along it.
    #[inline(always)]
    fn free_along(&self, axis: usize) -> Bitboard {
        self.unpinned | (self.ours & self.contested[axis])
    }
}

/// Where our pawns may go, by the axis that they move along.
struct PawnTargets {
    pushes: Bitboard,
    diagonal_captures: Bitboard,
    antidiagonal_captures: Bitboard,
}

impl PawnTargets {
    #[inline(always)]
    fn of(board: &Board, us: Color, threats: &Threats) -> Self {
        let pawns = board.role(Role::Pawn);
        let empty = !board.occupied();
        let forward = us.forward() / 8;

        let single_steps = (threats.free_along(FILE) & pawns).step(0, forward) & empty;
        let double_steps = (single_steps & Bitboard::rank(us.rank(2))).step(0, forward) & empty;

        let capturable = board.side(!us) & threats.allowed;
        let diagonal = (threats.free_along(DIAGONAL) & pawns).step(forward, forward);
        let antidiagonal = (threats.free_along(ANTIDIAGONAL) & pawns).step(-forward, forward);
        Self {
            pushes: (single_steps | double_steps) & threats.allowed,
            diagonal_captures: diagonal & capturable,
            antidiagonal_captures: antidiagonal & capturable,
        }
    }

    /// How many of the targets are on the last rank.
    #[inline(always)]
    fn count_promoting(&self, us: Color) -> u64 {
        // A push and a capture never share a target. The other captures make room by moving a rank back.
        let last_rank = Bitboard::rank(us.rank(7));
        let in_place = (self.pushes | self.diagonal_captures) & last_rank;
        let moved_back = (self.antidiagonal_captures & last_rank).step(0, -us.forward() / 8);
        size(in_place | moved_back)
    }
}

/// Where our sliders may go along an axis: the way that pawns go, and the opposite way.
///
/// Pieces that go the same way never share a target, so the pawns' targets join the first set.
#[inline(always)]
fn axis_targets(
    board: &Board,
    us: Color,
    threats: &Threats,
    axis: usize,
    pawn_targets: Bitboard,
) -> (Bitboard, Bitboard) {
    let sliders = match axis {
        RANK | FILE => board.straight_sliders(),
        _ => board.diagonal_sliders(),
    };
    let movers = threats.free_along(axis) & sliders;

    let (files, ranks) = AXES[axis];
    let forward = us.forward() / 8;
    let direction = (files * forward, ranks * forward);
    let (ahead, behind) = slide_both_ways(movers, !board.occupied(), direction);
    (
        (ahead & threats.allowed) | pawn_targets,
        behind & threats.allowed,
    )
}

/// The squares that our knights reach by moving `files` across and `ranks` up, and those with `ranks` down.
#[inline(always)]
fn knight_targets(
    board: &Board,
    threats: &Threats,
    (files, ranks): Direction,
) -> (Bitboard, Bitboard) {
    let knights = threats.unpinned & board.role(Role::Knight);
    let across = knights.step(files, 0);
    let up = across.step(0, ranks) & threats.allowed;
    let down = across.step(0, -ranks) & threats.allowed;
    (up, down)
}

/// The number of legal moves other than en passant.
#[inline(always)]
pub(super) fn count_moves(
    board: &Board,
    castling: Bitboard,
    us: Color,
    paths: &[CastlingPath; 2],
) -> u64 {
    let threats = Threats::against(board, us);
    let pawns = PawnTargets::of(board, us, &threats);

    let king = board.role(Role::King) & threats.ours;
    let king_targets = attacks::kings(king) & !threats.ours & !threats.danger;
    let other_targets = [
        axis_targets(board, us, &threats, RANK, Bitboard::EMPTY),
        axis_targets(board, us, &threats, FILE, pawns.pushes),
        axis_targets(board, us, &threats, DIAGONAL, pawns.diagonal_captures),
        axis_targets(
            board,
            us,
            &threats,
            ANTIDIAGONAL,
            pawns.antidiagonal_captures,
        ),
        knight_targets(board, &threats, (1, 2)),
        knight_targets(board, &threats, (-1, 2)),
        knight_targets(board, &threats, (2, 1)),
        knight_targets(board, &threats, (-2, 1)),
    ];

    // Each promotion is among the targets once, as the queen's.
    let underpromotions = 3 * pawns.count_promoting(us);

    let empty = !board.occupied();
    let kingside = u64::from(paths[0].is_legal(castling, empty, &threats));
    let queenside = u64::from(paths[1].is_legal(castling, empty, &threats));

    total_size(king_targets, other_targets) + underpromotions + kingside + queenside
}
