//! Adds a comment with the FEN after each move and its signs, in variations too.

use crate::edit::definition::{Apply, Edit};
use crate::edit::options::{AddedComment, EditOptions};
use crate::pgn::{GameTree, Node};

pub(super) const EDIT: Edit = Edit {
    name: "fen-comments",
    applies: |options| options.comment == Some(AddedComment::Fen),
    apply: Apply::ToOutput(apply),
};

fn apply(tree: &mut GameTree, _: &EditOptions) {
    for line in tree.line_ids() {
        let commented = with_comments(tree.line(line));
        *tree.line_mut(line) = commented;
    }
}

fn with_comments(nodes: &[Node]) -> Vec<Node> {
    let mut commented = Vec::with_capacity(nodes.len() * 2);
    let mut pending = None;
    for &node in nodes {
        if !matches!(node, Node::Nag(_)) {
            commented.extend(pending.take());
        }
        if let Node::Move { ply, .. } = node {
            pending = Some(Node::FenComment(ply.after()));
        }
        commented.push(node);
    }
    commented.extend(pending);
    commented
}
