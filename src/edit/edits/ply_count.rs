//! Writes the number of half-moves in the mainline as PlyCount.

use crate::edit::definition::{Apply, Edit};
use crate::edit::dependent_tags::set_ply_count;
use crate::edit::options::{AddedTag, EditOptions};
use crate::pgn::GameTree;

pub(super) const EDIT: Edit = Edit {
    name: "ply-count",
    applies: |options| options.adds(AddedTag::PlyCount),
    apply: Apply::ToOutput(apply),
};

fn apply(tree: &mut GameTree, _: &EditOptions) {
    set_ply_count(tree);
}
