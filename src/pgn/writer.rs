//! Writes a game tree in the export format of the PGN standard.

use super::line_wrapper::LineWrapper;
use super::text::is_space;
use super::tree::{GameTree, LineId, Node, Ply};
use crate::chess::Color;
use crate::names::Named;
use crate::notation::{MoveNumber, Notation, Speller};

/// Writes the tags, the moves, the result and a blank line.
pub(crate) fn write_game(out: &mut String, tree: &GameTree, speller: Speller) {
    for (name, value) in tree.tags() {
        out.push_str(&format_tag(name, value));
        out.push('\n');
    }
    out.push('\n');

    let mut writer = MovetextWriter {
        tree,
        speller,
        lines: LineWrapper::new(out),
        follows_move: false,
    };
    writer.write_line(LineId::MAINLINE);
    writer.lines.word(tree.result.name());
    out.push_str("\n\n");
}

pub(crate) fn format_tag(name: &str, value: &str) -> String {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{escaped}\"]")
}

/// A move or a null move in SAN.
pub(crate) fn format_ply(ply: &Ply, speller: Speller) -> String {
    match ply.played {
        Some(played) => speller.spell(Notation::San, &ply.before.position, played),
        None => "--".to_owned(),
    }
}

/// Writes prose as lines that start with `%`, which the standard tells every reader to pass over.
pub(crate) fn write_as_escape_lines(out: &mut String, prose: &str) {
    for line in prose.split(['\n', '\r']) {
        let line = line.trim_matches(is_space);
        if line.is_empty() {
            continue;
        }
        if !line.starts_with('%') {
            out.push_str("% ");
        }
        out.push_str(line);
        out.push('\n');
    }
}

struct MovetextWriter<'a> {
    tree: &'a GameTree,
    speller: Speller,
    lines: LineWrapper<'a>,
    /// Black's move shows its number unless it follows White's directly.
    follows_move: bool,
}

impl MovetextWriter<'_> {
    fn write_line(&mut self, line: LineId) {
        let tree = self.tree;
        for node in tree.line(line) {
            match *node {
                Node::Move { ref ply, .. } => self.write_move(ply),
                Node::Nag(nag) => self.lines.word(&format!("${nag}")),
                Node::Comment(text) => self.write_comment(tree.text(text)),
                Node::LineComment(text) => self.write_line_comment(tree.text(text)),
                Node::EscapeLine(text) => self.write_escape_line(tree.text(text)),
                Node::Variation(variation) => self.write_variation(variation),
            }
        }
    }

    fn write_move(&mut self, ply: &Ply) {
        let san = format_ply(ply, self.speller);
        if ply.before.position.turn() == Color::White || !self.follows_move {
            self.lines
                .word(&format!("{} {san}", MoveNumber::next(&ply.before)));
        } else {
            self.lines.word(&san);
        }
        self.follows_move = true;
    }

    fn write_variation(&mut self, variation: LineId) {
        self.lines.open_bracket();
        self.follows_move = false;
        self.write_line(variation);
        self.lines.close_bracket();
        self.follows_move = false;
    }

    fn write_escape_line(&mut self, line: &str) {
        self.lines.whole_line(line.trim_end());
        self.follows_move = false;
    }

    fn write_line_comment(&mut self, comment: &str) {
        // In braces, these could close the comment or look like the next game.
        if !comment.contains(['{', '}', '[', '<', '>']) {
            return self.write_comment(comment);
        }
        self.lines.word(&format!(";{}", comment.trim_end()));
        self.lines.end_line();
        self.follows_move = false;
    }

    /// Keeps the comment's line breaks, and adds others where a line is too long.
    fn write_comment(&mut self, comment: &str) {
        const MAX_LINE_BREAKS: usize = 2;

        let inside = comment.trim().replace("\r\n", "\n").replace('\r', "\n");
        for phrase in phrases(&format!("{{{inside}}}")) {
            for _ in 0..phrase.line_breaks_before.min(MAX_LINE_BREAKS) {
                self.lines.line_break();
            }
            self.lines.word(&phrase.text);
        }
        self.follows_move = false;
    }
}

/// Words of a comment that must stay on one line.
struct Phrase {
    line_breaks_before: usize,
    text: String,
}

fn phrases(comment: &str) -> Vec<Phrase> {
    let mut phrases: Vec<Phrase> = Vec::new();
    let mut line_breaks_before = 0;
    let mut is_in_command = false;

    for line in comment.split('\n') {
        for word in line.split_ascii_whitespace() {
            // At the start of a line these would be read as an escape, a tag or a merge marker.
            let must_not_start_line = word.starts_with(['%', '[', '<', '>']);
            match phrases.last_mut() {
                Some(phrase) if is_in_command || must_not_start_line => {
                    phrase.text.push(' ');
                    phrase.text.push_str(word);
                }
                _ => phrases.push(Phrase {
                    line_breaks_before,
                    text: word.to_owned(),
                }),
            }

            let closes_command = word.trim_end_matches('}').ends_with(']');
            is_in_command = (is_in_command || word.contains("[%")) && !closes_command;
            line_breaks_before = 0;
        }
        line_breaks_before += 1;
    }
    phrases
}
