//! The edits of moves, comments and variations.

use super::tags::{mark_unfinished, update_ply_count};
use crate::base::{list, named_enum};
use crate::chess::GameState;
use crate::openings::Book;
use crate::pgn::{GameTree, LineId, Node, commands};

named_enum! {
    /// What can be stripped from the movetext. The last two are not in the tree: the writer leaves them out.
    pub(crate) enum Part {
        Comments = "comments",
        Variations = "variations",
        Nags = "nags",
        Clocks = "clocks",
        Evals = "evals",
        Arrows = "arrows",
        Numbers = "numbers",
        Results = "results",
    }
}

/// Takes comments, NAGs or variations out of the movetext.
pub(super) fn strip_nodes(tree: &mut GameTree, parts: &[Part]) {
    for line in tree.line_ids() {
        let nodes = tree.line_mut(line);
        // Most lines are bare already, and looking is cheaper than retaining.
        if !nodes.iter().all(Node::is_move) {
            nodes.retain(|node| !part_of(node).is_some_and(|part| parts.contains(&part)));
        }
    }
    tree.remove_empty_variations();
}

fn part_of(node: &Node) -> Option<Part> {
    match node {
        Node::Move { .. } => None,
        Node::Nag(_) => Some(Part::Nags),
        Node::Variation(_) => Some(Part::Variations),
        Node::Comment(_) | Node::LineComment(_) | Node::EscapeLine(_) | Node::FenComment(_) => {
            Some(Part::Comments)
        }
    }
}

fn stripped_commands(parts: &[Part]) -> Vec<&'static str> {
    let mut names = Vec::new();
    for part in parts {
        match part {
            Part::Clocks => names.extend(commands::CLOCKS),
            Part::Evals => names.extend(commands::EVALUATIONS),
            Part::Arrows => names.extend(commands::DRAWINGS),
            _ => {}
        }
    }
    names
}

/// Takes clocks, evaluations or arrows out of the comments. A comment with nothing else in it goes too.
pub(super) fn strip_commands(tree: &mut GameTree, parts: &[Part]) {
    let names = stripped_commands(parts);
    if names.is_empty() {
        return;
    }
    let mut rest = String::new();
    for line in tree.line_ids() {
        let mut nodes = std::mem::take(tree.line_mut(line));
        nodes.retain_mut(|node| strip_from(node, tree, &names, &mut rest));
        *tree.line_mut(line) = nodes;
    }
    tree.remove_empty_variations();
}

/// Removes the named commands from a comment, and says whether the node stays. `rest` is a scratch buffer.
pub(super) fn strip_from(
    node: &mut Node,
    tree: &mut GameTree,
    names: &[&str],
    rest: &mut String,
) -> bool {
    let (Node::Comment(text) | Node::LineComment(text)) = node else {
        return true;
    };
    if !commands::remove(tree.text(*text), names, rest) {
        return true;
    }
    if rest.trim().is_empty() {
        return false;
    }
    *text = tree.add_text(rest);
    true
}

/// Ends each line `max_plies` half-moves after the start of the game.
pub(super) fn cut(tree: &mut GameTree, max_plies: usize) {
    if tree.ply_count() > max_plies {
        mark_unfinished(tree);
    }
    cut_line(tree, LineId::MAINLINE, max_plies);
    update_ply_count(tree);
}

/// Truncates a line and its variations. The last move that stays keeps its comments and its variations.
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

/// Adds a comment with the FEN after each move and its NAGs, in variations too.
pub(super) fn add_fen_comments(tree: &mut GameTree) {
    for line in tree.line_ids() {
        let commented = with_comments(tree.line(line));
        *tree.line_mut(line) = commented;
    }
}

fn with_comments(nodes: &[Node]) -> Vec<Node> {
    let mut commented = Vec::with_capacity(nodes.len() * 2);
    let mut pending = None;
    for &node in nodes {
        if !matches!(node, Node::Nag(_)) {
            commented.extend(pending.take());
        }
        if let Node::Move { ply, .. } = node {
            pending = Some(Node::FenComment(ply.after()));
        }
        commented.push(node);
    }
    commented.extend(pending);
    commented
}

/// Adds a comment with the FEN at the position that a search found.
/// Adds none if another edit has cut that position off.
pub(super) fn add_match_comment(tree: &mut GameTree) {
    let Some(found) = tree.found else { return };
    let comment = Node::FenComment(found);
    if tree.start == found {
        return tree.line_mut(LineId::MAINLINE).insert(0, comment);
    }

    let leads_there = |node: &Node| matches!(node, Node::Move { ply, .. } if ply.after() == found);
    for id in tree.line_ids() {
        let line = tree.line_mut(id);
        if let Some(index) = line.iter().position(leads_there) {
            return insert_after_glyphs(line, index, comment);
        }
    }
}

/// Says what the book plays where the game leaves it, after the move that was played instead.
pub(super) fn add_book_comment(tree: &mut GameTree, book: &Book) {
    let states: Vec<GameState> = tree.states().collect();
    let exit = book.exit_of(&states, &tree.mainline_moves());
    let Some(exit) = exit.filter(|exit| !exit.moves.is_empty()) else {
        return;
    };

    let number = exit.state.move_number();
    let text = format!("The book plays {number} {}", list(&exit.moves, "or"));
    let comment = Node::Comment(tree.add_text(&text));
    let line = tree.line_mut(LineId::MAINLINE);
    let mut move_indices = (0..line.len()).filter(|&index| line[index].is_move());
    match move_indices.nth(exit.ply) {
        Some(index) => insert_after_glyphs(line, index, comment),
        None => line.push(comment),
    }
}

/// Adds a comment at the end of the mainline.
pub(super) fn push_comment(tree: &mut GameTree, text: &str) {
    let comment = Node::Comment(tree.add_text(text));
    tree.line_mut(LineId::MAINLINE).push(comment);
}

/// Inserts a node after the move at this index and its NAGs.
fn insert_after_glyphs(line: &mut Vec<Node>, index: usize, node: Node) {
    line.insert(end_of_glyphs(line, index), node);
}

/// The index after the move at this index and its NAGs.
pub(super) fn end_of_glyphs(line: &[Node], index: usize) -> usize {
    let later = line[index + 1..].iter();
    let nags = later
        .take_while(|node| matches!(node, Node::Nag(_)))
        .count();
    index + 1 + nags
}
