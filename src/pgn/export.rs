//! Writes a game in the export format of the PGN standard.

use std::borrow::Cow;

use super::{Game, KnownTag, Outcome, Token, TokenKind};
use crate::chess::Color;
use crate::names::Named;
use crate::notation::MoveNumber;

/// The standard wants lines of fewer than 80 characters.
const LINE_WIDTH: usize = 79;

/// A move as it is to be written.
pub(crate) struct SpelledMove {
    pub(crate) number: MoveNumber,
    pub(crate) color: Color,
    pub(crate) text: String,
}

/// One game being written. The caller spells the moves, since that takes a board.
pub(crate) struct Export<'a> {
    out: &'a mut String,
    column: usize,
    /// Black's move shows its number unless it follows White's directly.
    follows_move: bool,
    /// Brackets that wait for the word after them, so that no line ends in one.
    open_brackets: usize,
}

impl<'a> Export<'a> {
    /// Writes the roster, then the game's other tags in their order. `changes` replace or add tags.
    pub(crate) fn begin(out: &'a mut String, game: &Game<'_>, changes: &[(&str, String)]) -> Self {
        let mut tags: Vec<(Cow<'_, str>, Cow<'_, str>)> =
            Vec::with_capacity(game.tags.len() + changes.len());
        for tag in game.tags {
            let known = KnownTag::find(game.text.slice(tag.name));
            tags.push((
                known.map_or_else(
                    || one_word(game.decode(tag.name)),
                    |known| known.name().into(),
                ),
                game.value_of(tag),
            ));
        }
        for (name, value) in changes {
            match tags.iter_mut().rfind(|(other, _)| other == name) {
                Some((_, old)) => *old = value.into(),
                None => tags.push(((*name).into(), value.into())),
            }
        }
        for known in KnownTag::ROSTER {
            if tags.iter().all(|(name, _)| name != known.name()) {
                tags.push((
                    known.name().into(),
                    if known == KnownTag::Date {
                        "????.??.??"
                    } else {
                        "?"
                    }
                    .into(),
                ));
            }
        }
        tags.sort_by_key(|(name, _)| {
            KnownTag::ROSTER
                .iter()
                .take_while(|known| known.name() != name)
                .count()
        });
        for (name, value) in tags {
            out.extend([Self::spell_tag(&name, &value).as_str(), "\n"]);
        }
        out.push('\n');
        Self {
            out,
            column: 0,
            follows_move: false,
            open_brackets: 0,
        }
    }

    pub(crate) fn spell_tag(name: &str, value: &str) -> String {
        format!(
            "[{name} \"{}\"]",
            value.replace('\\', "\\\\").replace('"', "\\\"")
        )
    }

    pub(crate) fn write_move(&mut self, spelled: &SpelledMove) {
        if spelled.color == Color::White || !self.follows_move {
            self.word(&format!("{} {}", spelled.number, spelled.text));
        } else {
            self.word(&spelled.text);
        }
        self.follows_move = true;
    }

    /// Writes any token but a move. Numbers are dropped, as each move brings its own.
    pub(crate) fn write_token(&mut self, game: &Game<'_>, token: &Token) {
        match token.kind {
            TokenKind::Move(_) | TokenKind::Word | TokenKind::Number { .. } => return,
            TokenKind::Nag(nag) => return self.word(&format!("${nag}")),
            TokenKind::OpenVariation => self.open_brackets += 1,
            TokenKind::CloseVariation => self.close_bracket(),
            TokenKind::Remark => self.write_comment(&game.decode(token.span)),
            TokenKind::VariationResult(outcome) => self.write_comment(outcome.name()),
            TokenKind::EscapeLine => {
                self.end_line();
                self.out.extend([game.decode(token.span).trim_end(), "\n"]);
            }
            TokenKind::Comment | TokenKind::LineComment => {
                let comment = game.comment(token).unwrap_or_default();
                // In braces, these could close the comment or look like the next game.
                if token.kind == TokenKind::LineComment
                    && comment.contains(['{', '}', '[', '<', '>'])
                {
                    self.word(&format!(";{}", comment.trim_end()));
                    self.end_line();
                } else {
                    self.write_comment(&comment);
                }
            }
        }
        self.follows_move = false;
    }

    /// Keeps the comment's line breaks, and adds others where a line is too long.
    pub(crate) fn write_comment(&mut self, comment: &str) {
        let comment = format!(
            "{{{}}}",
            comment.trim().replace("\r\n", "\n").replace('\r', "\n")
        );
        // Each phrase stays on one line, with the number of line breaks before it.
        let mut phrases: Vec<(usize, String)> = Vec::new();
        let (mut breaks, mut is_in_command) = (0, false);
        for line in comment.split('\n') {
            for word in line.split_ascii_whitespace() {
                // At the start of a line these would be read as an escape, a tag or a merge marker.
                let must_not_start_line = word.starts_with(['%', '[', '<', '>']);
                match phrases
                    .last_mut()
                    .filter(|_| is_in_command || must_not_start_line)
                {
                    Some((_, phrase)) => phrase.extend([" ", word]),
                    None => phrases.push((breaks, word.to_owned())),
                }
                is_in_command = (is_in_command || word.contains("[%"))
                    && !word.trim_end_matches('}').ends_with(']');
                breaks = 0;
            }
            breaks += 1;
        }
        for (breaks, phrase) in phrases {
            if breaks > 0 {
                self.out.push_str(&"\n".repeat(breaks.min(2)));
                self.column = 0;
            }
            self.word(&phrase);
        }
        self.follows_move = false;
    }

    /// Writes the result and the blank line after the game.
    pub(crate) fn finish(mut self, result: Outcome) {
        self.word(result.name());
        self.out.push_str("\n\n");
    }

    fn close_bracket(&mut self) {
        if self.open_brackets > 0 || self.column == 0 || self.column >= LINE_WIDTH {
            return self.word(")");
        }
        self.out.push(')');
        self.column += 1;
    }

    fn word(&mut self, word: &str) {
        let width = self.open_brackets + word.chars().count();
        if self.column + 1 + width > LINE_WIDTH {
            self.end_line();
        }
        if self.column > 0 {
            self.out.push(' ');
            self.column += 1;
        }
        self.out.extend(std::iter::repeat_n(
            '(',
            std::mem::take(&mut self.open_brackets),
        ));
        self.out.push_str(word);
        self.column += width;
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.column) > 0 {
            self.out.push('\n');
        }
    }
}

/// A name in a game of mixed encodings may decode to signs that no name can hold.
fn one_word(name: Cow<'_, str>) -> Cow<'_, str> {
    if name.is_ascii() {
        name
    } else {
        name.replace(
            |letter: char| !letter.is_ascii() && !letter.is_alphanumeric(),
            "_",
        )
        .into()
    }
}

/// Writes prose as lines that start with `%`, which the standard tells every reader to pass over.
pub(crate) fn write_as_escape_lines(out: &mut String, prose: &str) {
    let lines = prose
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(super::text::is_space));
    for line in lines.filter(|line| !line.is_empty()) {
        out.extend([if line.starts_with('%') { "" } else { "% " }, line, "\n"]);
    }
}
