//! Gives the Result tag its standard value, and keeps in a comment what else it said.

use crate::edit::definition::{Apply, Edit, always};
use crate::edit::options::EditOptions;
use crate::lint::CheckedGame;
use crate::names::Named;
use crate::pgn::{GameTree, KnownTag, LineId, Node, Outcome};

pub(super) const EDIT: Edit = Edit {
    name: "result-tag",
    applies: always,
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, checked: CheckedGame<'_>, _: &EditOptions) {
    let result = tree.result;
    tree.set_tag("Result", result.name());

    if let Some(written) = checked.game.given_value(KnownTag::Result)
        && says_more(&written, result)
    {
        let remark = format!("Result: {}", written.replace(['{', '}', '[', ']'], ""));
        let comment = Node::Comment(tree.add_text(&remark));
        tree.line_mut(LineId::MAINLINE).insert(0, comment);
    }
}

/// A forfeit sign or a remark says more than the standard result that takes its place.
fn says_more(written: &str, result: Outcome) -> bool {
    let has_remark = written.contains(|letter: char| letter.is_alphabetic() || letter == '+');
    has_remark || (result == Outcome::Unknown && written.trim() != "*")
}
