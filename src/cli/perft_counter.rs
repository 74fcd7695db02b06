//! Counts from a position of chess or of a variant, with a progress bar, and holds an engine against the count.

use std::collections::BTreeMap;

use anyhow::Result;
use rayon::prelude::*;

use super::console::{Console, Exit};
use crate::chess::State;
use crate::chess::perft::{Overflow, Perft};
use crate::engine::{Comparison, Engine};
use crate::notation::{Fen, Notation, Speller};
use crate::pipeline::Progress;
use crate::report::perft::Format;
use crate::report::positions::Reached;
use crate::variant::VariantState;

/// A position in a move tree.
pub(super) enum Node {
    Chess(State),
    Variant(Box<VariantState>),
}

impl From<Reached<'_>> for Node {
    fn from(reached: Reached<'_>) -> Self {
        match reached {
            Reached::Chess(state) => Self::Chess(*state),
            Reached::Variant(state) => Self::Variant(Box::new(state.clone())),
        }
    }
}

impl Node {
    pub(super) fn fen(&self) -> String {
        match self {
            Self::Chess(state) => Fen(*state).to_string(),
            Self::Variant(state) => state.fen(),
        }
    }

    /// The position after each legal move, by the move's UCI.
    pub(super) fn children(&self, speller: Speller) -> BTreeMap<String, Self> {
        let mut children = BTreeMap::new();
        match self {
            Self::Chess(state) => {
                for played in state.position.legal_moves() {
                    let uci = speller.spell(Notation::Uci, &state.position, played);
                    children.insert(uci, Self::Chess(state.play(played)));
                }
            }
            Self::Variant(state) => {
                for played in state.legal_moves() {
                    let uci = state.spell(played, Notation::Uci, speller.language);
                    children.insert(uci, Self::Variant(Box::new(state.play(played))));
                }
            }
        }
        children
    }
}

pub(super) struct Counter<'a> {
    pub(super) perft: Perft,
    pub(super) format: Format,
    pub(super) progress: Progress,
    pub(super) console: &'a mut Console,
}

impl Counter<'_> {
    /// `weight` is the share of the progress bar that this count fills.
    pub(super) fn count(&self, node: &Node, depth: u8, weight: f64) -> Result<u128, Overflow> {
        let progress = &self.progress;
        match node {
            Node::Chess(state) => self.perft.count(&state.position, depth, |share| {
                progress.add_share(weight * share);
            }),
            Node::Variant(_) if depth == 0 => Ok(1),
            Node::Variant(state) => {
                let moves = state.legal_moves();
                let count_after = |&played| {
                    let nodes = state.play(played).perft(depth - 1);
                    progress.add_share(weight / moves.len() as f64);
                    nodes
                };
                Ok(moves.par_iter().map(count_after).sum())
            }
        }
    }

    /// The count after a line of states, if the engine agrees. If not, it prints where the engine goes wrong.
    pub(super) fn compare(
        &mut self,
        engine: &mut Engine,
        line: &[State],
        depth: u8,
        speller: Speller,
    ) -> Result<Option<u128>> {
        let mut comparison = Comparison {
            engine,
            perft: &self.perft,
            speller,
        };
        match comparison.run(line.to_vec(), depth)? {
            Ok(nodes) => Ok(Some(nodes)),
            Err(difference) => {
                self.console.raise(Exit::InputHasErrors);
                self.console
                    .print(&self.format.difference(&difference, self.console.palette))?;
                Ok(None)
            }
        }
    }
}
