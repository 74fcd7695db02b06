//! Which squares a piece attacks.
//!
//! Sliders use the obstruction difference: a few arithmetic instructions for each line. Unlike magic or PEXT
//! look-ups it needs no large table, so it leaves the cache to the games and is quick on every processor.

use super::{Bitboard, Color, Role, Square};

/// The rank, the file and the two diagonals, each as the step that goes up the numbering of the squares.
const LINES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The two halves of a line through a square.
#[derive(Clone, Copy)]
struct Line {
    below: u64,
    above: u64,
}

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

static LINES_THROUGH: [[Line; 4]; 64] = by_square!([Line { below: 0, above: 0 }; 4], |square| {
    [
        line(square, LINES[0]),
        line(square, LINES[1]),
        line(square, LINES[2]),
        line(square, LINES[3]),
    ]
});

/// Indexed by the role's number. The two rows that no other role needs hold White's and Black's pawn captures.
static ON_EMPTY_BOARD: [[Bitboard; 64]; 8] = {
    let mut table = [[Bitboard::EMPTY; 64]; 8];
    table[Color::White as usize] =
        by_square!(Bitboard::EMPTY, |square| pawns(Color::White, square.bit()));
    table[Color::Black as usize] =
        by_square!(Bitboard::EMPTY, |square| pawns(Color::Black, square.bit()));
    table[Role::Knight as usize] = by_square!(Bitboard::EMPTY, |square| knights(square.bit()));
    table[Role::King as usize] = by_square!(Bitboard::EMPTY, |square| kings(square.bit()));
    table[Role::Rook as usize] = by_square!(Bitboard::EMPTY, |square| whole_lines(square, 0, 2));
    table[Role::Bishop as usize] = by_square!(Bitboard::EMPTY, |square| whole_lines(square, 2, 4));
    table[Role::Queen as usize] = by_square!(Bitboard::EMPTY, |square| whole_lines(square, 0, 4));
    table
};

static ORIGINS: [[[Bitboard; 64]; 8]; 2] = {
    let mut table = [ON_EMPTY_BOARD; 2];
    table[0][Role::Pawn as usize] = by_square!(Bitboard::EMPTY, |to| pawn_origins(to, -1, 3));
    table[1][Role::Pawn as usize] = by_square!(Bitboard::EMPTY, |to| pawn_origins(to, 1, 4));
    table
};

static BETWEEN: [[Bitboard; 64]; 64] = by_square!([Bitboard::EMPTY; 64], |from| by_square!(
    Bitboard::EMPTY,
    |to| squares_between(from, to)
));

const fn ray(square: Square, files: i8, ranks: i8) -> u64 {
    let (mut ray, mut next) = (0, square.bit().step(files, ranks));
    while next.any() {
        ray |= next.0;
        next = next.step(files, ranks);
    }
    ray
}

const fn line(square: Square, (files, ranks): (i8, i8)) -> Line {
    Line {
        below: ray(square, -files, -ranks),
        above: ray(square, files, ranks),
    }
}

const fn whole_lines(square: Square, mut first: usize, end: usize) -> Bitboard {
    let mut squares = 0;
    while first < end {
        let line = LINES_THROUGH[square.index()][first];
        squares |= line.below | line.above;
        first += 1;
    }
    Bitboard(squares)
}

const fn squares_between(from: Square, to: Square) -> Bitboard {
    let (mut squares, mut index) = (0, 0);
    while index < LINES.len() {
        let (one, other) = (
            LINES_THROUGH[from.index()][index],
            LINES_THROUGH[to.index()][index],
        );
        squares |= one.above & other.below | one.below & other.above;
        index += 1;
    }
    Bitboard(squares)
}

const fn pawn_origins(to: Square, back: i8, double_step_rank: u8) -> Bitboard {
    let double = if to.rank() == double_step_rank {
        to.bit().step(0, 2 * back).0
    } else {
        0
    };
    Bitboard(
        to.bit().step(-1, back).0 | to.bit().step(0, back).0 | to.bit().step(1, back).0 | double,
    )
}

/// The squares that a set of pawns attacks.
#[inline(always)]
pub(crate) const fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    match color {
        Color::White => Bitboard(pawns.step(-1, 1).0 | pawns.step(1, 1).0),
        Color::Black => Bitboard(pawns.step(-1, -1).0 | pawns.step(1, -1).0),
    }
}

/// The squares that a set of knights attacks.
#[inline(always)]
pub(crate) const fn knights(knights: Bitboard) -> Bitboard {
    let near = knights.step(-1, 0).0 | knights.step(1, 0).0;
    let far = knights.step(-2, 0).0 | knights.step(2, 0).0;
    Bitboard(near << 16 | near >> 16 | far << 8 | far >> 8)
}

/// The squares that a set of kings attacks.
#[inline(always)]
pub(crate) const fn kings(kings: Bitboard) -> Bitboard {
    let beside = kings.step(-1, 0).0 | kings.step(1, 0).0;
    let row = beside | kings.0;
    Bitboard(beside | row << 8 | row >> 8)
}

#[inline(always)]
fn slide(square: Square, line: usize, occupied: Bitboard) -> Bitboard {
    let Line { below, above } = LINES_THROUGH[square.index()][line];
    let nearest_below = 1 << (63 - (occupied.0 & below | 1).leading_zeros());
    let blockers_above = occupied.0 & above;
    Bitboard((below | above) & (blockers_above ^ blockers_above.wrapping_sub(nearest_below)))
}

#[inline(always)]
pub(crate) fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    slide(square, 0, occupied) | slide(square, 1, occupied)
}

#[inline(always)]
pub(crate) fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    slide(square, 2, occupied) | slide(square, 3, occupied)
}

#[inline(always)]
pub(crate) fn pawn(color: Color, square: Square) -> Bitboard {
    ON_EMPTY_BOARD[color as usize][square.index()]
}

/// What a piece other than a pawn attacks when nothing is in its way.
#[inline(always)]
pub(crate) fn unblocked(role: Role, square: Square) -> Bitboard {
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

/// From where such a piece could come to `to` if nothing were in its way. A pawn may step or capture.
#[inline(always)]
pub(crate) fn origins(color: Color, role: Role, to: Square) -> Bitboard {
    ORIGINS[color as usize][role as usize][to.index()]
}

/// The squares strictly between two that share a line; none if they share no line.
#[inline(always)]
pub(crate) fn between(from: Square, to: Square) -> Bitboard {
    BETWEEN[from.index()][to.index()]
}
