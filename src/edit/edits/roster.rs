//! Adds what is missing of the seven-tag roster, and puts it first, in the standard's order.

use crate::edit::definition::{Apply, Edit, always};
use crate::edit::options::EditOptions;
use crate::lint::CheckedGame;
use crate::names::Named;
use crate::pgn::{GameTree, KnownTag};

pub(super) const EDIT: Edit = Edit {
    name: "roster",
    applies: always,
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, _: CheckedGame<'_>, _: &EditOptions) {
    for tag in KnownTag::ROSTER {
        if tree.tag(tag.name()).is_none() {
            tree.push_tag(tag.name(), tag.unknown_value());
        }
    }
    tree.sort_tags_by_key(place_in_roster);
}

/// Other tags share the place after the last.
fn place_in_roster(name: &str) -> usize {
    let place = KnownTag::ROSTER.iter().position(|tag| tag.name() == name);
    place.unwrap_or(KnownTag::ROSTER.len())
}
