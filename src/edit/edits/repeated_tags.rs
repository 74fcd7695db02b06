//! Of tags with one name, leaves the last, which is the one that counts. Other values go into comments.

use crate::edit::definition::{Apply, Edit, always};
use crate::edit::options::EditOptions;
use crate::edit::remark::keep_as_remark;
use crate::lint::CheckedGame;
use crate::pgn::{DamageKind, GameTree};

pub(super) const EDIT: Edit = Edit {
    name: "repeated-tags",
    applies: always,
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, checked: CheckedGame<'_>, _: &EditOptions) {
    let is_repeat = |kind| matches!(kind, DamageKind::DuplicateTag(_));
    if !checked
        .game
        .damage
        .iter()
        .any(|damage| is_repeat(damage.kind))
    {
        return;
    }

    let tags: Vec<(String, String)> = tree
        .tags()
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .collect();
    tree.retain_tags(|_, _| false);
    for (index, (name, value)) in tags.iter().enumerate() {
        match tags[index + 1..]
            .iter()
            .rfind(|(later, _)| later.eq_ignore_ascii_case(name))
        {
            None => tree.push_tag(name, value),
            Some((_, last_value)) if last_value != value => keep_as_remark(tree, name, value),
            Some(_) => {}
        }
    }
}
