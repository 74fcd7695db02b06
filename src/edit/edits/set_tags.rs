//! Gives tags the values that were asked for. It comes after all that works a tag out, and so has the last word.

use crate::edit::definition::{Apply, Edit};
use crate::edit::options::EditOptions;
use crate::names::Named;
use crate::pgn::{GameTree, Outcome};

pub(super) const EDIT: Edit = Edit {
    name: "set-tags",
    applies: |options| !options.set_tags.is_empty(),
    apply: Apply::ToOutput(apply),
};

fn apply(tree: &mut GameTree, options: &EditOptions) {
    for setting in &options.set_tags {
        let name = setting.name.as_str();
        tree.set_tag(name, &setting.value);
        // A repeat of the tag, or another spelling of its name, would go on saying the old value.
        tree.retain_tags(|tag, value| {
            !setting.name.matches(tag) || (tag == name && value == setting.value)
        });

        if name == "Result"
            && let Some(result) = Outcome::from_name(&setting.value)
        {
            tree.result = result;
        }
    }
}
