//! Turns a game with variations into several games.

use super::movetext::end_of_glyphs;
use super::tags::{mark_unfinished, update_ply_count, waive};
use crate::pgn::{GameTree, LineId, Node};
use crate::replay::NULL_MOVE_CODE;

/// Makes a game of each line: first the mainline, then the variations in the order of the text.
pub(super) fn split_lines(tree: &GameTree, emit: Emit<'_>) {
    let mut splitter = LineSplitter {
        tree,
        path: Vec::new(),
        game: GameTree::default(),
        emit,
    };
    splitter.split(LineId::MAINLINE);
}

struct LineSplitter<'a> {
    tree: &'a GameTree,
    /// The moves and comments that lead to the current line.
    path: Vec<Node>,
    /// A tree that is reused for each game that is emitted.
    game: GameTree,
    emit: Emit<'a>,
}

impl LineSplitter<'_> {
    fn split(&mut self, line: LineId) {
        let path_length = self.path.len();
        let nodes = &self.nodes_of(line);
        for &node in nodes {
            self.extend_path(node);
        }
        self.emit_path(line);
        self.path.truncate(path_length);

        let mut before_last_move = path_length;
        for &node in nodes {
            match node {
                _ if node.is_move() => before_last_move = self.path.len(),
                Node::Variation(variation) if self.has_moves(variation) => {
                    let replaced = self.path.split_off(before_last_move);
                    self.split(variation);
                    self.path.extend(replaced);
                }
                _ => {}
            }
            self.extend_path(node);
        }
        self.path.truncate(path_length);
    }

    /// The nodes of a line. The comments that open a variation go after its first move and that move's glyphs, since
    /// in a game of their own they would otherwise belong to the move before.
    fn nodes_of(&self, line: LineId) -> Vec<Node> {
        let mut nodes = self.tree.line(line).to_vec();
        if line != LineId::MAINLINE
            && let Some(first_move) = nodes.iter().position(Node::is_move)
        {
            let end = end_of_glyphs(&nodes, first_move);
            nodes[..end].rotate_left(first_move);
        }
        nodes
    }

    fn has_moves(&self, line: LineId) -> bool {
        self.tree.line(line).iter().any(Node::is_move)
    }

    /// Adds a node to the path. A variation with no moves makes no game, so its comments stay with the move before.
    fn extend_path(&mut self, node: Node) {
        match node {
            Node::Variation(variation) if self.has_moves(variation) => {}
            Node::Variation(variation) => {
                for &inner in self.tree.line(variation) {
                    self.extend_path(inner);
                }
            }
            _ => self.path.push(node),
        }
    }

    fn emit_path(&mut self, line: LineId) {
        let game = &mut self.game;
        game.copy_header(self.tree);
        for mut node in self.path.iter().copied() {
            if let Node::Comment(text) | Node::LineComment(text) | Node::EscapeLine(text) =
                &mut node
            {
                *text = game.add_text(self.tree.text(*text));
            }
            game.line_mut(LineId::MAINLINE).push(node);
        }

        if line != LineId::MAINLINE {
            mark_unfinished(game);
        }
        update_ply_count(game);
        if game.mainline().any(|ply| ply.played.is_none()) {
            waive(game, NULL_MOVE_CODE);
        }
        (self.emit)(game);
    }
}

/// A callback that receives each game that a tree is turned into.
pub(crate) type Emit<'a> = &'a mut dyn FnMut(&mut GameTree);
