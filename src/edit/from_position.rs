//! Makes a game of a line of FEN or EPD.

use super::movetext::push_comment;
use super::standard::{as_comment_text, complete_roster};
use crate::analysis::Judgement;
use crate::base::Named;
use crate::chess::{GameState, Ply, find_operation, legal_plies, line_in_operations};
use crate::pgn::{GameTree, LineId, Node, Outcome};

/// Fills the tree with a position. Its `id` is the Event, its line the moves, and the other operations a comment.
pub(crate) fn build_from_position(tree: &mut GameTree, state: GameState, operations: &str) {
    tree.clear();
    if let Some(id) = find_operation(operations, "id") {
        tree.push_tag("Event", &id.text().replace(char::is_control, " "));
    }
    complete_roster(tree);
    if state.needs_chess960() {
        tree.is_chess960 = true;
        tree.push_tag("Variant", "Chess960");
    }

    let line = line_in_operations(state, operations);
    let others = other_operations(operations, state, &line);
    if !others.is_empty() {
        push_remark(tree, &others);
    }
    set_start(tree, state, &line);
    tree.push_moves(LineId::MAINLINE, &line);
}

/// Like [`build_from_position`], with no comment that gives the answer away. `dm` is the task, the other moves of `bm`
/// are variations, those of `am` are variations marked `?`, and `c0` follows the solution. With no solution, `am` is the task.
pub(crate) fn build_exercise_from_position(
    tree: &mut GameTree,
    state: GameState,
    operations: &str,
) {
    build_from_position(tree, state, operations);
    let line = Vec::from_iter(tree.mainline().copied());
    tree.line_mut(LineId::MAINLINE).clear();
    if let Some(distance) = find_operation(operations, "dm") {
        push_remark(tree, &format!("Mate in {}.", distance.text()));
    }
    let Some((first, rest)) = line.split_first() else {
        if let Some(avoided) = find_operation(operations, "am") {
            let moves = avoided.moves().join(" or ");
            push_remark(tree, &format!("Why is {moves} bad?"));
        }
        return;
    };

    tree.push_moves(LineId::MAINLINE, &[*first]);
    for ply in alternatives_to(first, operations, "bm") {
        tree.push_variation_of(LineId::MAINLINE, &[ply]);
    }
    for ply in alternatives_to(first, operations, "am") {
        let variation = tree.push_variation_of(LineId::MAINLINE, &[ply]);
        tree.line_mut(variation)
            .push(Node::Nag(Judgement::Mistake.nag()));
    }
    tree.push_moves(LineId::MAINLINE, rest);
    if let Some(remark) = find_operation(operations, "c0") {
        push_remark(tree, &remark.text());
    }
}

/// The legal moves that this operation lists, apart from the one given.
fn alternatives_to(ply: &Ply, operations: &str, opcode: &str) -> Vec<Ply> {
    let Some(operation) = find_operation(operations, opcode) else {
        return Vec::new();
    };
    let words = operation.moves().into_iter();
    let listed = words.flat_map(|word| legal_plies(ply.before, &[word]));
    listed.filter(|other| other.played != ply.played).collect()
}

/// Adds text from the operations as a comment.
fn push_remark(tree: &mut GameTree, text: &str) {
    push_comment(tree, &as_comment_text(text));
}

/// The text of the operations without those that the tags and the moves of the game hold whole.
fn other_operations(operations: &str, state: GameState, line: &[Ply]) -> String {
    let mut rest = operations.to_owned();
    for opcode in ["id", "hmvc", "fmvn", "pv", "bm"] {
        let Some(operation) = find_operation(&rest, opcode) else {
            continue;
        };
        let is_held = opcode != "bm"
            || (operation.operands.len() == 1
                && line.get(..1) == Some(&legal_plies(state, &operation.moves())));
        if is_held {
            let start = operation.opcode.range().start;
            let after = rest[start + operation.written.len()..].trim_start();
            rest = [&rest[..start], after.strip_prefix(';').unwrap_or(after)].concat();
        }
    }
    rest.trim_start_matches([';', ' ']).trim_end().to_owned()
}

/// Sets the start of a game, and the result that this line from there shows.
pub(super) fn set_start(tree: &mut GameTree, start: GameState, line: &[Ply]) {
    tree.start = start;
    tree.set_tag("SetUp", "1");
    tree.set_tag("FEN", &start.fen());

    let end = line.last().map_or(start, Ply::after);
    let is_over = !end.has_moves() || end.has_insufficient_material();
    tree.result = match end.winner() {
        Some(winner) => Outcome::win_for(winner),
        None if is_over => Outcome::Draw,
        None => Outcome::Unknown,
    };
    tree.set_tag("Result", tree.result.name());
}
