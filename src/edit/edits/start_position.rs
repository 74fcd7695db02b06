//! Writes a FEN tag in its standard form, with the tags that must go with it.

use crate::edit::definition::{Apply, Edit, always};
use crate::edit::options::EditOptions;
use crate::lint::CheckedGame;
use crate::notation::Fen;
use crate::pgn::{GameTree, KnownTag};
use crate::replay::Variant;

pub(super) const EDIT: Edit = Edit {
    name: "start-position",
    applies: always,
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, checked: CheckedGame<'_>, _: &EditOptions) {
    let Some(start) = checked.replay.start() else {
        return;
    };
    if checked.game.given_value(KnownTag::Fen).is_none() {
        return;
    }

    tree.set_tag("SetUp", "1");
    tree.set_tag("FEN", &Fen(start).to_string());
    // Without this tag, other programs would read the letters KQkq as the rooks in the corners.
    if start.position.needs_chess960() && checked.replay.variant != Variant::Chess960 {
        tree.set_tag("Variant", "Chess960");
    }
}
