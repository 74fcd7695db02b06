//! Checks the counts of a perft suite against ours, and optionally an engine's too.

use anyhow::{Result, ensure};

use super::{Counter, Root};
use crate::console::Exit;
use crate::engine::Engine;
use crate::notation::expected_counts;
use crate::pipeline::Origin;
use crate::report::perft::PerftFormat;
use crate::report::printable;
use crate::wording::count_of;

/// A suite of positions in which move generators often go wrong.
pub(crate) fn built_in_suite() -> Origin {
    Origin::Memory {
        name: "<built-in suite>".into(),
        bytes: include_bytes!("tricky_positions.epd").as_slice().into(),
    }
}

pub(crate) struct SuiteCheck<'a, 'c> {
    pub(super) engine: Option<Engine>,

    pub(super) counter: &'a mut Counter<'c>,
}

impl SuiteCheck<'_, '_> {
    /// Checks every count. Stops where the engine first goes wrong, since one bug fails many counts.
    pub(super) fn run(mut self, roots: &[Root]) -> Result<()> {
        let mut checked = 0;
        let mut wrong = 0;
        for root in roots {
            for (depth, expected) in self.counts_to_check(root) {
                let Some(nodes) = self.count(root, depth)? else {
                    self.note(
                        root,
                        &format!("the engine fails at depth {depth} of {}", root.state.fen()),
                    );
                    return Ok(());
                };
                checked += 1;
                wrong += u64::from(nodes != expected);
                let place = (root.file.as_str(), root.line_number);
                let row = self.counter.format.suite_count(
                    place,
                    &root.state.fen(),
                    depth,
                    expected,
                    nodes,
                );
                self.counter.console.print(&row)?;
            }
            self.counter.progress.add_fraction(1.0 / roots.len() as f64);
        }
        self.sum_up(roots.len() as u64, checked, wrong)
    }

    /// Each depth of the line up to the requested one, with the count that the suite expects.
    fn counts_to_check(&mut self, root: &Root) -> Vec<(u8, u128)> {
        let mut counts = expected_counts(&root.text).unwrap_or_else(|why| {
            self.counter.console.raise(Exit::InputHasErrors);
            self.note(root, &why);
            Vec::new()
        });
        counts.retain(|&(depth, _)| depth <= self.counter.depth);
        counts
    }

    /// The count at this depth, or `None` if the engine disagrees with it.
    fn count(&mut self, root: &Root, depth: u8) -> Result<Option<u128>> {
        let Some(engine) = &mut self.engine else {
            return Ok(Some(self.counter.count(&root.state, depth, 0.0)?));
        };

        self.counter.compare(engine, &root.line, depth)
    }

    fn note(&self, root: &Root, message: &str) {
        let line = format!("{}:{}: {message}", root.file, root.line_number);
        self.counter
            .console
            .note(&format!("{}\n", printable(&line)));
    }

    fn sum_up(self, positions: u64, checked: u64, wrong: u64) -> Result<()> {
        let console = &mut *self.counter.console;
        if wrong > 0 {
            console.raise(Exit::InputHasErrors);
        }
        ensure!(
            checked > 0 || console.exit() != Exit::Success,
            "the suite has no count of depth {} or less",
            self.counter.depth
        );
        if checked == 0 || self.counter.format != PerftFormat::Text || console.is_quiet {
            return Ok(());
        }

        let counts = count_of(checked, "count");
        let positions = count_of(positions, "position");
        let summary = match (self.engine, wrong) {
            (None, _) => format!("Checked {counts} of {positions}: {wrong} wrong\n"),
            (Some(_), 0) => format!("The engine agrees: {counts} of {positions}.\n"),
            (Some(_), _) => {
                format!("The engine agrees: {counts} of {positions}. The file has {wrong} wrong.\n")
            }
        };
        Ok(console.print(&summary)?)
    }
}
