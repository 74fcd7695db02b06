//! A glob that the next move's SAN must fit, such as `*=[NRB]`.

use std::str::FromStr;

use globset::{Glob, GlobMatcher};

use super::scanner::{Scanner, SyntaxError};
use crate::chess::{
    Bitboard, GameState, Language, Move, MoveForm, MoveKind, Role, Speller, Square, read_move,
};

const EXAMPLE: &str = "Bxh7', 'O-O-O' or '*=[NRB]";
const MAX_GLOB_BYTES: usize = 200;
const WILDCARDS: &str = "*?[]{},!^";
const SAN_LETTERS: &str = "KQRBNPOabcdefgh12345678x=-@";

#[derive(Clone, Debug)]
pub(crate) struct MoveGlob {
    matcher: GlobMatcher,
    /// For each role by its number, the squares to which an ordinary move may fit. They rule nearly every
    /// move out before it is written.
    targets: [Bitboard; 8],
    /// Whether the move is to be seen with the board flipped.
    is_flipped: bool,
}

impl MoveGlob {
    #[inline(always)]
    pub(super) fn fits(&self, state: &GameState, played: Move) -> bool {
        let may_fit = played.kind != MoveKind::Normal
            || self.targets[played.role as usize].contains(played.to);
        may_fit && self.fits_san(state, played)
    }

    fn fits_san(&self, state: &GameState, played: Move) -> bool {
        let san = state.san(played, Speller::default());
        let san = san.trim_end_matches(['+', '#']);
        if self.is_flipped {
            let flipped: String = san.chars().map(flip_rank).collect();
            return self.matcher.is_match(flipped);
        }
        self.matcher.is_match(san)
    }

    pub(super) fn flipped(&self) -> Self {
        Self {
            matcher: self.matcher.clone(),
            targets: self.targets.map(Bitboard::flipped),
            is_flipped: !self.is_flipped,
        }
    }
}

/// The target squares that may fit, by role. It tries every SAN of a move that does not castle, promote or drop.
fn targets_that_may_fit(matcher: &GlobMatcher) -> [Bitboard; 8] {
    let mut targets = [Bitboard::EMPTY; 8];
    for role in Role::ALL {
        let prefixes = san_prefixes(role);
        let may_fit = |to: &Square| {
            let square = to.to_string();
            prefixes
                .iter()
                .any(|prefix| matcher.is_match([prefix, square.as_str()].concat()))
        };
        targets[role as usize] = Bitboard::ALL.into_iter().filter(may_fit).collect();
    }
    targets
}

/// All that can stand before the target in the SAN of this piece's move.
fn san_prefixes(role: Role) -> Vec<String> {
    const FILES: [&str; 9] = ["", "a", "b", "c", "d", "e", "f", "g", "h"];
    const RANKS: [&str; 9] = ["", "1", "2", "3", "4", "5", "6", "7", "8"];

    let letter = Language::English.letter(role);
    let mut prefixes = Vec::new();
    for file in FILES {
        for rank in RANKS {
            prefixes.push([letter, file, rank].concat());
            prefixes.push([letter, file, rank, "x"].concat());
        }
    }
    prefixes
}

/// Whether a word is strict SAN. Other spellings, such as `e2e4` and `e8Q`, could never fit.
fn is_san(word: &str) -> bool {
    let Some(written) = read_move(word, Language::English) else {
        return false;
    };
    match written.form {
        MoveForm::Castling(_) => matches!(word, "O-O" | "O-O-O"),
        MoveForm::Drop => !word.starts_with('@'),
        MoveForm::Piece => !word.contains('-') && written.promotion.is_some() == word.contains('='),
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
        if text.len() > MAX_GLOB_BYTES {
            return Err(scanner.expected("a glob of at most 200 characters"));
        }
        let is_literal = !text.contains(|letter| WILDCARDS.contains(letter));
        let no_move = scanner.expected("a move in SAN, or a glob with *, ? or […]");

        scanner.skip_while(|letter| SAN_LETTERS.contains(letter) || WILDCARDS.contains(letter));
        if scanner.peek().is_some() {
            return Err(scanner.expected("English SAN without + or #, or one of *, ? and […]"));
        }
        if is_literal && !is_san(text) {
            return Err(no_move);
        }

        let glob = Glob::new(text)
            .map_err(|_| scanner.expected("each [ and { to be closed, and each range to rise"))?;
        let matcher = glob.compile_matcher();
        Ok(Self {
            targets: targets_that_may_fit(&matcher),
            matcher,
            is_flipped: false,
        })
    }
}
