//! Adds a comment with the FEN at the position that a search found.

use crate::edit::definition::{Apply, Edit};
use crate::edit::options::{AddedComment, EditOptions};
use crate::pgn::{GameTree, LineId, Node};

pub(super) const EDIT: Edit = Edit {
    name: "match-comment",
    applies: |options| options.comment == Some(AddedComment::Match),
    apply: Apply::ToOutput(apply),
};

/// Adds none if another edit has cut that position off.
fn apply(tree: &mut GameTree, _: &EditOptions) {
    let Some(found) = tree.found else { return };
    let comment = Node::FenComment(found);
    if tree.start == found {
        return tree.line_mut(LineId::MAINLINE).insert(0, comment);
    }

    let leads_there = |node: &Node| matches!(node, Node::Move { ply, .. } if ply.after() == found);
    for id in tree.line_ids() {
        let line = tree.line_mut(id);
        if let Some(index) = line.iter().position(leads_there) {
            let signs = line[index + 1..]
                .iter()
                .take_while(|node| matches!(node, Node::Nag(_)))
                .count();
            return line.insert(index + 1 + signs, comment);
        }
    }
}
