//! A game in the form that can be edited: its tags, and a tree of lines.
//!
//! A line is a list of moves, comments and NAGs, and holds each variation after the move that it
//! replaces. One tree is cleared and filled for game after game, so that editing seldom allocates.

use std::ops::Range;

use super::outcome::Outcome;
use super::tag::is_same_name;
use super::text::Text;
use crate::chess::{GameState, Move, Ply, PlySet, UciCastling};

/// With a word of its own for the variant, a node is quick to tell apart and to copy.
#[derive(Clone, Copy, Debug)]
#[repr(u64)]
pub(crate) enum Node {
    Move {
        ply: Ply,
        /// The number that stood before it in the input. It may be left out if it is the true one.
        written_number: Option<u32>,
    },
    Nag(u8),
    Comment(TextId),
    /// A comment that ran from a `;` to the end of its line.
    LineComment(TextId),
    /// A line that starts with `%`.
    EscapeLine(TextId),
    /// A comment that holds the FEN of this state.
    FenComment(GameState),
    Variation(LineId),
}

impl Node {
    pub(crate) fn is_move(&self) -> bool {
        matches!(self, Self::Move { .. })
    }
}

/// A handle to a string that is stored in a [`GameTree`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextId {
    start: usize,
    end: usize,
}

impl TextId {
    /// The handle of a part of this string, given as a byte range from its start.
    pub(crate) fn part(self, range: Range<usize>) -> Self {
        Self {
            start: self.start + range.start,
            end: self.start + range.end,
        }
    }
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

pub(super) enum TagText<'a> {
    /// The whole tag as it was read, brackets included, which is as the standard writes it.
    Standard(&'a [u8]),
    Parts {
        name: &'a str,
        value: &'a str,
    },
}

/// The result that a game was read with, and the names of the reason and the evidence that its replay found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Explanation {
    pub(crate) result: Outcome,
    /// White's and Black's half points, for a result such as `1/2-0`.
    pub(crate) uneven_half_points: Option<[u8; 2]>,
    pub(crate) reason: &'static str,
    pub(crate) evidence: &'static str,
}

#[derive(Clone, Debug)]
pub(crate) struct GameTree {
    /// Where the mainline starts.
    pub(crate) start: GameState,
    pub(crate) is_chess960: bool,

    /// The result after the moves.
    pub(crate) result: Outcome,
    pub(crate) explanation: Option<Explanation>,
    /// The position that a search found.
    pub(crate) found: Option<GameState>,
    /// All the positions that a search found, if only those are to be written.
    pub(crate) matches: Option<PlySet>,
    tags: Vec<TagPair>,
    /// The lines, with the mainline first. Those from `line_count` on are unused, and kept for their allocations.
    lines: Vec<Vec<Node>>,
    line_count: usize,
    /// All names, values and comments, one after another.
    text: String,
}

impl Default for GameTree {
    fn default() -> Self {
        Self {
            start: GameState::START,
            is_chess960: false,

            result: Outcome::Unknown,
            explanation: None,
            found: None,
            matches: None,
            tags: Vec::new(),
            lines: vec![Vec::new()],
            line_count: 1,
            text: String::new(),
        }
    }
}

impl GameTree {
    /// Resets the tree to a game with no tags and no moves.
    pub(crate) fn clear(&mut self) {
        self.start = GameState::START;
        self.is_chess960 = false;

        self.result = Outcome::Unknown;
        self.explanation = None;
        self.found = None;
        self.matches = None;
        self.tags.clear();
        self.lines[0].clear();
        self.line_count = 1;
        self.text.clear();
    }

    /// Resets the tree to the start, the tags and the result of `other`, with no moves.
    pub(crate) fn copy_header(&mut self, other: &Self) {
        self.clear();
        self.start = other.start;
        self.is_chess960 = other.is_chess960;

        self.result = other.result;
        self.explanation = other.explanation;
        self.found = other.found;
        self.matches.clone_from(&other.matches);
        for (name, value) in other.tags() {
            self.push_tag(name, value);
        }
    }

    pub(crate) fn uci_castling(&self) -> UciCastling {
        self.start.uci_castling(self.is_chess960)
    }

    pub(crate) fn add_text(&mut self, text: &str) -> TextId {
        let start = self.text.len();
        self.text.push_str(text);
        TextId {
            start,
            end: self.text.len(),
        }
    }

    #[inline]
    pub(crate) fn text(&self, id: TextId) -> &str {
        &self.text[id.start..id.end]
    }

    /// Adds an empty variation at the end of a line.
    pub(crate) fn push_variation(&mut self, line: LineId) -> LineId {
        match self.lines.get_mut(self.line_count) {
            Some(spare) => spare.clear(),
            None => self.lines.push(Vec::new()),
        }
        let variation = LineId(self.line_count);
        self.line_count += 1;
        self.line_mut(line).push(Node::Variation(variation));
        variation
    }

    /// Adds a variation of these moves at the end of a line.
    pub(crate) fn push_variation_of(&mut self, line: LineId, plies: &[Ply]) -> LineId {
        let variation = self.push_variation(line);
        self.push_moves(variation, plies);
        variation
    }

    #[inline]
    pub(crate) fn push_move(&mut self, line: LineId, ply: Ply, written_number: Option<u32>) {
        self.line_mut(line).push(Node::Move {
            ply,
            written_number,
        });
    }

    pub(crate) fn push_moves(&mut self, line: LineId, plies: &[Ply]) {
        for &ply in plies {
            self.push_move(line, ply, None);
        }
    }

    pub(crate) fn line(&self, id: LineId) -> &[Node] {
        &self.lines[id.0]
    }

