//! A board in the terminal.

use anstyle::{Ansi256Color, Style};

use super::Palette;
use crate::chess::{Bitboard, Board, Square};

const LIGHT: Ansi256Color = Ansi256Color(180);
const DARK: Ansi256Color = Ansi256Color(137);
const MARKED: Ansi256Color = Ansi256Color(167);
const WHITE: Ansi256Color = Ansi256Color(231);
const BLACK: Ansi256Color = Ansi256Color(16);

/// How a board is shown.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct View {
    /// Black at the bottom.
    pub(crate) is_flipped: bool,
    pub(crate) marked: Bitboard,
}

impl View {
    /// The square at a row and column of the picture, counted from its top left.
    pub(super) fn square(self, row: u8, column: u8) -> Square {
        if self.is_flipped {
            Square::new(7 - column, row)
        } else {
            Square::new(column, 7 - row)
        }
    }
}

/// Nine lines of equal width. Without colour, `.` is a light square, `:` a dark one, and brackets mark a square.
pub(super) fn lines(board: &Board, view: View, palette: Palette) -> Vec<String> {
    let cell = |square: Square| {
        let (piece, is_light) = (board.piece_at(square), Bitboard::LIGHT.contains(square));
        let empty = match (palette.has_color, is_light) {
            (true, _) => ' ',
            (false, true) => '.',
            (false, false) => ':',
        };
        let letter = piece.map_or(empty, |piece| piece.letter());
        let (text, ground) = match view.marked.contains(square) {
            true => (format!("[{letter}]"), MARKED),
            false => (format!(" {letter} "), if is_light { LIGHT } else { DARK }),
        };
        let style: Style = piece
            .map_or(BLACK, |piece| piece.color.pick(WHITE, BLACK))
            .on(ground)
            .bold();
        palette.paint(style, text)
    };
    let rank = |row| {
        let cells: String = (0..8)
            .map(|column| cell(view.square(row, column)))
            .collect();
        format!("{} {cells}", view.square(row, 0).rank_digit())
    };
    let files: String = (0..8)
        .map(|column| format!(" {} ", view.square(0, column).file_letter()))
        .collect();
    (0..8).map(rank).chain([format!("  {files}")]).collect()
}

/// The board with a line of text beside each of its first rows.
pub(super) fn with_captions(
    board: &Board,
    view: View,
    palette: Palette,
    captions: &[String],
) -> String {
    let mut out = String::new();
    for (index, line) in lines(board, view, palette).iter().enumerate() {
        out += format!(
            "{line}   {}",
            captions.get(index).map_or("", String::as_str)
        )
        .trim_end();
        out.push('\n');
    }
    out
}
