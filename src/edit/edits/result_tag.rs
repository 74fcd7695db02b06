//! Gives the Result tag its standard value, and keeps in a comment what else it said.

use crate::edit::definition::{Apply, Edit, always};
use crate::edit::options::EditOptions;
use crate::edit::remark::keep_as_remark;
use crate::lint::CheckedGame;
use crate::names::Named;
use crate::pgn::{GameTree, KnownTag};

pub(super) const EDIT: Edit = Edit {
    name: "result-tag",
    applies: always,
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, checked: CheckedGame<'_>, _: &EditOptions) {
    let result = tree.result;
    tree.set_tag("Result", result.name());

    let game = checked.game;
    let in_tag = game.given_value(KnownTag::Result);
    let in_marker = game.marker().map(|marker| game.decode(marker.span));
    if let Some(written) = in_marker
        && result.says_less_than(&written)
        && in_tag.as_deref().map(str::trim) != Some(&written)
    {
        keep_as_remark(tree, "Result", &written);
    }
    if let Some(written) = in_tag
        && result.says_less_than(&written)
    {
        keep_as_remark(tree, "Result", &written);
    }
}
