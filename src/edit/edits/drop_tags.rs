//! Drops the named tags, unless the moves need them.

use crate::edit::definition::{Apply, Edit};
use crate::edit::dependent_tags::needed_by_moves;
use crate::edit::options::EditOptions;
use crate::lint::CheckedGame;
use crate::pgn::GameTree;

pub(super) const EDIT: Edit = Edit {
    name: "drop-tags",
    applies: |options| !options.dropped_tags.is_empty(),
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, _: CheckedGame<'_>, options: &EditOptions) {
    let needed = needed_by_moves(tree);
    let is_named = |name: &str| options.dropped_tags.iter().any(|tag| tag.matches(name));
    tree.retain_tags(|name, _| !is_named(name) || needed.contains(&name));
}
