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
    if is_in_place(tree) {
        return;
    }
    for tag in KnownTag::ROSTER {
        if tree.tag(tag.name()).is_none() {
            tree.push_tag(tag.name(), tag.unknown_value());
        }
    }
    tree.sort_tags_by_key(place_in_roster);
}

/// As in nearly every game: the roster comes first, and no tag of it comes again.
fn is_in_place(tree: &GameTree) -> bool {
    let mut names = tree.tags().map(|(name, _)| name);
    let comes_first = KnownTag::ROSTER
        .iter()
        .all(|tag| names.next() == Some(tag.name()));
    comes_first && names.all(|name| place_in_roster(name) == KnownTag::ROSTER.len())
}

/// Other tags share the place after the last.
fn place_in_roster(name: &str) -> usize {
    let known = KnownTag::find(name.as_bytes());
    let place = KnownTag::ROSTER.iter().position(|&tag| Some(tag) == known);
    place.unwrap_or(KnownTag::ROSTER.len())
}
