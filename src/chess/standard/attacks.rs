//! Which squares a piece attacks.
//!
//! Sliders use the obstruction difference: a few arithmetic instructions for each line. Unlike magic or PEXT
//! look-ups it needs no large table, so it leaves the cache to the games and is quick on every processor.
//!
//! The sliders' functions are `#[inline(always)]` so that code under `Cpu::run` gets LZCNT and BMI.

use super::{Bitboard, Color, Role, Square};

/// The rank, the file and the two diagonals, each as the step in files and ranks that goes up the
/// numbering of the squares.
pub(super) const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

// Indices into `AXES`.
pub(super) const RANK: usize = 0;
pub(super) const FILE: usize = 1;
pub(super) const DIAGONAL: usize = 2;
pub(super) const ANTIDIAGONAL: usize = 3;

/// The two halves of a line through a square.
#[derive(Clone, Copy)]
struct SquareLine {
    below: u64,
    above: u64,
}

/// Builds a table with a value for each square, since `array::from_fn` cannot run at compile time.
macro_rules! by_square {
    ($empty:expr, |$square:ident| $value:expr) => {{
        let mut table = [$empty; 64];
        let mut index = 0;
        while index < 64 {
            let $square = Square::from_index(index as u32);
            table[index] = $value;
            index += 1;
        }
        table
    }};
}

static LINES_THROUGH: [[SquareLine; 4]; 64] =
    by_square!([SquareLine { below: 0, above: 0 }; 4], |square| {
        [
            line(square, AXES[RANK]),
            line(square, AXES[FILE]),
            line(square, AXES[DIAGONAL]),
            line(square, AXES[ANTIDIAGONAL]),
        ]
    });

/// Empty-board attacks by role number and square. Rows 0 and 1 hold White's and Black's pawn captures.
static ON_EMPTY_BOARD: [[Bitboard; 64]; 8] = {
    let mut table = [[Bitboard::EMPTY; 64]; 8];
    table[Color::White as usize] =
        by_square!(Bitboard::EMPTY, |square| pawns(Color::White, square.bit()));
    table[Color::Black as usize] =
        by_square!(Bitboard::EMPTY, |square| pawns(Color::Black, square.bit()));
    table[Role::Knight as usize] = by_square!(Bitboard::EMPTY, |square| knights(square.bit()));
    table[Role::King as usize] = by_square!(Bitboard::EMPTY, |square| kings(square.bit()));
    table[Role::Rook as usize] = by_square!(Bitboard::EMPTY, |square| lines(square, &[RANK, FILE]));
    table[Role::Bishop as usize] = by_square!(Bitboard::EMPTY, |square| lines(
        square,
        &[DIAGONAL, ANTIDIAGONAL]
    ));
    table[Role::Queen as usize] = by_square!(Bitboard::EMPTY, |square| lines(
        square,
        &[RANK, FILE, DIAGONAL, ANTIDIAGONAL]
    ));
    table
};

/// The table behind [`origins`], indexed by colour, role and target square.
static ORIGINS: [[[Bitboard; 64]; 8]; 2] = {
    let mut table = [ON_EMPTY_BOARD; 2];
    table[Color::White as usize][Role::Pawn as usize] =
        by_square!(Bitboard::EMPTY, |to| pawn_origins(Color::White, to));
    table[Color::Black as usize][Role::Pawn as usize] =
        by_square!(Bitboard::EMPTY, |to| pawn_origins(Color::Black, to));
    table
};

/// The squares between any two. The last column is for "no square", which counting the zeros of an empty set gives.
/// It holds every square, so that a missing piece always counts as blocked.
static BETWEEN: [[Bitboard; 65]; 64] = by_square!([Bitboard::ALL; 65], |from| {
    let mut row = [Bitboard::ALL; 65];
    let mut to = 0;
    while to < 64 {
        row[to] = squares_between(from, Square::from_index(to as u32));
        to += 1;
    }
    row
});

const fn ray(square: Square, files: i8, ranks: i8) -> u64 {
    let mut ray = 0;
    let mut next = square.bit().step(files, ranks);
    while next.any() {
        ray |= next.0;
        next = next.step(files, ranks);
    }
    ray
}

const fn line(square: Square, (files, ranks): (i8, i8)) -> SquareLine {
    SquareLine {
        below: ray(square, -files, -ranks),
        above: ray(square, files, ranks),
    }
}

/// The other squares of the lines through a square along these axes.
const fn lines(square: Square, axes: &[usize]) -> Bitboard {
    let mut squares = 0;
    let mut index = 0;
    while index < axes.len() {
        let line = LINES_THROUGH[square.index()][axes[index]];
        squares |= line.below | line.above;
        index += 1;
    }
    Bitboard(squares)
}

const fn squares_between(from: Square, to: Square) -> Bitboard {
    let mut squares = 0;
    let mut axis = 0;
    while axis < AXES.len() {
        let one = LINES_THROUGH[from.index()][axis];
        let other = LINES_THROUGH[to.index()][axis];
        squares |= (one.above & other.below) | (one.below & other.above);
        axis += 1;
    }
    Bitboard(squares)
}

