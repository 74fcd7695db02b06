//! What every edit declares.

use super::options::EditOptions;
use crate::lint::CheckedGame;
use crate::pgn::GameTree;

pub(super) struct Edit {
    pub(super) name: &'static str,
    /// Whether a run with these options makes it.
    pub(super) applies: fn(&EditOptions) -> bool,
    pub(super) apply: Apply,
}

/// Takes each game that a tree is turned into.
pub(crate) type Emit<'a> = &'a mut dyn FnMut(&mut GameTree);

/// What an edit works on, and so when it is made.
#[derive(Clone, Copy)]
pub(super) enum Apply {
    /// Changes the tree that was built from a game, before any splitting or merging.
    ToInput(fn(&mut GameTree, CheckedGame<'_>, &EditOptions)),
    /// Makes several games of one.
    Split(fn(&GameTree, Emit<'_>)),
    /// Changes each tree that is about to be written.
    ToOutput(fn(&mut GameTree, &EditOptions)),
}

/// For the edits that make a game standard PGN.
pub(super) fn always(_: &EditOptions) -> bool {
    true
}
