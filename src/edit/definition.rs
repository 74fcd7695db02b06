//! What every edit declares.

use crate::lint::CheckedGame;
use crate::pgn::GameTree;

pub(super) struct Edit {
    pub(super) name: &'static str,
    /// Changes the tree, which was built from the game.
    pub(super) apply: fn(&mut GameTree, CheckedGame<'_>),
}
