//! Keeps in a comment what a game said in a form that the standard has no place for.

use crate::pgn::{GameTree, LineId, Node};

/// Puts `{Result: 1-0 ff}` or the like before the first move.
pub(super) fn keep_as_remark(tree: &mut GameTree, name: &str, value: &str) {
    // A brace would end the comment, and brackets could look like a tag.
    let value = value.replace(['{', '['], "(").replace(['}', ']'], ")");
    let comment = Node::Comment(tree.add_text(&format!("{name}: {value}")));
    tree.line_mut(LineId::MAINLINE).insert(0, comment);
}
