//! Writes positions: castling rights as in X-FEN, and the en passant square only when the capture is legal.

use std::fmt;

use serde::{Serialize, Serializer};

use super::rank_text::{EMPTY_RANK, RankText, write_rank};
use crate::chess::{Bitboard, Board, Color, Position, Role, Square, State, Wing};
use crate::notation::short_text::ShortText;

/// All six fields.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fen(pub(crate) State);

/// The four fields without the counters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Epd(pub(crate) Position);

impl Fen {
    /// Adds it to some UTF-8.
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        FenWriter::default().write(&self.0, out);
    }
}

impl Epd {
    /// Adds it to some UTF-8.
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        FenWriter::default().write_board(self.0.board(), out);
        position_fields(&self.0).append_to(out);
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
    let mut text = Vec::with_capacity(USUAL_BYTES);
    write(&mut text);
    formatter.write_str(&String::from_utf8_lossy(&text))
}

impl Serialize for Fen {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

const USUAL_BYTES: usize = 112;

/// The fields after the board.
type FieldsText = ShortText<32>;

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
    /// Of that board, by rank and file.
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

impl FenWriter {
    /// Adds a FEN to some UTF-8.
    pub(crate) fn write(&mut self, state: &State, out: &mut Vec<u8>) {
        self.write_board(state.position.board(), out);

        let mut fields = position_fields(&state.position);
        for counter in [state.halfmove_clock, state.move_number] {
            fields.push(b' ');
            fields.push_number(counter);
        }
        fields.append_to(out);
    }

    fn write_board(&mut self, board: &Board, out: &mut Vec<u8>) {
        self.update(board);
        for rank in self.ranks.iter().rev() {
            rank.append_to(out);
        }
        // No `/` follows the last rank.
        out.pop();
    }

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

/// The side to move, the castling rights and the en passant square, each after a space.
#[inline(always)]
fn position_fields(position: &Position) -> FieldsText {
    let mut text = FieldsText::EMPTY;
    text.push(b' ');
    text.push(position.turn().pick(b'w', b'b'));
    text.push(b' ');
    push_castling_rights(&mut text, position);
    text.push(b' ');
    match position.en_passant() {
        Some(square) => {
            text.push(square.file_letter() as u8);
            text.push(square.rank_digit() as u8);
        }
        None => text.push(b'-'),
    }
    text
}

#[inline(always)]
fn push_castling_rights(text: &mut FieldsText, position: &Position) {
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

/// `k` or `q` for the outermost rook, else the rook's file.
fn castling_letter(position: &Position, color: Color, wing: Wing) -> Option<char> {
    let castling = position.castling_right(color, wing)?;
    let outermost = wing.outermost(castling.king, position.board().pieces(color, Role::Rook));
    if outermost == Some(castling.rook) {
        Some(wing.pick('k', 'q'))
    } else {
        Some(castling.rook.file_letter())
    }
}
