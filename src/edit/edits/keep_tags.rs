//! Keeps only the named tags, and those that the moves need.

use crate::edit::definition::{Apply, Edit};
use crate::edit::dependent_tags::needed_by_moves;
use crate::edit::options::EditOptions;
use crate::lint::CheckedGame;
use crate::pgn::GameTree;

pub(super) const EDIT: Edit = Edit {
    name: "keep-tags",
    applies: |options| options.kept_tags.is_some(),
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, _: CheckedGame<'_>, options: &EditOptions) {
    let Some(kept) = &options.kept_tags else {
        return;
    };
    let needed = needed_by_moves(tree);
    tree.retain_tags(|name, _| kept.iter().any(|tag| tag.matches(name)) || needed.contains(&name));
}
