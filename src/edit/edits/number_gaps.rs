//! Notes in a comment where the move numbers jumped. The writer numbers afresh, and a gap may be the
//! only sign of lost moves.

use crate::edit::definition::{Apply, Edit, always};
use crate::edit::options::EditOptions;
use crate::lint::CheckedGame;
use crate::pgn::{GameTree, LineId, Node};

pub(super) const EDIT: Edit = Edit {
    name: "number-gaps",
    applies: always,
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, _: CheckedGame<'_>, _: &EditOptions) {
    note_gaps(tree, LineId::MAINLINE, 0);
}

/// `offset` is how far the line's last written number was ahead of the true one.
fn note_gaps(tree: &mut GameTree, line: LineId, mut offset: u32) {
    if tree.line(line).iter().all(needs_no_look) {
        return;
    }

    let mut index = 0;
    while let Some(&node) = tree.line(line).get(index) {
        match node {
            Node::Variation(variation) => note_gaps(tree, variation, offset),
            Node::Move {
                ply,
                written_number: Some(number),
            } => {
                let new_offset = number.wrapping_sub(ply.before.move_number);
                if new_offset != offset && new_offset != 0 {
                    let comment = Node::Comment(tree.add_text(&format!("numbered {number}")));
                    tree.line_mut(line).insert(index, comment);
                    index += 1;
                }
                offset = new_offset;
            }
            _ => {}
        }
        index += 1;
    }
}

/// True of every node in most games, which then need only one quick pass.
fn needs_no_look(node: &Node) -> bool {
    match node {
        Node::Move {
            ply,
            written_number: Some(number),
        } => *number == ply.before.move_number,
        Node::Variation(_) => false,
        _ => true,
    }
}
