//! The positions and moves that one game adds to the opening tree.

use crate::chess::{GameState, Move, MoveKey, hashes_of_line, position_hash};
use crate::replay::{GamePosition, Replay, Step};

pub(crate) struct Visits {
    pub(super) root: GameState,
    /// The moves that count within the tree's depth, and each position that has none. Those of a position are adjacent.
    pub(super) keys: Vec<MoveKey>,
    /// The positions that none of those moves leads to, as after a null move.
    pub(super) detached: Vec<GameState>,
}

impl Visits {
    /// The mainline from the root on. A position is listed once, with the first move that the game made there.
    pub(crate) fn of_mainline(replay: &Replay, root: GamePosition, depth: usize) -> Self {
        let from_root = replay.states().get(root.ply..).unwrap_or_default();
        let states = &from_root[..from_root.len().min(depth + 1)];
        let mut visits = Self {
            root: root.state,
            keys: Vec::with_capacity(states.len()),
            detached: Vec::new(),
        };

        let mut is_linked = true;
        for (index, hash) in hashes_of_line(states, &[]).into_iter().enumerate() {
            let is_new = visits.keys.iter().all(|visited| visited.position != hash);
            let next_move = replay
                .moves()
                .get(root.ply + index)
                .filter(|&&played| played != Move::NULL && index < depth);
            if is_new {
                visits.keys.push(MoveKey::new(hash, next_move.copied()));
                visits.detached.extend((!is_linked).then(|| states[index]));
            }
            is_linked = is_new && next_move.is_some();
        }
        visits
    }

    /// Every line that goes on from the root, variations included.
    pub(crate) fn of_steps(steps: &[Step], root: GamePosition, depth: usize) -> Self {
        let mut keys = vec![MoveKey::new(position_hash(&root.state), None)];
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
                keys.push(MoveKey::new(
                    position_hash(&step.ply.before),
                    step.ply.played,
                ));
                keys.push(MoveKey::new(position_hash(&step.ply.after()), None));
            }
        }
        keys.sort_unstable();
        keys.dedup();
        Self {
            root: root.state,
            keys,
            detached: Vec::new(),
        }
    }
}
