//! A comment as words, so that a verdict is found however its lines were wrapped.

use std::ops::Range;

use crate::analysis::Judgement;
use crate::pgn::Node;

/// The words of a comment, which know where they stand in it.
pub(super) struct Words<'a> {
    comment: &'a str,
    pub(super) all: Vec<&'a str>,
}

impl<'a> Words<'a> {
    pub(super) fn of(comment: &'a str) -> Self {
        Self {
            comment,
            all: comment.split_whitespace().collect(),
        }
    }

    /// The bytes of the comment that these words take up. There must be at least one word.
    pub(super) fn bytes_of(&self, indices: Range<usize>) -> Range<usize> {
        let offset_of = |word: &str| word.as_ptr().addr() - self.comment.as_ptr().addr();
        let last = self.all[indices.end - 1];
        offset_of(self.all[indices.start])..offset_of(last) + last.len()
    }
}

/// Cuts a line into groups, each a move with all that follows it. Comments before the first move are a group too.
pub(super) fn by_move(nodes: &[Node]) -> impl Iterator<Item = &[Node]> {
    nodes.chunk_by(|_, next| !next.is_move())
}

/// The word with which a verdict begins.
pub(super) fn first_word(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Inaccuracy => "Inaccuracy.",
        Judgement::Mistake => "Mistake.",
        Judgement::Blunder => "Blunder.",
    }
}
