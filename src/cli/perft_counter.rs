//! Counts from a position, with a progress bar, and holds an engine against the count.

use anyhow::Result;

use super::console::{Console, Exit};
use crate::chess::perft::{Overflow, Perft};
use crate::engine::{Comparison, Engine};
use crate::notation::Speller;
use crate::pipeline::Progress;
use crate::play::GameState;
use crate::report::perft::Format;

pub(super) struct Counter<'a> {
    pub(super) perft: Perft,
    pub(super) format: Format,
    pub(super) progress: Progress,
    pub(super) console: &'a mut Console,
}

impl Counter<'_> {
    /// `weight` is the share of the progress bar that this count fills.
    pub(super) fn count(
        &self,
        state: &GameState,
        depth: u8,
        weight: f64,
    ) -> Result<u128, Overflow> {
        let progress = &self.progress;
        state.perft(&self.perft, depth, |share| {
            progress.add_share(weight * share)
        })
    }

    /// The count after a line of states, if the engine agrees. If not, it prints where the engine goes wrong.
    pub(super) fn compare(
        &mut self,
        engine: &mut Engine,
        line: &[GameState],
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
