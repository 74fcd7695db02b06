//! The opening tree. Its nodes are positions, so games that transpose meet in one.

use serde::{Deserialize, Serialize};

use super::counts::{Counts, Merge};
use super::score::Score;
use super::table::{Row, Table};
use crate::chess::{Color, Position};
use crate::notation::{Epd, san};
use crate::openings::OpeningNames;
use crate::replay::Replay;

/// A position, filed under its FEN without the counters.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Node {
    pub(super) score: Score,
    /// What was played next, in SAN.
    pub(super) moves: Counts<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
}

impl Merge for Node {
    fn merge(&mut self, other: Self) {
        self.score.merge(other.score);
        self.moves.merge(other.moves);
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

/// The name of a position's row in the tree.
pub(super) fn key(position: Position) -> String {
    Epd(position).to_string()
}

/// Adds the first `depth` half-moves of a game that starts from the usual position.
pub(super) fn add(
    tree: &mut Table<Node>,
    replay: &Replay,
    depth: usize,
    names: Option<&OpeningNames>,
) {
    let start = replay.start().map(|start| start.position);
    if start != Some(Position::START) {
        return;
    }

    let plies = depth.min(replay.moves().len());
    let opening_moves = &replay.moves()[..plies];
    let mut visited = Vec::new();
    for (ply, state) in replay.states().iter().take(depth + 1).enumerate() {
        let position = state.position;
        // A game counts once in a position, however often it comes back to it.
        if visited.contains(&position) {
            continue;
        }
        visited.push(position);

        tree.update(&key(position), |node| {
            let is_new = node.score.games == 0;
            if is_new && let Some(names) = names {
                node.name = names
                    .of_position(&position)
                    .map(|opening| opening.title.clone());
            }
            node.score.add(replay.result, Color::White, None);
            if let Some(&played) = opening_moves.get(ply) {
                node.moves.add(san(&position, played));
            }
        });
    }
}
