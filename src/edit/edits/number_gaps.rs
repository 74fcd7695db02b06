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
        if let Node::Variation(variation) = node {
            note_gaps(tree, variation, offset);
        } else if let Some((written, due)) = numbers_of(&node) {
            let new_offset = written.wrapping_sub(due);
            if new_offset != offset && new_offset != 0 {
                let comment = Node::Comment(tree.add_text(&format!("numbered {written}")));
                tree.line_mut(line).insert(index, comment);
                index += 1;
            }
            offset = new_offset;
        }
        index += 1;
    }
}

/// The number that was written before a move, and its true one.
#[inline]
fn numbers_of(node: &Node) -> Option<(u32, u32)> {
    let Node::Move {
        ply,
        written_number,
    } = node
    else {
        return None;
    };
    Some(((*written_number)?, ply.before.move_number().number))
}

/// True of every node in most games, which then need only one quick pass.
fn needs_no_look(node: &Node) -> bool {
    !matches!(node, Node::Variation(_))
        && numbers_of(node).is_none_or(|(written, due)| written == due)
}
