//! A glob that the next move's SAN must fit, such as `*=[NRB]`.

use std::str::FromStr;

use globset::{Glob, GlobMatcher};

use super::scanner::{Scanner, SyntaxError};
use crate::chess::{Move, Position};
use crate::notation::{Language, Shape, read_move, san};

const EXAMPLE: &str = "Bxh7', 'O-O-O' or '*=[NRB]";
const WILDCARDS: &str = "*?[]{},!^";
const SAN_LETTERS: &str = "KQRBNOabcdefgh12345678x=-";

#[derive(Clone, Debug)]
pub(crate) struct MoveGlob {
    matcher: GlobMatcher,
    /// Whether the move is to be seen with the board flipped.
    is_flipped: bool,
}

impl MoveGlob {
    pub(super) fn fits(&self, position: &Position, played: Move) -> bool {
        let san = san(position, played);
        let san = san.trim_end_matches(['+', '#']);
        if self.is_flipped {
            return self
                .matcher
                .is_match(String::from_iter(san.chars().map(flip_rank)));
        }
        self.matcher.is_match(san)
    }

    pub(super) fn flipped(&self) -> Self {
        Self {
            matcher: self.matcher.clone(),
            is_flipped: !self.is_flipped,
        }
    }
}

/// Other spellings, such as `e2e4` and `e8Q`, could never fit.
fn is_san(word: &str) -> bool {
    let Some(written) = read_move(word, Language::English) else {
        return false;
    };
    match written.shape {
        Shape::Castling(_) => matches!(word, "O-O" | "O-O-O"),
        Shape::Piece => !word.contains('-') && written.promotion.is_some() == word.contains('='),
        _ => false,
    }
}

fn flip_rank(letter: char) -> char {
    match letter {
        '1'..='8' => char::from(b'1' + (b'8' - letter as u8)),
        _ => letter,
    }
}

impl FromStr for MoveGlob {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut scanner = Scanner::new(text, EXAMPLE);
        let is_literal = !text.contains(|letter| WILDCARDS.contains(letter));
        let no_move = scanner.expected("a move in SAN, or a glob with *, ? or […]");

        let is_allowed = |letter| SAN_LETTERS.contains(letter) || WILDCARDS.contains(letter);
        while scanner
            .take(|letter| is_allowed(letter).then_some(()))
            .is_some()
        {}
        if scanner.peek().is_some() {
            return Err(scanner.expected("English SAN without + or #, or one of *, ? and […]"));
        }
        if is_literal && !is_san(text) {
            return Err(no_move);
        }

        let glob = Glob::new(text)
            .map_err(|_| scanner.expected("each [ and { to be closed, and each range to rise"))?;
        Ok(Self {
            matcher: glob.compile_matcher(),
            is_flipped: false,
        })
    }
}
