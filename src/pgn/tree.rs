//! A game in the form that can be edited: its tags, and a tree of lines.
//!
//! A line is a list of moves, comments and signs, and holds each variation after the move that it
//! replaces. One tree is cleared and filled for game after game, so that editing seldom allocates.

use super::outcome::Outcome;
use crate::chess::{Move, State};

/// A half-move with the position in which it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ply {
    pub(crate) before: State,
    /// `None` for a null move.
    pub(crate) played: Option<Move>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Node {
    Move {
        ply: Ply,
        /// The number that stood before it in the input.
        written_number: Option<u32>,
    },
    Nag(u8),
    Comment(TextId),
    /// A comment that ran from a `;` to the end of its line.
    LineComment(TextId),
    /// A line that starts with `%`.
    EscapeLine(TextId),
    Variation(LineId),
}

/// Some text that a tree holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextId {
    start: usize,
    end: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineId(usize);

impl LineId {
    pub(crate) const MAINLINE: Self = Self(0);
}

#[derive(Clone, Copy, Debug)]
struct TagPair {
    name: TextId,
    value: TextId,
}

#[derive(Clone, Debug)]
pub(crate) struct GameTree {
    /// The result after the moves.
    pub(crate) result: Outcome,
    tags: Vec<TagPair>,
    /// The mainline comes first. Those from `line_count` on are spare.
    lines: Vec<Vec<Node>>,
    line_count: usize,
    /// All names, values and comments, one after another.
    text: String,
}

impl Default for GameTree {
    fn default() -> Self {
        Self {
            result: Outcome::Unknown,
            tags: Vec::new(),
            lines: vec![Vec::new()],
            line_count: 1,
            text: String::new(),
        }
    }
}

impl GameTree {
    /// Leaves a game with no tags and no moves.
    pub(crate) fn clear(&mut self) {
        self.result = Outcome::Unknown;
        self.tags.clear();
        self.lines[0].clear();
        self.line_count = 1;
        self.text.clear();
    }

    pub(crate) fn add_text(&mut self, text: &str) -> TextId {
        let start = self.text.len();
        self.text.push_str(text);
        TextId {
            start,
            end: self.text.len(),
        }
    }

    pub(crate) fn text(&self, id: TextId) -> &str {
        &self.text[id.start..id.end]
    }

    /// An empty line, for a [`Node::Variation`] to refer to.
    pub(crate) fn add_line(&mut self) -> LineId {
        match self.lines.get_mut(self.line_count) {
            Some(spare) => spare.clear(),
            None => self.lines.push(Vec::new()),
        }
        self.line_count += 1;
        LineId(self.line_count - 1)
    }

    pub(crate) fn line(&self, id: LineId) -> &[Node] {
        &self.lines[id.0]
    }

    pub(crate) fn line_mut(&mut self, id: LineId) -> &mut Vec<Node> {
        &mut self.lines[id.0]
    }

    /// Each tag's name and value, in order.
    pub(crate) fn tags(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.tags
            .iter()
            .map(|tag| (self.text(tag.name), self.text(tag.value)))
    }

    /// The value of the last tag of this name.
    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        let index = self.tag_index(name)?;
        Some(self.text(self.tags[index].value))
    }

    fn tag_index(&self, name: &str) -> Option<usize> {
        self.tags
            .iter()
            .rposition(|tag| self.text(tag.name) == name)
    }

    /// Adds a tag after the others, whether or not there is one of this name.
    pub(crate) fn push_tag(&mut self, name: &str, value: &str) {
        let name = self.add_text(name);
        let value = self.add_text(value);
        self.tags.push(TagPair { name, value });
    }

    /// Changes the last tag of this name, or adds one.
    pub(crate) fn set_tag(&mut self, name: &str, value: &str) {
        match self.tag_index(name) {
            Some(index) => self.tags[index].value = self.add_text(value),
            None => self.push_tag(name, value),
        }
    }

    /// Leaves the tags whose names pass a test.
    pub(crate) fn retain_tags(&mut self, is_kept: impl Fn(&str) -> bool) {
        let text = &self.text;
        self.tags
            .retain(|tag| is_kept(&text[tag.name.start..tag.name.end]));
    }

    /// Sorts the tags by a key of their names. Those with equal keys keep their order.
    pub(crate) fn sort_tags_by_key<K: Ord>(&mut self, key: impl Fn(&str) -> K) {
        let text = &self.text;
        self.tags
            .sort_by_key(|tag| key(&text[tag.name.start..tag.name.end]));
    }
}
