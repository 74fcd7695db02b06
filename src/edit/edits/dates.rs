//! Writes a date that starts with its year in the standard form.

use crate::edit::definition::{Apply, Edit, always};
use crate::edit::options::EditOptions;
use crate::lint::{CheckedGame, mended_dates};
use crate::pgn::GameTree;

pub(super) const EDIT: Edit = Edit {
    name: "dates",
    applies: always,
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, checked: CheckedGame<'_>, _: &EditOptions) {
    let game = checked.game;
    for (tag, date) in mended_dates(game) {
        let name = game.decode(tag.name);
        // Of a repeated tag, only the last is left.
        if game.value_named(&name) == Some(game.value_of(tag)) {
            tree.set_tag(&name, &date);
        }
    }
}
