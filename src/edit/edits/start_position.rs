//! Writes a FEN tag in its standard form, with the tags that must go with it.

use crate::edit::definition::{Apply, Edit, always};
use crate::edit::options::EditOptions;
use crate::edit::remark::keep_as_remark;
use crate::lint::CheckedGame;
use crate::notation::Fen;
use crate::pgn::{GameTree, KnownTag};

pub(super) const EDIT: Edit = Edit {
    name: "start-position",
    applies: always,
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, checked: CheckedGame<'_>, _: &EditOptions) {
    let CheckedGame { game, replay, .. } = checked;

    let Some(written) = game.given_value(KnownTag::Fen) else {
        // Other programs refuse a game with an empty FEN, or with SetUp and none.
        if game.tag(KnownTag::Fen).is_some() {
            tree.retain_tags(|name, _| name != "FEN" && !name.eq_ignore_ascii_case("SetUp"));
        }
        return;
    };

    tree.set_tag("SetUp", "1");
    // The FEN of a variant stays as it is, since sites differ in how they write pockets and checks.
    let Some(&start) = tree.start.as_chess() else {
        return;
    };
    tree.set_tag("FEN", &Fen(start).to_string());
    if !replay.setup.repairs.is_empty() || has_operations(&written) {
        keep_as_remark(tree, "FEN", &written);
    }

    // Without this tag, other programs would read the letters KQkq as the rooks in the corners.
    if start.position.needs_chess960() && !game.kind().is_chess960() {
        if let Some(variant) = game.given_value(KnownTag::Variant) {
            keep_as_remark(tree, "Variant", &variant);
        }
        tree.set_tag("Variant", "Chess960");
    }
}

/// Whether anything but the two counters follows the first four fields.
fn has_operations(fen: &str) -> bool {
    let fields: Vec<&str> = fen
        .split([' ', '\t', '_'])
        .filter(|field| !field.is_empty())
        .collect();
    let is_counter = |field: &&str| *field == "-" || field.parse::<u32>().is_ok();
    fields.len() > 6 || fen.contains([';', ',']) || !fields.iter().skip(4).all(is_counter)
}
