//! The opening tree. Its nodes are positions, so games that transpose meet in one.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::table::Row;
use super::{Counts, Merge, OpeningNames, Score, Table};
use crate::chess::{Color, Position, State};
use crate::judge::Verdict;
use crate::notation::{Epd, MoveNumber, san};

/// A position, filed under its FEN without the counters.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Node {
    score: Score,
    /// What was played next, in SAN.
    moves: Counts<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

impl Merge for Node {
    fn merge(&mut self, other: Self) {
        self.score.merge(other.score);
        self.moves.merge(other.moves);
        self.name = self.name.take().or(other.name);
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

/// Adds the first half-moves of a game that starts from the usual position.
pub(super) fn add(
    tree: &mut Table<Node>,
    verdict: &Verdict,
    depth: usize,
    names: Option<&OpeningNames>,
) {
    if verdict
        .start
        .is_none_or(|start| start.position != Position::START)
    {
        return;
    }
    let mut visited = Vec::new();
    for (ply, State { position, .. }) in verdict.states().take(depth + 1).enumerate() {
        // A game counts once in a position, however often it comes back to it.
        if visited.contains(&position) {
            continue;
        }
        visited.push(position);
        tree.update(&Epd(position).to_string(), |node| {
            if node.score.games == 0 {
                node.name = names
                    .and_then(|names| names.of_position(&position))
                    .map(String::from);
            }
            node.score.add(verdict.result, Color::White, None);
            if let Some(&played) = verdict.moves.get(ply).filter(|_| ply < depth) {
                node.moves.add(san(&position, played));
            }
        });
    }
}

/// A move in the tree, and the position that it leads to.
pub(crate) struct Branch<'a> {
    /// The numbered moves from the start.
    pub(crate) line: Vec<String>,
    /// Games that played the last of them from the position before.
    pub(crate) played: u64,
    /// Games that reached the position by any order of moves.
    pub(crate) score: Score,
    pub(crate) name: Option<&'a str>,
    /// The position is shown, with its continuations, under a commoner order of moves.
    pub(crate) is_transposition: bool,
    /// The rank of each move of the line among its siblings.
    ranks: Vec<usize>,
}

/// The most played branches, each after its parent.
pub(crate) fn branches(tree: &Table<Node>, most: usize) -> Vec<Branch<'_>> {
    let node_of = |state: &State| tree.get(&Epd(state.position).to_string());
    let children = |state: State, parent: Option<&Branch<'_>>| -> Vec<(State, Branch<'_>)> {
        let (legal, moves) = (
            state.position.legal_moves(),
            node_of(&state).map(|node| node.moves.commonest_first()),
        );
        let child = |(rank, (spelled, played)): (usize, (&String, u64))| {
            let next = state.play(
                *legal
                    .iter()
                    .find(|&&legal| san(&state.position, legal) == *spelled)?,
            );
            let node = node_of(&next)?;
            let (mut line, mut ranks) = parent
                .map(|parent| (parent.line.clone(), parent.ranks.clone()))
                .unwrap_or_default();
            line.push(format!("{} {spelled}", MoveNumber::next(&state)));
            ranks.push(rank);
            Some((
                next,
                Branch {
                    line,
                    played,
                    score: node.score,
                    name: node.name.as_deref(),
                    is_transposition: false,
                    ranks,
                },
            ))
        };
        moves
            .into_iter()
            .flatten()
            .enumerate()
            .filter_map(child)
            .collect()
    };

    let (mut shown, mut reached) = (Vec::new(), FxHashSet::from_iter([Position::START]));
    let mut candidates = std::collections::BTreeMap::new();
    let mut fresh = children(State::START, None);
    while shown.len() < most {
        candidates.extend(fresh.drain(..).map(|child| {
            (
                (std::cmp::Reverse(child.1.played), child.1.ranks.clone()),
                child,
            )
        }));
        let Some((_, (state, mut branch))) = candidates.pop_first() else {
            break;
        };
        branch.is_transposition = !reached.insert(state.position);
        if !branch.is_transposition {
            fresh = children(state, Some(&branch));
        }
        shown.push(branch);
    }
    shown.sort_by(|one, other| one.ranks.cmp(&other.ranks));
    shown
}
