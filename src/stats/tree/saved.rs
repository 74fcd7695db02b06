//! The opening tree in saved statistics, where positions are FENs without the counters and moves are SAN.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::tallies::{MoveTally, OpeningTree, Root, total};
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
        let landmarks = self.landmarks.values();
        let mut unexplored: Vec<GameState> = landmarks.map(|landmark| landmark.state).collect();
        unexplored.push(GameState::START);
        while let Some(state) = unexplored.pop() {
            let hash = position_hash(&state);
            let Some(node) = reached.insert(hash).then(|| self.node(&state)).flatten() else {
                continue;
            };
            let mut moves = BTreeMap::new();
            for (played, games) in node.moves {
                unexplored.push(state.play(played));
                moves.insert(state.san(played, Speller::default()), games);
            }
            let saved = SavedNode {
                score: node.results,
                moves,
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
        let results = MoveTally::of_results(&node.score);
        self.tallies.add(MoveKey::new(hash, None), results);
        for (san, played) in node.moves {
            if let [ply] = legal_plies(state, &[san])[..] {
                let key = MoveKey::new(hash, ply.played);
                self.tallies.add(key, MoveTally::without_results(played));
            }
        }
        self.add_landmark(state, node.name, node.root);
    }
}
