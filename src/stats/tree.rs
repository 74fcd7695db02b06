//! The opening tree. Its nodes are positions, so games that transpose meet in one.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::counts::{Counts, Merge};
use super::results::{PlayerResult, Results};
use super::table::{Row, Table};
use crate::chess::notation::Speller;
use crate::chess::play::GameState;
use crate::chess::{Color, Move};
use crate::openings::OpeningNames;
use crate::pgn::Outcome;
use crate::replay::{GamePosition, Replay, Step};

/// A position in the tree, keyed by its FEN without the counters.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Node {
    pub(super) score: Results,
    /// How many games played each move from this position, keyed by its SAN.
    pub(super) moves: Counts<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) root: Option<Root>,
}

/// The games whose part of the tree starts in a position other than the standard start.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Root {
    pub(super) games: u64,
    /// The lowest move number that any of these games has in the position.
    pub(super) move_number: u32,
}

impl Node {
    fn add_root(&mut self, other: Root) {
        let root = self.root.get_or_insert(Root { games: 0, ..other });
        root.games.merge(other.games);
        root.move_number = root.move_number.min(other.move_number);
    }
}

impl Merge for Node {
    fn merge(&mut self, other: Self) {
        self.score.merge(other.score);
        self.moves.merge(other.moves);
        if let Some(root) = other.root {
            self.add_root(root);
        }
        if self.name.is_none() {
            self.name = other.name;
        }
    }
}

impl Row for Node {
    fn games(&self) -> u64 {
        self.score.games
    }

    /// A node takes several times the memory of a plain row.
    fn size(&self) -> usize {
        4
    }
}

/// A position that a game passes through, and the move that it plays there within the tree's depth.
pub(super) type Visit = (GameState, Option<Move>);

/// The positions of the mainline from the root on. Each is listed once, however often the game returns to it.
pub(super) fn visits_of_mainline(replay: &Replay, root: GamePosition, depth: usize) -> Vec<Visit> {
    let mut visits: Vec<Visit> = Vec::new();
    let states = replay.states().iter().enumerate().skip(root.ply);
    for (ply, state) in states.take(depth + 1) {
        if visits
            .iter()
            .all(|(visited, _)| visited.key() != state.key())
        {
            let next_move = replay
                .moves()
                .get(ply)
                .filter(|&&played| played != Move::NULL && ply < root.ply + depth);
            visits.push((*state, next_move.copied()));
        }
    }
    visits
}

/// The positions of every line that goes on from the root, variations included.
pub(super) fn visits_of_steps(steps: &[Step], root: GamePosition, depth: usize) -> Vec<Visit> {
    let mut visits = vec![(root.state, None)];
    let mut is_in_tree = Vec::with_capacity(steps.len());
    for step in steps {
        let starts_at_root =
            step.number == root.ply + 1 && step.ply.before.key() == root.state.key();
        let goes_on = step.previous.is_some_and(|previous| is_in_tree[previous]);
        let is_taken = (starts_at_root || goes_on)
            && step.number <= root.ply + depth
            && step.ply.played.is_some();
        is_in_tree.push(is_taken);
        if is_taken {
            visits.push((step.ply.before, step.ply.played));
            visits.push((step.ply.after(), None));
        }
    }
    visits
}

/// Adds one game, which counts once for each position and once for each move.
pub(super) fn add(
    tree: &mut Table<Node>,
    root: GameState,
    visits: &[Visit],
    result: Outcome,
    names: &OpeningNames,
) {
    let mut counted_positions = FxHashSet::default();
    let mut counted_moves = FxHashSet::default();
    for &(state, next_move) in visits {
        tree.update(&state.epd(), |node| {
            let is_new = node.score.games == 0;
            if is_new {
                node.name = names
                    .of_position(&state)
                    .map(|opening| opening.title.clone());
            }
            if counted_positions.insert(state.key()) {
                node.score.add(PlayerResult::of(result, Color::White), None);
            }
            if let Some(played) = next_move
                && counted_moves.insert((state.key(), played))
            {
                node.moves.add(state.san(played, Speller::default()));
            }
        });
    }

    if root.key() != GameState::START.key() {
        let start = Root {
            games: 1,
            move_number: root.move_number().number,
        };
        tree.update(&root.epd(), |node| node.add_root(start));
    }
}
