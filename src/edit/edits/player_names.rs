//! Replaces the players' names from a table.

use crate::edit::definition::{Apply, Edit};
use crate::edit::options::EditOptions;
use crate::lint::CheckedGame;
use crate::names::Named;
use crate::pgn::{GameTree, KnownTag};

pub(super) const EDIT: Edit = Edit {
    name: "player-names",
    applies: |options| options.names.is_some(),
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, _: CheckedGame<'_>, options: &EditOptions) {
    let Some(table) = &options.names else { return };
    for tag in KnownTag::PLAYERS {
        if let Some(name) = tree.tag(tag.name())
            && let Some(replacement) = table.replacement(name)
        {
            tree.set_tag(tag.name(), replacement);
        }
    }
}
