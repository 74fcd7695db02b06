//! Counts the legal moves of a position with shifts and masks alone: no table, no branch, no loop over pieces.
//!
//! The compiler can therefore put one position in each lane of a vector register.

use crate::chess::{Bitboard, Board, Color, Position, Role, Wing, attacks};

/// A step in files and ranks.
pub(super) type Direction = (i8, i8);

/// The rank, the file and the two diagonals.
pub(super) const AXES: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The squares of one castling. They are the same throughout a tree.
#[derive(Clone, Copy, Default)]
pub(super) struct Route {
    pub(super) rook: Bitboard,
    pub(super) must_be_empty: Bitboard,
    pub(super) must_be_safe: Bitboard,
}

impl Route {
    pub(super) fn of(root: &Position, color: Color, wing: Wing) -> Self {
        root.castling_right(color, wing)
            .map_or_else(Self::default, |castling| Self {
                rook: castling.rook.bit(),
                must_be_empty: castling.must_be_empty(),
                must_be_safe: castling.king_path(),
            })
    }
}

#[inline(always)]
pub(super) const fn opposite((files, ranks): Direction) -> Direction {
    (-files, -ranks)
}

/// What sliders attack in one direction, by Kogge-Stone's doubling fill.
#[inline(always)]
pub(super) fn slide(mut sliders: Bitboard, empty: Bitboard, (files, ranks): Direction) -> Bitboard {
    let step = files + 8 * ranks;
    let mut open = empty & Bitboard::landing(files);
    sliders |= open & sliders.shift(step);
    open &= open.shift(step);
    sliders |= open & sliders.shift(2 * step);
    open &= open.shift(2 * step);
    sliders |= open & sliders.shift(4 * step);
    sliders.step(files, ranks)
}

/// What sliders attack in one direction, and in the opposite one.
#[inline(always)]
fn slide_both_ways(sliders: Bitboard, empty: Bitboard, ahead: Direction) -> (Bitboard, Bitboard) {
    (
        slide(sliders, empty, ahead),
        slide(sliders, empty, opposite(ahead)),
    )
}

/// What the other side's sliders do along one axis.
struct Pressure {
    attacked: Bitboard,
    checkers: Bitboard,
    /// The squares that both the king and a slider see: a pinned piece, or the way of a check.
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
        contested: above & down | below & up,
    }
}

#[inline(always)]
fn size(squares: Bitboard) -> u64 {
    u64::from(squares.count())
}

/// Adds three sets square by square, and gives the low and the high bits of the sums.
#[inline(always)]
fn add(first: Bitboard, second: Bitboard, third: Bitboard) -> (Bitboard, Bitboard) {
    let either = first ^ second;
    (either ^ third, first & !either | third & either)
}

/// The sizes of all the sets together. Few processors count the bits of a vector quickly, so this counts seldom.
#[inline(always)]
fn total_size(first: Bitboard, pairs: [(Bitboard, Bitboard); 8]) -> u64 {
    let (mut ones, mut twos) = (first, [Bitboard::EMPTY; 8]);
    for (carry, (one, other)) in twos.iter_mut().zip(pairs) {
        (ones, *carry) = add(ones, one, other);
    }
    let (two, first_four) = add(twos[0], twos[1], twos[2]);
    let (two, second_four) = add(two, twos[3], twos[4]);
    let (two, third_four) = add(two, twos[5], twos[6]);
    let (four, eight) = add(first_four, second_four, third_four);
    size(ones) + 2 * (size(two) + size(twos[7])) + 4 * size(four) + 8 * size(eight)
}

/// The number of legal moves other than en passant.
#[inline(always)]
pub(super) fn count_moves(
    board: &Board,
    castling: Bitboard,
    us: Color,
    routes: &[Route; 2],
) -> u64 {
    let (ours, theirs, empty) = (board.side(us), board.side(!us), !board.occupied());
    let (straight, diagonal) = (board.straight_sliders(), board.diagonal_sliders());
    let (kings, knights, pawns) = (
        board.role(Role::King),
        board.role(Role::Knight),
        board.role(Role::Pawn),
    );
    let king = kings & ours;

    let rank = pressure(theirs & straight, king, empty, AXES[0]);
    let file = pressure(theirs & straight, king, empty, AXES[1]);
    let rising = pressure(theirs & diagonal, king, empty, AXES[2]);
    let falling = pressure(theirs & diagonal, king, empty, AXES[3]);
    let danger = (rank.attacked | file.attacked | rising.attacked | falling.attacked)
        | attacks::pawns(!us, theirs & pawns)
        | attacks::knights(theirs & knights)
        | attacks::kings(theirs & kings);
    let checkers = (rank.checkers | file.checkers | rising.checkers | falling.checkers)
        | theirs & (attacks::knights(king) & knights | attacks::pawns(us, king) & pawns);
    let contested = rank.contested | file.contested | rising.contested | falling.contested;
    let answers = (checkers | contested & empty) & Bitboard::all_if(!checkers.has_several());
    let allowed = answers | !ours & Bitboard::all_if(checkers.is_empty());

    let free = ours & !contested;
    let free_along = |axis: &Pressure| free | ours & axis.contested;
    let forward = us.forward() / 8;
    let stepped = (free_along(&file) & pawns).step(0, forward) & empty;
    let pushes =
        (stepped | (stepped & Bitboard::rank(us.rank(2))).step(0, forward) & empty) & allowed;
    let rising_captures = (free_along(&rising) & pawns).step(forward, forward) & theirs & allowed;
    let falling_captures =
        (free_along(&falling) & pawns).step(-forward, forward) & theirs & allowed;
    // A push and a capture never share a target. The other captures make room by moving a rank back.
    let last_rank = Bitboard::rank(us.rank(7));
    let promotions =
        (pushes | rising_captures) & last_rank | (falling_captures & last_rank).step(0, -forward);

    let castles = |route: &Route| {
        let obstacles = route.must_be_empty & !empty
            | route.must_be_safe & danger
            | route.rook & rank.contested;
        u64::from((castling & route.rook).any() & obstacles.is_empty())
    };

    let as_pawns_go = |(files, ranks): Direction| (files * forward, ranks * forward);
    let slides = [
        slide_both_ways(free_along(&rank) & straight, empty, as_pawns_go(AXES[0])),
        slide_both_ways(free_along(&file) & straight, empty, as_pawns_go(AXES[1])),
        slide_both_ways(free_along(&rising) & diagonal, empty, as_pawns_go(AXES[2])),
        slide_both_ways(free_along(&falling) & diagonal, empty, as_pawns_go(AXES[3])),
    ];
    // Men that go the same way never share a target, so one set does for all of them, pawns included.
    let with_pawns =
        |(ahead, behind), pawn_targets| (ahead & allowed | pawn_targets, behind & allowed);
    let jumps = |files, ranks| {
        let moved = (free & knights).step(files, 0);
        (
            moved.step(0, ranks) & allowed,
            moved.step(0, -ranks) & allowed,
        )
    };
    let targets = [
        with_pawns(slides[0], Bitboard::EMPTY),
        with_pawns(slides[1], pushes),
        with_pawns(slides[2], rising_captures),
        with_pawns(slides[3], falling_captures),
        jumps(1, 2),
        jumps(-1, 2),
        jumps(2, 1),
        jumps(-2, 1),
    ];
    let king_steps = attacks::kings(king) & !ours & !danger;
    total_size(king_steps, targets)
        + 3 * size(promotions)
        + castles(&routes[0])
        + castles(&routes[1])
}
