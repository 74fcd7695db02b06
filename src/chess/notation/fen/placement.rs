//! The first field of a FEN: where the pieces stand.

use super::fields::{FenField, FenFields, FenProblem};
use crate::chess::{Bitboard, Board, Color, Role};

// The sets into which squares are sorted. Each colour has six, in the order of `Role::ALL`.
const WHITE_PIECES: u8 = 0;
const BLACK_PIECES: u8 = 6;
const EMPTY_SQUARES: u8 = 12;
const SLASHES: u8 = 13;
const STRAYS: u8 = 14;
/// The number of sets, rounded up to a power of two so that a mask replaces the bounds check.
const SETS: usize = 16;

/// What a byte of the field stands for.
#[derive(Clone, Copy)]
struct Symbol {
    set: u8,
    /// How many squares it covers. A slash covers none.
    width: u8,
}

static SYMBOLS: [Symbol; 256] = {
    let mut table = [Symbol {
        set: STRAYS,
        width: 1,
    }; 256];
    table[b'/' as usize] = Symbol {
        set: SLASHES,
        width: 0,
    };

    let mut width = 1;
    while width <= 8 {
        table[(b'0' + width) as usize] = Symbol {
            set: EMPTY_SQUARES,
            width,
        };
        width += 1;
    }

    let mut index = 0;
    while index < Role::ALL.len() {
        let letter = Role::ALL[index].letter();
        table[letter as usize].set = WHITE_PIECES + index as u8;
        table[letter.to_ascii_lowercase() as usize].set = BLACK_PIECES + index as u8;
        index += 1;
    }
    table
};

/// Parses the board field. It sorts the squares into sets by their byte, with no branch, and validates afterwards.
#[inline(always)]
pub(super) fn read_board(text: &str) -> Option<Board> {
    let mut sets = [0u64; SETS];
    let mut squares = 0usize;
    let mut slashes = 0usize;
    for byte in text.bytes() {
        let Symbol { set, width } = SYMBOLS[usize::from(byte)];
        sets[usize::from(set) % SETS] |= 1 << (squares % 64);
        squares += usize::from(width);
        slashes += usize::from(width == 0);
    }

    // A slash must come before the first square of every rank but the first.
    let ranks_are_whole = slashes == 7 && sets[usize::from(SLASHES)] == Bitboard::file(0).0 << 8;
    if squares != 64 || !ranks_are_whole || sets[usize::from(STRAYS)] != 0 {
        return None;
    }

    let mut board = Board::default();
    for (index, role) in Role::ALL.into_iter().enumerate() {
        // The text starts at the eighth rank.
        let white = sets[usize::from(WHITE_PIECES) + index].swap_bytes();
        let black = sets[usize::from(BLACK_PIECES) + index].swap_bytes();
        board = board.with(Color::White, role, Bitboard(white));
        board = board.with(Color::Black, role, Bitboard(black));
    }
    Some(board)
}

/// Why [`read_board`] rejected this field.
#[cold]
pub(super) fn board_problem(field: FenField<'_>) -> FenProblem {
    let ranks = field.text.split('/').count();
    if ranks == 1 {
        return field.problem("this is not a FEN, which starts with eight ranks separated by `/`");
    }

    if let Some((at, stray)) = field.text.match_indices(is_stray).next() {
        let message = format!(
            "`{stray}` is neither a piece (KQRBNP, kqrbnp) nor a number of empty squares (1 to 8)"
        );
        return field.part(at..at + stray.len()).problem(message);
    }

    if ranks == 8
        && let Some(problem) = rank_problem(field)
    {
        return problem;
    }
    field.problem(format!("the board has {ranks} ranks, not 8"))
}

/// Reports the first of the eight ranks that is too short or too long.
fn rank_problem(field: FenField<'_>) -> Option<FenProblem> {
    let mut at = 0;
    for (text, rank) in field.text.split('/').zip((1..=8).rev()) {
        let squares: usize = text.bytes().map(width).sum();
        if squares != 8 {
            let message = format!("rank {rank} has {squares} squares, not 8");
            return Some(field.part(at..at + text.len()).problem(message));
        }
        at += text.len() + 1;
    }
    None
}

fn width(byte: u8) -> usize {
    usize::from(SYMBOLS[usize::from(byte)].width)
}

fn is_stray(letter: char) -> bool {
    !letter.is_ascii() || SYMBOLS[letter as usize].set == STRAYS
}

/// Whether a line starts with something that was meant as the board of a FEN.
pub(crate) fn is_board_like(line: &str) -> bool {
    let Some(first) = FenFields::new(line).next() else {
        return false;
    };
    if first.text == "startpos" {
        return true;
    }

    let slashes = first.text.matches('/').count();
    let stray_bytes = first
        .text
        .bytes()
        .filter(|&byte| is_stray(char::from(byte)));
    slashes >= 5 && stray_bytes.count() <= 2
}
