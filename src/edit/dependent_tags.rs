//! The tags that the moves depend on, and those that depend on the moves.

use crate::names::Named;
use crate::pgn::{GameTree, Outcome};
use crate::play::GameState;

/// The tags that say where a game starts, and by which rules it is played.
pub(super) const START_TAGS: [&str; 3] = ["FEN", "SetUp", "Variant"];

/// The standard's value of Termination for a game that has not ended.
pub(super) const UNTERMINATED: &str = "unterminated";

/// The tags without which the moves could not be read back.
pub(super) fn needed_by_moves(tree: &GameTree) -> &'static [&'static str] {
    if tree.is_chess960 || !tree.start.is_chess() {
        &START_TAGS
    } else if tree.start != GameState::START {
        &["FEN", "SetUp"]
    } else {
        &[]
    }
}

/// For moves that no longer lead to the game's end.
pub(super) fn mark_unfinished(tree: &mut GameTree) {
    tree.result = Outcome::Unknown;
    tree.update_tag("Result", Outcome::Unknown.name());
    tree.update_tag("Termination", UNTERMINATED);
}

pub(super) fn set_ply_count(tree: &mut GameTree) {
    let plies = tree.ply_count();
    tree.set_tag("PlyCount", itoa::Buffer::new().format(plies));
}

/// Makes the PlyCount tag true, if there is one.
pub(super) fn update_ply_count(tree: &mut GameTree) {
    if tree.tag("PlyCount").is_some() {
        set_ply_count(tree);
    }
}
