//! Writes positions: castling rights as in X-FEN, and the en passant square only when the capture is legal.

use std::fmt;

use super::rank_text::{EMPTY_RANK, RankText, write_rank};
use crate::chess::notation::short_text::ShortText;
use crate::chess::{Bitboard, Board, Color, Position, Role, Square, State, Wing};

/// Writes a state as a FEN with all six fields.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fen(pub(crate) State);

/// Writes a position as the first four fields of a FEN, without the counters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Epd(pub(crate) Position);

impl Fen {
    /// Appends the text to a UTF-8 buffer.
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        let mut text = FenText::EMPTY;
        FenWriter::default().write(&self.0, &mut text);
        text.append_to(out);
    }
}

impl Epd {
    /// Appends the text to a UTF-8 buffer.
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        let mut text = FenText::EMPTY;
        FenWriter::default().write_position(&self.0, &mut text);
        text.append_to(out);
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, |text| self.write(text))
    }
}

impl fmt::Display for Epd {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, |text| self.write(text))
    }
}

fn display(formatter: &mut fmt::Formatter<'_>, write: impl FnOnce(&mut Vec<u8>)) -> fmt::Result {
    let mut text = Vec::new();
    write(&mut text);
    formatter.write_str(&String::from_utf8_lossy(&text))
}

/// A buffer for one FEN. The longest has 103 bytes.
type FenText = ShortText<128>;

/// Each corner with its letter, in the order of a FEN.
const CORNERS: [(Square, u8); 4] = [
    (Square::new(7, 0), b'K'),
    (Square::new(0, 0), b'Q'),
    (Square::new(7, 7), b'k'),
    (Square::new(0, 7), b'q'),
];

/// Writes one position after another. A move changes at most two ranks, so the others are kept.
pub(crate) struct FenWriter {
    board: Board,
    /// The letter on each square of `board`, by rank and file.
    letters: [[u8; 8]; 8],
    ranks: [RankText; 8],
}

impl Default for FenWriter {
    fn default() -> Self {
        Self {
            board: Board::default(),
            letters: Default::default(),
            ranks: [EMPTY_RANK; 8],
        }
    }
}

// Its methods are inlined, so that a caller's loop gains from `Cpu::run`.
impl FenWriter {
    #[inline(always)]
    pub(crate) fn write<const ROOM: usize>(&mut self, state: &State, text: &mut ShortText<ROOM>) {
        self.write_position(&state.position, text);
        for counter in [state.halfmove_clock, state.move_number] {
            text.push(b' ');
            text.push_number(counter);
        }
    }

    #[inline(always)]
    fn write_position<const ROOM: usize>(
        &mut self,
        position: &Position,
        text: &mut ShortText<ROOM>,
    ) {
        self.update(position.board());
        for rank in self.ranks.iter().rev() {
            text.push_text(rank);
        }
        // No `/` follows the last rank.
        text.take_back(1);

        text.push_bytes(position.turn().pick(b" w ", b" b "));
        push_castling_rights(text, position);
        match position.en_passant() {
            Some(square) => {
                text.push_bytes(&[b' ', square.file_letter() as u8, square.rank_digit() as u8]);
            }
            None => text.push_bytes(b" -"),
        }
    }

    #[inline(always)]
    fn update(&mut self, board: &Board) {
        let occupied_by_rank = board.occupied().0.to_le_bytes();
        for square in board.differences(&self.board) {
            let rank = usize::from(square.rank());
            self.letters[rank][usize::from(square.file())] = board.letter_at(square);
            write_rank(
                &mut self.ranks[rank],
                occupied_by_rank[rank],
                &self.letters[rank],
            );
        }
        self.board = *board;
    }
}

#[inline(always)]
fn push_castling_rights<const ROOM: usize>(text: &mut ShortText<ROOM>, position: &Position) {
    let rooks = position.castling_rooks();
    if rooks.is_empty() {
        return text.push(b'-');
    }
    // A rook in a corner is always the outermost.
    if (rooks & !(Bitboard::file(0) | Bitboard::file(7))).is_empty() {
        for (corner, letter) in CORNERS {
            text.push_if(letter, rooks.contains(corner));
        }
        return;
    }

    for color in Color::ALL {
        for wing in Wing::ALL {
            if let Some(letter) = castling_letter(position, color, wing) {
                text.push(color.pick(letter.to_ascii_uppercase(), letter) as u8);
            }
        }
    }
}

/// The lowercase letter of a castling right: `k` or `q` for the outermost rook, else the rook's file.
fn castling_letter(position: &Position, color: Color, wing: Wing) -> Option<char> {
    let castling = position.castling_right(color, wing)?;
    let outermost = wing.outermost(castling.king, position.board().pieces(color, Role::Rook));
    if outermost == Some(castling.rook) {
        Some(wing.pick('k', 'q'))
    } else {
        Some(castling.rook.file_letter())
    }
}
