//! Ends each line so many half-moves after the start of the game.

use crate::edit::definition::{Apply, Edit};
use crate::edit::dependent_tags::{mark_unfinished, update_ply_count};
use crate::edit::options::EditOptions;
use crate::lint::CheckedGame;
use crate::pgn::{GameTree, LineId, Node};

pub(super) const EDIT: Edit = Edit {
    name: "cut",
    applies: |options| options.cut.is_some(),
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, _: CheckedGame<'_>, options: &EditOptions) {
    let Some(max_plies) = options.cut else { return };
    if tree.ply_count() > max_plies {
        mark_unfinished(tree);
    }
    cut_line(tree, LineId::MAINLINE, max_plies);
    update_ply_count(tree);
}

/// The last move that stays keeps its comments and its variations.
fn cut_line(tree: &mut GameTree, line: LineId, mut plies_left: usize) {
    let mut plies_left_before_move = plies_left;
    for index in 0..tree.line(line).len() {
        match tree.line(line)[index] {
            node if node.is_move() && plies_left == 0 => {
                return tree.line_mut(line).truncate(index);
            }
            node if node.is_move() => {
                plies_left_before_move = plies_left;
                plies_left -= 1;
            }
            Node::Variation(variation) => cut_line(tree, variation, plies_left_before_move),
            _ => {}
        }
    }
}
