//! Writes positions: castling rights as in X-FEN, and the en passant square only when the capture is legal.

use std::fmt;

use arrayvec::ArrayString;
use serde::{Serialize, Serializer};

use crate::chess::{Board, Color, Position, Role, Square, State, Wing};

/// All six fields.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fen(pub(crate) State);

/// The four fields without the counters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Epd(pub(crate) Position);

impl fmt::Display for Fen {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let State {
            position,
            halfmove_clock,
            move_number,
        } = self.0;
        write!(
            formatter,
            "{} {halfmove_clock} {move_number}",
            Epd(position)
        )
    }
}

impl Fen {
    /// Adds it to some UTF-8.
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        Epd(self.0.position).write(out);
        for counter in [self.0.halfmove_clock, self.0.move_number] {
            out.push(b' ');
            out.extend_from_slice(itoa::Buffer::new().format(counter).as_bytes());
        }
    }
}

impl Serialize for Fen {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Epd {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}

impl Epd {
    /// Adds it to some UTF-8.
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.text().as_bytes());
    }

    fn text(&self) -> EpdText {
        let position = &self.0;
        let mut text = EpdText::new();

        for rank in (0..8).rev() {
            push_rank(&mut text, position.board(), rank);
            text.push(if rank > 0 { '/' } else { ' ' });
        }
        text.push_str(position.turn().pick("w ", "b "));
        push_castling_rights(&mut text, position);
        text.push(' ');
        match position.en_passant() {
            Some(square) => {
                text.push(square.file_letter());
                text.push(square.rank_digit());
            }
            None => text.push('-'),
        }
        text
    }
}

/// Room for the longest four fields.
type EpdText = ArrayString<96>;

fn push_rank(text: &mut EpdText, board: &Board, rank: u8) {
    let mut empty_squares = 0;
    for file in 0..8 {
        let Some(piece) = board.piece_at(Square::new(file, rank)) else {
            empty_squares += 1;
            continue;
        };
        push_empty_squares(text, empty_squares);
        empty_squares = 0;
        text.push(piece.letter());
    }
    push_empty_squares(text, empty_squares);
}

fn push_empty_squares(text: &mut EpdText, count: u8) {
    if count > 0 {
        text.push(char::from(b'0' + count));
    }
}

fn push_castling_rights(text: &mut EpdText, position: &Position) {
    let start = text.len();
    for color in Color::ALL {
        for wing in Wing::ALL {
            if let Some(letter) = castling_letter(position, color, wing) {
                text.push(color.pick(letter.to_ascii_uppercase(), letter));
            }
        }
    }
    if text.len() == start {
        text.push('-');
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
