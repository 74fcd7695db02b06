//! Writes ECO and Opening for the last position of the mainline that the list of openings names.

use crate::edit::definition::{Apply, Edit};
use crate::edit::options::{AddedTag, EditOptions};
use crate::pgn::GameTree;

pub(super) const EDIT: Edit = Edit {
    name: "opening",
    applies: |options| options.adds(AddedTag::Opening),
    apply: Apply::ToOutput(apply),
};

fn apply(tree: &mut GameTree, options: &EditOptions) {
    let Some(opening) = options.openings.of_line(tree.states()) else {
        return;
    };
    if let Some(code) = &opening.code {
        tree.set_tag("ECO", code);
    }
    if let Some(name) = &opening.name {
        tree.set_tag("Opening", name);
        // These went with the old name. The new one holds its own variation.
        tree.retain_tags(|tag, _| tag != "Variation" && tag != "SubVariation");
    }
}
