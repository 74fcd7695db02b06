//! Tells the pipeline how to recognise and cut files of games and of positions.

use serde::{Deserialize, Serialize};

use crate::chess::is_board_like;
use crate::pgn::{
    CodePage, Span, Text, first_certain_start, first_likely_start, last_certain_start,
    last_tried_start,
};
use crate::pipeline::{Syntax, Unit, plain_extension};

/// How many lines are examined to tell games from positions, and how much of each.
const LINES_TO_SNIFF: usize = 20;
const BYTES_OF_A_LINE: usize = 8 << 10;

const GAMES: Unit = Unit::Record;
const POSITIONS: Unit = Unit::Line;

/// The kind of input that a command reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Wanted {
    #[default]
    Games,
    Positions,
    /// Whichever each file turns out to hold.
    Either,
    /// Like `Either`, but only files of games are taken from a directory or a zip.
    GamesOrNamedPositions,
}

impl Wanted {
    /// Whether a file of this name, in a directory or a zip, should be read.
    pub(crate) fn takes_file(self, name: &str) -> bool {
        match unit_by_name(name) {
            Some(GAMES) => self != Self::Positions,
            Some(POSITIONS) => matches!(self, Self::Positions | Self::Either),
            None => name.to_ascii_lowercase().ends_with(".zip"),
        }
    }
}

/// The syntax of chess files: a game is a [`Unit::Record`], and a position is a [`Unit::Line`].
#[derive(Clone, Copy)]
pub(crate) struct ChessSyntax {
    pub(super) wanted: Wanted,
    pub(super) code_page: CodePage,
}

impl ChessSyntax {
    pub(super) fn text<'a>(&self, bytes: &'a [u8]) -> Text<'a> {
        Text {
            code_page: self.code_page,
            ..Text::new(bytes)
        }
    }
}

impl Syntax for ChessSyntax {
    fn is_wanted_file(&self, name: &str) -> bool {
        self.wanted.takes_file(name)
    }

    fn unit(&self, name: &str, start: &[u8]) -> Unit {
        if self.wanted == Wanted::Positions {
            return POSITIONS;
        }
        unit_by_content(self.text(start))
            .or(unit_by_name(name))
            .unwrap_or(GAMES)
    }

    fn first_certain_start(&self, text: &[u8]) -> Option<usize> {
        first_certain_start(self.text(text))
    }

    fn last_safe_cut(&self, text: &[u8]) -> Option<usize> {
        let text = self.text(text);
        last_certain_start(text).or_else(|| last_tried_start(text))
    }

    fn first_likely_start(&self, text: &[u8]) -> Option<usize> {
        first_likely_start(self.text(text))
    }

    fn other_format(&self, name: &str) -> Option<&'static str> {
        match plain_extension(name)?.as_str() {
            "cbv" | "cbz" | "cbh" | "cbg" | "cbf" | "2cbh" | "2cbg" | "ctg" => {
                Some("this is a ChessBase database; export it as PGN")
            }
            "si3" | "si4" | "si5" | "sg3" | "sg4" | "sg5" | "sn3" | "sn4" | "sn5" => {
                Some("this is a Scid database; export it as PGN")
            }
            _ => None,
        }
    }
}

fn unit_by_name(name: &str) -> Option<Unit> {
    match plain_extension(name)?.as_str() {
        "pgn" => Some(GAMES),
        "fen" | "epd" => Some(POSITIONS),
        _ => None,
    }
}

/// Whether a text holds games or positions, if its first lines show which.
fn unit_by_content(text: Text<'_>) -> Option<Unit> {
    let mut boards = 0;
    let mut others = 0;
    for span in position_lines(text).take(LINES_TO_SNIFF) {
        let end = span.end().min(span.start() + BYTES_OF_A_LINE);
        let line = text.decode(Span::new(span.start(), end));
        let is_tag = line.starts_with('[');
        let is_board = is_board_like(&line);
        if (is_tag && !is_board) || line.starts_with("1.") {
            return Some(GAMES);
        }
        if is_board && !is_tag {
            boards += 1;
        } else {
            others += 1;
        }
    }
    (boards > 0 && 2 * boards >= others).then_some(POSITIONS)
}

/// The lines that are neither blank nor `#` comments.
pub(super) fn position_lines(text: Text<'_>) -> impl Iterator<Item = Span> {
    let mut end = 0;
    let lines = std::iter::from_fn(move || {
        let start = text.skip_space(end);
        end = text.line_end(start);
        (start < text.len()).then(|| Span::new(start, end))
    });
    lines.filter(move |line| text.bytes[line.start()] != b'#')
}
