//! The text between games: titles, notes, and moves that have lost their tags.

use super::boundary::{read_comment, read_merge_marker};
use super::lexer::Lexer;
use super::movetext::{first_part, move_number, word_end};
use super::text::is_space;
use super::{DamageKind, Span, tag};
use crate::names::Named;
use crate::notation::{Language, Shape};

/// Prose is cut into sections of about this size, so that no amount of it counts as one huge game.
const SECTION_BYTES: usize = 1 << 16;
/// A longer word is no move.
const LONGEST_MOVE: usize = 24;

impl Lexer<'_> {
    /// Whether a move comes next, perhaps after a comment and a number.
    pub(super) fn starts_movetext(&mut self) -> bool {
        let text = self.text;
        let mut at = self.at;
        if text.byte(at) == Some(b'{') {
            at = text.skip_space(read_comment(text, at).end);
        }
        match move_number(text, at) {
            Some((_, end)) => self.move_at(text.skip_space(end)).is_some(),
            // `B3` alone is a heading rather than a move in capitals.
            None => self
                .move_at(at)
                .is_some_and(|word| !matches!(text.slice(word), [b'A'..=b'H', _])),
        }
    }

    /// Reads lines up to the next that starts a game.
    pub(super) fn read_prose(&mut self) {
        let (text, start) = (self.text, self.at);
        loop {
            match text.byte(self.at) {
                None => return,
                Some(b'%' | b';') => self.at = text.line_end(self.at),
                Some(b'{') => self.at = self.skip_comment(),
                // A row of `=` may only underline a title.
                Some(first) => match read_merge_marker(text, self.at).filter(|_| first != b'=') {
                    Some(marker) => {
                        self.report_once(DamageKind::MergeMarker, marker);
                        self.at = marker.end();
                    }
                    None => self.read_prose_line(),
                },
            }
            self.at = text.skip_space(self.at);
            if self.at - start > SECTION_BYTES || self.starts_tags() || self.starts_movetext() {
                return;
            }
        }
    }

    /// Reads to the end of the line, or to a tag on it.
    fn read_prose_line(&mut self) {
        let (text, start) = (self.text, self.at);
        let mut previous = ' ';
        while let Some((letter, next)) = text.char_at(self.at) {
            match letter {
                '\n' | '\r' => return,
                '[' if self.at > start && tag::opening(text, self.at).is_some() => return,
                '\0'..' ' if !is_space(letter) && letter != '\u{1B}' => {
                    self.report_once(DamageKind::Binary, Span::new(self.at, next));
                }
                '1'..='9' if !previous.is_alphanumeric() => self.look_for_numbered_move(),
                _ => {}
            }
            (self.at, previous) = (next, letter);
        }
    }

    /// A number with a dot, then a move; or a mistyped move and its reply; or a move in descriptive notation.
    fn look_for_numbered_move(&mut self) {
        let text = self.text.until(self.at + 3 * LONGEST_MOVE);
        let Some((_, end)) =
            move_number(text, self.at).filter(|&(_, end)| !text.bytes[end - 1].is_ascii_digit())
        else {
            return;
        };
        let first = text.skip_blanks(end);
        let word = Span::new(first, word_end(text, first));
        let is_descriptive = matches!(
            text.slice(word),
            [b'P' | b'N' | b'K', b'-' | b'x', b'K' | b'Q' | b'P', ..]
        );
        let is_mistyped = word.len() <= 5
            && text.slice(word).iter().any(u8::is_ascii_digit)
            && self.move_at(text.skip_blanks(word.end())).is_some();
        if is_descriptive || is_mistyped || self.move_at(first).is_some() {
            self.report_once(DamageKind::StrayMoves, Span::new(self.at, word.end()));
        }
    }

    /// The word here, if it is a move in some language.
    fn move_at(&mut self, at: usize) -> Option<Span> {
        let text = self.text.until(at + LONGEST_MOVE);
        let end = word_end(text, at);
        // Every first move names a rank or castles, which spares most prose the work below.
        text.bytes[at..end]
            .iter()
            .find(|byte| matches!(byte, b'1'..=b'8' | b'-'))?;
        let word = Span::new(at, first_part(text, at, end).1);
        let mut readings = Language::ALL
            .iter()
            .filter_map(|&language| self.vocabulary.read(text, word, language));
        readings
            .any(|written| written.shape != Shape::Null)
            .then_some(word)
    }
}
