//! The opening tree in saved statistics, where positions are FENs without the counters and moves are SAN.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::tallies::{Landmark, MoveTally, OpeningTree, Root, total};
use crate::chess::{
    CastlingLetters, GameState, MoveKey, Speller, legal_plies, position_hash, read_fen,
};
use crate::stats::results::Results;

#[derive(Serialize, Deserialize)]
struct SavedTree {
    rows: BTreeMap<String, SavedNode>,
    undercount: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedNode {
    score: Results,
    moves: BTreeMap<String, u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    root: Option<Root>,
}

impl Serialize for OpeningTree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rows = BTreeMap::new();
        let mut reached = FxHashSet::default();
        let mut unexplored: Vec<GameState> = self
            .landmarks
            .values()
            .map(|landmark| landmark.state)
            .collect();
        unexplored.push(GameState::START);
        while let Some(state) = unexplored.pop() {
            let hash = position_hash(&state);
            let Some(node) = reached.insert(hash).then(|| self.node(&state)).flatten() else {
                continue;
            };
            unexplored.extend(node.moves.iter().map(|&(played, _)| state.play(played)));
            let in_san = |&(played, games)| (state.san(played, Speller::default()), games);
            let saved = SavedNode {
                score: node.results,
                moves: node.moves.iter().map(in_san).collect(),
                name: self.name_of(&state),
                root: self.landmarks.get(&hash).and_then(|landmark| landmark.root),
            };
            rows.insert(state.epd(), saved);
        }

        // A position is lost if all that led to it were dropped.
        let entries = self
            .tallies
            .entries()
            .filter(|entry| !reached.contains(&{ entry.key.position }));
        let most_lost = entries
            .map(|entry| total(self.tallies.at(entry.key.position)).games)
            .max();
        let undercount = self.undercount.saturating_add(most_lost.unwrap_or(0));
        SavedTree { rows, undercount }.serialize(serializer)
    }
}

/// A saved tree comes from outside, so keys that are no positions, and moves that are not legal, are passed over.
impl<'de> Deserialize<'de> for OpeningTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedTree::deserialize(deserializer)?;
        let mut tree = Self::default();
        tree.undercount = saved.undercount;
        for (fen, node) in saved.rows {
            if let Ok(read) = read_fen(&fen, CastlingLetters::Outermost) {
                tree.add_saved(read.state.into(), node);
            }
        }
        Ok(tree)
    }
}

impl OpeningTree {
    fn add_saved(&mut self, state: GameState, node: SavedNode) {
        let hash = position_hash(&state);
        let Results {
            games,
            wins,
            draws,
            losses,
            ..
        } = node.score;
        self.tallies.add(
            MoveKey::new(hash, None),
            MoveTally {
                games,
                wins,
                draws,
                losses,
                played: 0,
            },
        );
        for (san, played) in node.moves {
            if let [ply] = legal_plies(state, &[san])[..] {
                self.tallies.add(
                    MoveKey::new(hash, ply.played),
                    MoveTally {
                        played,
                        ..MoveTally::default()
                    },
                );
            }
        }
        self.add_landmark(Landmark {
            state,
            name: node.name,
            root: node.root,
        });
    }
}
