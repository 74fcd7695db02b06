//! Makes the edits of a run, one after another, on one tree.

use std::sync::Arc;

use super::build::build_tree;
use super::definition::{Apply, Emit};
use super::edits::EditName;
use super::options::EditOptions;
use crate::lint::CheckedGame;
use crate::names::Named;
use crate::pgn::GameTree;

#[derive(Clone)]
pub(crate) struct Editor {
    options: Arc<EditOptions>,
    /// Those that the options call for, in the registry's order.
    edits: Vec<Apply>,
}

/// It only makes games standard PGN.
impl Default for Editor {
    fn default() -> Self {
        Self::new(EditOptions::default())
    }
}

impl Editor {
    pub(crate) fn new(options: EditOptions) -> Self {
        let mut edits = Vec::new();
        for name in EditName::ALL {
            let edit = name.entry();
            if (edit.applies)(&options) {
                edits.push(edit.apply);
            }
        }
        Self {
            options: Arc::new(options),
            edits,
        }
    }

    /// Fills the tree with a game that can be rewritten, and makes the edits that come before any
    /// splitting or merging.
    pub(crate) fn prepare(&self, tree: &mut GameTree, checked: CheckedGame<'_>) {
        build_tree(tree, checked.game, checked.replay);
        for edit in &self.edits {
            if let Apply::ToInput(apply) = edit {
                apply(tree, checked, &self.options);
            }
        }
    }

    /// Makes the other edits, and hands over each game that comes of them.
    pub(crate) fn finish(&self, tree: &mut GameTree, emit: Emit<'_>) {
        self.finish_from(0, tree, emit);
    }

    fn finish_from(&self, first: usize, tree: &mut GameTree, emit: Emit<'_>) {
        for (index, edit) in self.edits.iter().enumerate().skip(first) {
            match edit {
                Apply::ToInput(_) => {}
                Apply::Split(split) => {
                    return split(tree, &mut |part| self.finish_from(index + 1, part, emit));
                }
                Apply::ToOutput(apply) => apply(tree, &self.options),
            }
        }
        emit(tree);
    }
}
