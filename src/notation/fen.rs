//! Writes positions: castling rights as in X-FEN, and the en passant square only when the capture is legal.

use std::fmt::{self, Write};

use arrayvec::ArrayString;
use serde::{Serialize, Serializer};

use crate::chess::{Color, Position, Role, Square, State, Wing};

/// All six fields.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fen(pub(crate) State);

/// The four fields without the counters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Epd(pub(crate) Position);

impl fmt::Display for Fen {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{} {} {}",
            Epd(self.0.position),
            self.0.halfmove_clock,
            self.0.move_number
        )
    }
}

impl Serialize for Fen {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Epd {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = &self.0;
        let mut text = ArrayString::<96>::new();
        for rank in (0..8).rev() {
            let mut gap = 0;
            for file in 0..8 {
                let piece = position.board().piece_at(Square::new(file, rank));
                gap += u8::from(piece.is_none());
                if gap > 0 && (piece.is_some() || file == 7) {
                    text.push(char::from(b'0' + std::mem::take(&mut gap)));
                }
                if let Some(piece) = piece {
                    text.push(piece.letter());
                }
            }
            text.push(if rank > 0 { '/' } else { ' ' });
        }
        text.push_str(position.turn().pick("w ", "b "));
        for color in Color::ALL {
            for letter in Wing::ALL
                .into_iter()
                .filter_map(|wing| castling_letter(position, color, wing))
            {
                text.push(color.pick(letter.to_ascii_uppercase(), letter));
            }
        }
        text.push_str(if text.ends_with(' ') { "- " } else { " " });
        match position.en_passant() {
            Some(square) => write!(text, "{square}")?,
            None => text.push('-'),
        }
        formatter.write_str(&text)
    }
}

/// `k` or `q` for the outermost rook, else the rook's file.
fn castling_letter(position: &Position, color: Color, wing: Wing) -> Option<char> {
    let castling = position.castling_right(color, wing)?;
    let outermost = wing.outermost(castling.king, position.board().pieces(color, Role::Rook));
    Some(if outermost == Some(castling.rook) {
        wing.pick('k', 'q')
    } else {
        castling.rook.file_letter()
    })
}