const fn pawn_origins(color: Color, to: Square) -> Bitboard {
    let (back, double_step_rank) = match color {
        Color::White => (-1, 3),
        Color::Black => (1, 4),
    };
    let target = to.bit();

    let mut origins = target.step(-1, back).0 | target.step(0, back).0 | target.step(1, back).0;
    if to.rank() == double_step_rank {
        origins |= target.step(0, 2 * back).0;
    }
    Bitboard(origins)
}

/// The squares that a set of pawns attacks.
#[inline]
pub(crate) const fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    match color {
        Color::White => Bitboard(pawns.step(-1, 1).0 | pawns.step(1, 1).0),
        Color::Black => Bitboard(pawns.step(-1, -1).0 | pawns.step(1, -1).0),
    }
}

/// The squares that a set of knights attacks.
#[inline]
pub(crate) const fn knights(knights: Bitboard) -> Bitboard {
    let near = knights.step(-1, 0).0 | knights.step(1, 0).0;
    let far = knights.step(-2, 0).0 | knights.step(2, 0).0;
    Bitboard(near << 16 | near >> 16 | far << 8 | far >> 8)
}

/// The squares that a set of kings attacks.
#[inline]
pub(crate) const fn kings(kings: Bitboard) -> Bitboard {
    let beside = kings.step(-1, 0).0 | kings.step(1, 0).0;
    let row = beside | kings.0;
    Bitboard(beside | row << 8 | row >> 8)
}

/// What a slider attacks along one axis.
#[inline(always)]
fn slide(square: Square, axis: usize, occupied: Bitboard) -> Bitboard {
    let SquareLine { below, above } = LINES_THROUGH[square.index()][axis];
    let blockers_above = occupied.0 & above;
    // With nothing in the way, a1 stands in for a blocker.
    let blockers_below = (occupied.0 & below) | 1;
    let nearest_below = 1 << (63 - blockers_below.leading_zeros());

    // The subtraction flips every bit from the nearest blocker below to the nearest above.
    let reach = blockers_above ^ blockers_above.wrapping_sub(nearest_below);
    Bitboard((below | above) & reach)
}

#[inline(always)]
pub(crate) fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    slide(square, RANK, occupied) | slide(square, FILE, occupied)
}

#[inline(always)]
pub(crate) fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    slide(square, DIAGONAL, occupied) | slide(square, ANTIDIAGONAL, occupied)
}

#[inline]
pub(crate) fn pawn(color: Color, square: Square) -> Bitboard {
    ON_EMPTY_BOARD[color as usize][square.index()]
}

/// What a piece other than a pawn attacks when nothing is in its way.
#[inline]
pub(super) fn unblocked(role: Role, square: Square) -> Bitboard {
    debug_assert!(role != Role::Pawn);
    ON_EMPTY_BOARD[role as usize][square.index()]
}

/// What a piece other than a pawn attacks.
#[inline(always)]
pub(crate) fn piece(role: Role, square: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => bishop(square, occupied) | rook(square, occupied),
        _ => unblocked(role, square),
    }
}

/// The squares from which such a piece could reach `to` on an empty board. A pawn may step or capture.
#[inline]
pub(crate) const fn origins(color: Color, role: Role, to: Square) -> Bitboard {
    ORIGINS[color as usize][role as usize][to.index()]
}

/// The squares strictly between two that share a line; none if they share no line.
#[inline]
pub(crate) fn between(from: Square, to: Square) -> Bitboard {
    BETWEEN[from.index()][to.index()]
}

/// Whether the lowest of `pieces` has a clear path to `square`. False for no pieces, unless the board is empty.
#[inline(always)]
fn is_first_in_sight(square: Square, pieces: Bitboard, occupied: Bitboard) -> bool {
    (BETWEEN[square.index()][pieces.0.trailing_zeros() as usize] & occupied).is_empty()
}

/// The one of `pieces` with a clear path to `square`, if exactly one has. There is seldom more than one to try.
#[inline(always)]
pub(super) fn only_one_in_sight(
    square: Square,
    mut pieces: Bitboard,
    occupied: Bitboard,
) -> Option<Bitboard> {
    if pieces.has_several() {
        for piece in pieces {
            pieces ^= piece.bit() & Bitboard::all_if((between(square, piece) & occupied).any());
        }
        if pieces.has_several() {
            return None;
        }
    }
    is_first_in_sight(square, pieces, occupied).then_some(pieces)
}

/// Whether any of `pieces` has a clear path to `square`. Trying two at a time, even if there are fewer,
/// avoids a branch that the processor could not predict.
#[inline(always)]
pub(crate) fn any_in_sight(square: Square, mut pieces: Bitboard, occupied: Bitboard) -> bool {
    loop {
        for _ in 0..2 {
            if is_first_in_sight(square, pieces, occupied) {
                return true;
            }
            pieces = pieces.without_lowest();
        }
        if pieces.is_empty() {
            return false;
        }
    }
}