    pub(crate) fn line_mut(&mut self, id: LineId) -> &mut Vec<Node> {
        &mut self.lines[id.0]
    }

    /// Every line that was added, each after the one that holds it.
    pub(crate) fn line_ids(&self) -> impl DoubleEndedIterator<Item = LineId> + use<> {
        (0..self.line_count).map(LineId)
    }

    /// Takes out the variations that have nothing in them, or only such variations.
    pub(crate) fn remove_empty_variations(&mut self) {
        if self.line_count == 1 {
            return;
        }
        for id in self.line_ids().rev() {
            let mut nodes = std::mem::take(self.line_mut(id));
            nodes.retain(
                |node| !matches!(*node, Node::Variation(line) if self.line(line).is_empty()),
            );
            *self.line_mut(id) = nodes;
        }
    }

    /// The moves of the mainline, with [`Move::NULL`] for a pass.
    pub(crate) fn mainline_moves(&self) -> Vec<Move> {
        self.mainline()
            .map(|ply| ply.played.unwrap_or(Move::NULL))
            .collect()
    }

    /// How many half-moves the mainline has.
    pub(crate) fn ply_count(&self) -> usize {
        self.lines[0].iter().filter(|node| node.is_move()).count()
    }

    /// The half-moves of the mainline.
    pub(crate) fn mainline(&self) -> impl DoubleEndedIterator<Item = &Ply> {
        self.moves_of(LineId::MAINLINE)
    }

    /// The half-moves of a line, without those of its variations.
    pub(crate) fn moves_of(&self, line: LineId) -> impl DoubleEndedIterator<Item = &Ply> {
        self.line(line).iter().filter_map(|node| match node {
            Node::Move { ply, .. } => Some(ply),
            _ => None,
        })
    }

    /// The text of a node that is a comment, in braces or after a `;`.
    pub(crate) fn comment(&self, node: &Node) -> Option<&str> {
        match *node {
            Node::Comment(text) | Node::LineComment(text) => Some(self.text(text)),
            _ => None,
        }
    }

    /// Every state of the mainline, the first and the last included.
    pub(crate) fn states(&self) -> impl DoubleEndedIterator<Item = GameState> {
        let end = self.mainline().next_back().map_or(self.start, Ply::after);
        self.mainline().map(|ply| ply.before).chain([end])
    }

    /// Each tag's name and value, in order.
    pub(crate) fn tags(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.tags
            .iter()
            .map(|tag| (self.text(tag.name), self.text(tag.value)))
    }

    /// Each tag, in the form that is quickest to write.
    pub(super) fn tag_texts(&self) -> impl Iterator<Item = TagText<'_>> {
        self.tags.iter().map(|&tag| match self.standard_text(tag) {
            Some(text) => TagText::Standard(text),
            None => TagText::Parts {
                name: self.text(tag.name),
                value: self.text(tag.value),
            },
        })
    }

    /// The stored text round a name and a value, if that is a tag with nothing to escape.
    #[inline(always)]
    fn standard_text(&self, TagPair { name, value }: TagPair) -> Option<&[u8]> {
        let text = Text::new(self.text.as_bytes());
        let whole = text.bytes.get(name.start.checked_sub(1)?..value.end + 2)?;
        let is_standard = matches!(whole, [b'[', .., b'"', b']'])
            && value.start == name.end + 2
            && text.has_at(name.end, b" \"")
            && text.find(value.start, [b'"', b'\\']) == value.end;
        is_standard.then_some(whole)
    }

    /// The value of the last tag with this name, in any letter case.
    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        let index = self.tag_index(name)?;
        Some(self.text(self.tags[index].value))
    }

    fn tag_index(&self, name: &str) -> Option<usize> {
        let has_name = |tag: &TagPair| {
            let own = &self.text.as_bytes()[tag.name.start..tag.name.end];
            is_same_name(own, name.as_bytes())
        };
        self.tags.iter().rposition(has_name)
    }

    /// Adds a tag after the others, whether or not there is one of this name.
    pub(crate) fn push_tag(&mut self, name: &str, value: &str) {
        let name = self.add_text(name);
        let value = self.add_text(value);
        self.push_stored_tag(name, value);
    }

    /// Like [`GameTree::push_tag`], for a name and a value that the tree holds already.
    #[inline]
    pub(crate) fn push_stored_tag(&mut self, name: TextId, value: TextId) {
        self.tags.push(TagPair { name, value });
    }

    /// Changes the last tag of this name, if there is one.
    pub(crate) fn update_tag(&mut self, name: &str, value: &str) {
        if let Some(index) = self.tag_index(name) {
            self.tags[index].value = self.add_text(value);
        }
    }

    /// Keeps the tags whose name and value pass a test.
    pub(crate) fn retain_tags(&mut self, is_kept: impl Fn(&str, &str) -> bool) {
        let text = &self.text;
        let text_of = |id: TextId| &text[id.start..id.end];
        self.tags
            .retain(|tag| is_kept(text_of(tag.name), text_of(tag.value)));
    }

    /// Changes the last tag of this name, or adds one.
    pub(crate) fn set_tag(&mut self, name: &str, value: &str) {
        match self.tag_index(name) {
            Some(index) => self.tags[index].value = self.add_text(value),
            None => self.push_tag(name, value),
        }
    }

    /// Sorts the tags by a key of their names. Those with equal keys keep their order.
    pub(crate) fn sort_tags_by_key<K: Ord>(&mut self, key: impl Fn(&str) -> K) {
        let text = &self.text;
        let key_of = |tag: &TagPair| key(&text[tag.name.start..tag.name.end]);
        self.tags.sort_by_key(key_of);
    }
}
