//! Chooses the lines of the opening tree that are worth showing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::results::Results;
use super::table::Table;
use super::tree::Node;
use crate::chess::notation::{CastlingLetters, Speller, read_fen};
use crate::chess::play::GameState;
use crate::chess::{Move, State};

/// The rank of the first root other than the standard start, so that such roots sort after its moves.
const FIRST_RANK_OF_ROOTS: usize = usize::MAX / 2;
/// The cap on a move number from a saved tree. It leaves room to count on without overflow.
const MAX_MOVE_NUMBER: u32 = u32::MAX / 2;

/// A move in the tree, and the position that it leads to.
pub(crate) struct Branch<'a> {
    /// The numbered moves from the root, after the root's FEN if that is not the standard start.
    pub(crate) line: Vec<String>,
    /// The number of games that played the last move of `line` from the position before it.
    pub(crate) played: u64,
    /// The score of the games that reached the position, by any order of moves.
    pub(crate) score: Results,
    pub(crate) name: Option<&'a str>,
    /// Whether the position is shown, with its continuations, under a commoner order of moves instead.
    pub(crate) is_transposition: bool,
    /// The rank of each move of the line among its siblings. Sorting by it gives the tree's order.
    ranks: Vec<usize>,
    /// The position after the last move.
    state: GameState,
}

/// The most played branches, each after its parent.
pub(crate) fn branches(tree: &Table<Node>, max_branches: usize) -> Vec<Branch<'_>> {
    let mut candidates = Candidates::default();
    candidates.extend(children(tree, GameState::START, &[], &[]));
    candidates.extend(other_roots(tree));
    let mut reached = FxHashSet::from_iter([GameState::START.key()]);

    let mut shown = Vec::new();
    while shown.len() < max_branches
        && let Some(mut branch) = candidates.pop_most_played()
    {
        let is_first_visit = reached.insert(branch.state.key());
        if is_first_visit {
            candidates.extend(children(tree, branch.state, &branch.line, &branch.ranks));
        } else {
            branch.is_transposition = true;
        }
        shown.push(branch);
    }

    shown.sort_by(|one, other| one.ranks.cmp(&other.ranks));
    shown
}

/// The positions other than the standard start from which games begin their part of the tree.
fn other_roots(tree: &Table<Node>) -> Vec<Branch<'_>> {
    let mut roots = Vec::new();
    for (index, (key, node)) in tree.ranked().into_iter().enumerate() {
        let Some(root) = node.root else { continue };
        // A saved tree comes from outside, so its keys may not be positions.
        let Ok(read) = read_fen(key, CastlingLetters::Outermost) else {
            continue;
        };
        roots.push(Branch {
            line: vec![key.to_owned()],
            played: root.games,
            score: node.score,
            name: node.name.as_deref(),
            is_transposition: false,
            ranks: vec![FIRST_RANK_OF_ROOTS + index],
            state: State {
                move_number: root.move_number.min(MAX_MOVE_NUMBER),
                ..read.state
            }
            .into(),
        });
    }
    roots
}

/// The branches that could be shown next, because their parents are.
#[derive(Default)]
struct Candidates<'a>(BTreeMap<Priority, Branch<'a>>);

/// Orders the candidates: the most played first, and among equals the first in the tree's order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    played: Reverse<u64>,
    ranks: Vec<usize>,
}

impl<'a> Candidates<'a> {
    fn extend(&mut self, branches: Vec<Branch<'a>>) {
        for branch in branches {
            let priority = Priority {
                played: Reverse(branch.played),
                ranks: branch.ranks.clone(),
            };
            self.0.insert(priority, branch);
        }
    }

    fn pop_most_played(&mut self) -> Option<Branch<'a>> {
        let (_, branch) = self.0.pop_first()?;
        Some(branch)
    }
}

/// The branches that go on from `state`, to which `line` and `ranks` lead.
fn children<'a>(
    tree: &'a Table<Node>,
    state: GameState,
    line: &[String],
    ranks: &[usize],
) -> Vec<Branch<'a>> {
    let Some(parent) = tree.get(&state.epd()) else {
        return Vec::new();
    };

    let mut children = Vec::new();
    for (rank, (move_text, played)) in parent.moves.commonest_first().into_iter().enumerate() {
        // A saved tree comes from outside, so its moves may not be legal.
        let Some(legal_move) = find_move(&state, move_text) else {
            continue;
        };
        // A tree that outgrew its limit has lost its rarest positions.
        let next = state.play(legal_move);
        let Some(node) = tree.get(&next.epd()) else {
            continue;
        };

        let numbered_move = format!("{} {move_text}", state.move_number());
        children.push(Branch {
            line: [line, &[numbered_move]].concat(),
            played,
            score: node.score,
            name: node.name.as_deref(),
            is_transposition: false,
            ranks: [ranks, &[rank]].concat(),
            state: next,
        });
    }
    children
}

/// The legal move whose SAN is exactly this text.
fn find_move(state: &GameState, text: &str) -> Option<Move> {
    let moves = state.legal_moves();
    moves
        .iter()
        .copied()
        .find(|&legal| state.san(legal, Speller::default()) == text)
}
