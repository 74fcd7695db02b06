//! Writes positions: castling rights as in X-FEN, and the en passant square only when the capture is legal.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::chess::{Bitboard, Board, Color, Position, Role, State, Wing};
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
        FenWriter::default().write_position(&self.0, out);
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

/// A rank with the `/` after it.
type RankText = ShortText<16>;

/// Writes one position after another. A move changes at most two ranks, so the others are kept.
pub(crate) struct FenWriter {
    board: Board,
    /// Of that board.
    ranks: [RankText; 8],
}

impl Default for FenWriter {
    fn default() -> Self {
        let board = Board::default();
        Self {
            board,
            ranks: [rank_text(&board, 0); 8],
        }
    }
}

impl FenWriter {
    /// Adds a FEN to some UTF-8.
    pub(crate) fn write(&mut self, state: &State, out: &mut Vec<u8>) {
        self.write_position(&state.position, out);

        let mut counters = ShortText::<24>::EMPTY;
        for counter in [state.halfmove_clock, state.move_number] {
            counters.push(b' ');
            counters.push_str(itoa::Buffer::new().format(counter));
        }
        counters.append_to(out);
    }

    fn write_position(&mut self, position: &Position, out: &mut Vec<u8>) {
        self.update(position.board());
        for rank in self.ranks.iter().rev() {
            rank.append_to(out);
        }
        // No `/` follows the last rank.
        out.pop();

        let mut rest = FieldsText::EMPTY;
        rest.push(b' ');
        rest.push(position.turn().pick(b'w', b'b'));
        rest.push(b' ');
        push_castling_rights(&mut rest, position);
        rest.push(b' ');
        match position.en_passant() {
            Some(square) => {
                rest.push(square.file_letter() as u8);
                rest.push(square.rank_digit() as u8);
            }
            None => rest.push(b'-'),
        }
        rest.append_to(out);
    }

    fn update(&mut self, board: &Board) {
        let mut changed = board.differences(&self.board);
        while let Some(square) = changed.first() {
            let rank = square.rank();
            self.ranks[usize::from(rank)] = rank_text(board, rank);
            changed &= !Bitboard::rank(rank);
        }
        self.board = *board;
    }
}

/// The fields between the board and the counters.
type FieldsText = ShortText<16>;

fn rank_text(board: &Board, rank: u8) -> RankText {
    let mut text = RankText::EMPTY;
    let mut next_file = 0;
    for square in board.occupied() & Bitboard::rank(rank) {
        push_empty_squares(&mut text, square.file() - next_file);
        text.push(board.letter_at(square));
        next_file = square.file() + 1;
    }
    push_empty_squares(&mut text, 8 - next_file);
    text.push(b'/');
    text
}

fn push_empty_squares(text: &mut RankText, count: u8) {
    text.push_if(b'0' + count, count > 0);
}

fn push_castling_rights(text: &mut FieldsText, position: &Position) {
    if !position.has_castling_rights() {
        return text.push(b'-');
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
