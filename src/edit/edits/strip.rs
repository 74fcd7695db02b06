//! Takes comments, signs or variations out of the movetext.

use crate::edit::definition::{Apply, Edit};
use crate::edit::options::{EditOptions, Part};
use crate::lint::CheckedGame;
use crate::pgn::{GameTree, Node};

pub(super) const EDIT: Edit = Edit {
    name: "strip",
    applies: |options| {
        options
            .stripped
            .iter()
            .any(|part| NODE_PARTS.contains(part))
    },
    apply: Apply::ToInput(apply),
};

/// The parts that are whole nodes of the tree.
const NODE_PARTS: [Part; 3] = [Part::Comments, Part::Nags, Part::Variations];

fn apply(tree: &mut GameTree, _: CheckedGame<'_>, options: &EditOptions) {
    for line in tree.line_ids() {
        let nodes = tree.line_mut(line);
        // Most lines are bare already, and looking is cheaper than retaining.
        if !nodes.iter().all(Node::is_move) {
            nodes.retain(|node| !part_of(node).is_some_and(|part| options.strips(part)));
        }
    }
    tree.remove_empty_variations();
}

fn part_of(node: &Node) -> Option<Part> {
    match node {
        Node::Move { .. } => None,
        Node::Nag(_) => Some(Part::Nags),
        Node::Variation(_) => Some(Part::Variations),
        Node::Comment(_) | Node::LineComment(_) | Node::EscapeLine(_) | Node::FenComment(_) => {
            Some(Part::Comments)
        }
    }
}
