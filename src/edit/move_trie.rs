//! The lines of many games from one start, with each shared move and each repeated comment stored once.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::{GameState, Move, Ply};
use crate::pgn::{GameTree, Limit, LineId, Node};

/// The merged variations would be nested deeper than a game allows.
#[derive(Debug, thiserror::Error)]
#[error("the merged variations would be over {} deep; shorten the lines, as with `--cut 40`", Limit::Depth.max())]
pub(crate) struct TooDeep;

pub(super) struct MoveTrie {
    /// All the branches. The first is the root, which stands for the starting position and has no move.
    branches: Vec<TrieNode>,
    notes: FxHashMap<NotePlacement, Vec<Note>>,
    known_notes: FxHashSet<(NotePlacement, Note)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct BranchId(usize);

const ROOT: BranchId = BranchId(0);

/// One move. The replies to it are a linked list, in the order in which they were first met.
#[derive(Default)]
struct TrieNode {
    played: Option<Move>,
    first_reply: TrieLink,
    next_alternative: TrieLink,
}

/// An optional branch index. Nothing links to the root, so its index means no branch.
#[derive(Clone, Copy, Default)]
struct TrieLink(usize);

impl TrieLink {
    fn target(self) -> Option<BranchId> {
        (self.0 != ROOT.0).then_some(BranchId(self.0))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum NotePlacement {
    /// Before a move, at the start of a variation.
    Before(BranchId),
    After(BranchId),
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Note {
    Nag(u8),
    Comment(Arc<str>),
    LineComment(Arc<str>),
    EscapeLine(Arc<str>),
}

impl Note {
    fn of(node: Node, tree: &GameTree) -> Option<Self> {
        let text_of = |id| Arc::from(tree.text(id).trim_end());
        match node {
            Node::Nag(nag) => Some(Self::Nag(nag)),
            Node::Comment(text) => Some(Self::Comment(Arc::from(tree.text(text).trim()))),
            Node::LineComment(text) => Some(Self::LineComment(text_of(text))),
            Node::EscapeLine(text) => Some(Self::EscapeLine(text_of(text))),
            _ => None,
        }
    }

    fn to_node(&self, tree: &mut GameTree) -> Node {
        match self {
            Self::Nag(nag) => Node::Nag(*nag),
            Self::Comment(text) => Node::Comment(tree.add_text(text)),
            Self::LineComment(text) => Node::LineComment(tree.add_text(text)),
            Self::EscapeLine(text) => Node::EscapeLine(tree.add_text(text)),
        }
    }
}

/// A line of the merged tree that is still empty.
struct PendingLine {
    line: LineId,
    first: BranchId,
    before: GameState,
    depth: usize,
}

impl Default for MoveTrie {
    fn default() -> Self {
        Self {
            branches: vec![TrieNode::default()],
            notes: FxHashMap::default(),
            known_notes: FxHashSet::default(),
        }
    }
}

impl MoveTrie {
    pub(super) fn add(&mut self, game: &GameTree) {
        self.add_line(game, LineId::MAINLINE, ROOT, ROOT);
    }

    /// Adds a line and its variations. The line follows `parent`, as an alternative to `replaced`.
    fn add_line(&mut self, game: &GameTree, line: LineId, parent: BranchId, replaced: BranchId) {
        let nodes = game.line(line);
        let mut place = match game.moves_of(line).next() {
            Some(ply) if line != LineId::MAINLINE => {
                NotePlacement::Before(self.reply(parent, ply.played))
            }
            _ => NotePlacement::After(replaced),
        };

        let mut before_last = parent;
        let mut last = parent;
        for &node in nodes {
            if let Node::Move { ply, .. } = node {
                before_last = last;
                last = self.reply(last, ply.played);
                place = NotePlacement::After(last);
            } else if let Node::Variation(variation) = node {
                self.add_line(game, variation, before_last, last);
            } else if let Some(note) = Note::of(node, game) {
                self.add_note(place, note);
            }
        }
    }

    /// Finds this reply to a move, or adds it after the others.
    fn reply(&mut self, parent: BranchId, played: Option<Move>) -> BranchId {
        let mut last = None;
        let mut link = self.branches[parent.0].first_reply;
        while let Some(id) = link.target() {
            if self.branches[id.0].played == played {
                return id;
            }
            last = Some(id);
            link = self.branches[id.0].next_alternative;
        }

        let index = self.branches.len();
        self.branches.push(TrieNode {
            played,
            ..TrieNode::default()
        });
        match last {
            Some(last) => self.branches[last.0].next_alternative = TrieLink(index),
            None => self.branches[parent.0].first_reply = TrieLink(index),
        }
        BranchId(index)
    }

    fn add_note(&mut self, place: NotePlacement, note: Note) {
        if self.known_notes.insert((place, note.clone())) {
            self.notes.entry(place).or_default().push(note);
        }
    }

    /// Fills a tree that has no moves. Each line continues with the reply that was seen first.
    pub(super) fn copy_into(mut self, tree: &mut GameTree) -> Result<(), TooDeep> {
        // Free this set first, since the tree needs the memory.
        self.known_notes = FxHashSet::default();
        self.copy_notes(NotePlacement::After(ROOT), tree, LineId::MAINLINE);

        let mut pending = Vec::new();
        if let Some(first) = self.branches[ROOT.0].first_reply.target() {
            pending.push(PendingLine {
                line: LineId::MAINLINE,
                first,
                before: tree.start,
                depth: 0,
            });
        }
        while let Some(line) = pending.pop() {
            if line.depth > Limit::Depth.max() {
                return Err(TooDeep);
            }
            self.copy_line(&line, tree, &mut pending);
        }
        Ok(())
    }

    fn copy_line(&self, start: &PendingLine, tree: &mut GameTree, pending: &mut Vec<PendingLine>) {
        let line = start.line;
        let mut before = start.before;
        let mut next = Some(start.first);
        while let Some(id) = next {
            let branch = &self.branches[id.0];
            let ply = Ply {
                before,
                played: branch.played,
            };
            self.copy_notes(NotePlacement::Before(id), tree, line);
            tree.push_move(line, ply, None);
            self.copy_notes(NotePlacement::After(id), tree, line);

            // The alternatives to a variation's first move stand beside that variation.
            let starts_variation = id == start.first && line != LineId::MAINLINE;
            if !starts_variation {
                for first in self.alternatives_after(id) {
                    let variation = tree.push_variation(line);
                    pending.push(PendingLine {
                        line: variation,
                        first,
                        before,
                        depth: start.depth + 1,
                    });
                }
            }
            before = ply.after();
            next = branch.first_reply.target();
        }
        tree.line_mut(line).shrink_to_fit();
    }

    fn alternatives_after(&self, id: BranchId) -> impl Iterator<Item = BranchId> {
        let next = |id: &BranchId| self.branches[id.0].next_alternative.target();
        std::iter::successors(next(&id), next)
    }

    /// Appends the notes of a place to a line. NAGs come first, so that each is next to its move.
    fn copy_notes(&self, place: NotePlacement, tree: &mut GameTree, line: LineId) {
        let Some(notes) = self.notes.get(&place) else {
            return;
        };
        let is_nag = |note: &&Note| matches!(note, Note::Nag(_));
        let nags = notes.iter().filter(is_nag);
        let comments = notes.iter().filter(|note| !is_nag(note));
        for note in nags.chain(comments) {
            let node = note.to_node(tree);
            tree.line_mut(line).push(node);
        }
    }
}
