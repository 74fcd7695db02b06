//! `perft`: counts the leaves of a move tree, and checks a suite or an engine against the counts.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::Notes;
use super::positions::{Answer, MoveFollower};
use crate::analysis::engine::{Comparison, Engine};
use crate::base::wording::count_of;
use crate::chess::notation::{Notation, Speller, expected_counts};
use crate::chess::perft::{Details, Overflow, Perft};
use crate::chess::play::GameState;
use crate::cli::console::{Console, Exit};
use crate::pipeline::{Origin, Progress};
use crate::query::Job;
use crate::report::findings::FindingFormat;
use crate::report::perft::PerftFormat;
use crate::report::positions::Subject;
use crate::report::printable;

/// A line of input that holds a position.
pub(crate) struct Root {
    /// The position to count from.
    state: GameState,
    /// Every position from the line's FEN up to and including that one.
    line: Vec<GameState>,
    file: String,
    line_number: u64,
    text: String,
}

/// Gathers the positions that can be played from, and reports the others.
struct RootReader;

impl Answer for RootReader {
    type Output = Vec<Root>;

    fn add(
        &self,
        subject: Subject<'_>,
        _: &MoveFollower,
        roots: &mut Vec<Root>,
        notes: &mut Notes,
    ) {
        let record = subject.record;
        notes.report(record, subject.findings, FindingFormat::Full);
        if let Some(&state) = subject.reached() {
            roots.push(Root {
                state,
                line: subject.line.to_vec(),
                file: record.source.input.name.clone(),
                line_number: record.line(),
                text: record.source.text.decode(record.span).into_owned(),
            });
        }
    }
}

/// Reads the positions to count from, and reports those that are invalid.
pub(crate) fn read_roots(
    job: &Job,
    follower: &MoveFollower,
    console: &mut Console,
) -> Result<Vec<Root>> {
    let mut roots = Vec::new();
    job.run(&(&RootReader, follower), console, |batch, _| {
        roots.extend(batch.output);
        Ok(())
    })?;
    ensure!(
        !roots.is_empty() || console.exit() != Exit::Success,
        "the input holds no position"
    );
    Ok(roots)
}

/// What `perft` prints.
#[derive(Clone, Copy)]
pub(crate) enum PerftMode {
    Total,
    /// A count for each first move.
    Divide,
    /// Captures, checks and so on, for each depth.
    Details,
    /// Each count of a suite, beside the one that the suite expects.
    Suite,
}

/// Runs perft counts, with a progress bar.
pub(crate) struct Counter<'a> {
    pub(crate) perft: Perft,
    /// The depth of the count. In a suite, deeper counts are skipped.
    pub(crate) depth: u8,
    pub(crate) format: PerftFormat,
    pub(crate) follower: MoveFollower,
    pub(crate) progress: Progress,
    pub(crate) console: &'a mut Console,
}

impl Counter<'_> {
    /// Counts and prints what `mode` asks for. If there is an engine, its counts are compared with ours.
    pub(crate) fn run(
        mut self,
        roots: &[Root],
        mode: PerftMode,
        engine: Option<Engine>,
    ) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.console.threads.get())
            .build()
            .context("cannot start the threads")?;
        pool.install(|| match (roots, mode) {
            ([], _) => Ok(()),
            (_, PerftMode::Suite) => SuiteCheck {
                engine,
                counter: &mut self,
            }
            .run(roots),
            ([root], PerftMode::Total) => self.print_total(root, engine),
            ([root], PerftMode::Details) => self.print_details(root),
            ([root], PerftMode::Divide) => {
                self.print_divided(&root.state, self.follower.speller(&root.line))
            }
            _ => bail!("perft takes one position; `--suite` takes a file of many"),
        })
    }

    fn print_total(&mut self, root: &Root, engine: Option<Engine>) -> Result<()> {
        let depth = self.depth;
        let Some(mut engine) = engine else {
            let nodes = self.count(&root.state, depth, 1.0)?;
            return Ok(self.console.print(&self.format.count(depth, nodes))?);
        };
        if let Some(nodes) = self.compare(&mut engine, &root.line, depth)? {
            self.console.print(&self.format.agreement(depth, nodes))?;
        }
        Ok(())
    }

    fn print_details(&mut self, root: &Root) -> Result<()> {
        let Some(state) = root.state.as_chess() else {
            unreachable!("--details conflicts with --variant")
        };
        let progress = &self.progress;
        for depth in 1..=self.depth {
            // The last depth takes nearly all of the time.
            let weight = if depth == self.depth { 1.0 } else { 0.0 };
            let details = Details::count(&state.position, depth, &|fraction| {
                progress.add_fraction(weight * fraction);
            });
            self.console.print(&self.format.details(&details))?;
        }
        Ok(())
    }

    fn print_divided(&mut self, state: &GameState, speller: Speller) -> Result<()> {
        let depth = self.depth;
        if depth == 0 {
            return Ok(self.console.print(&self.format.divided_total(depth, 1))?);
        }

        let mut children = BTreeMap::new();
        for played in state.legal_moves() {
            children.insert(
                state.spell(played, Notation::Uci, speller).to_string(),
                state.play(played),
            );
        }
        let weight = 1.0 / children.len() as f64;
        let mut total: u128 = 0;
        for (uci, child) in children {
            let nodes = self.count(&child, depth - 1, weight)?;
            total = total.checked_add(nodes).ok_or(Overflow)?;
            self.console.print(&self.format.divided_move(&uci, nodes))?;
        }
        Ok(self
            .console
            .print(&self.format.divided_total(depth, total))?)
    }

    /// Counts the leaves at `depth`. `weight` is the fraction of the progress bar that this count fills.
    fn count(&self, state: &GameState, depth: u8, weight: f64) -> Result<u128, Overflow> {
        let progress = &self.progress;
        state.perft(&self.perft, depth, |fraction| {
            progress.add_fraction(weight * fraction);
        })
    }

    /// The count from the end of `line`, if the engine agrees. If not, prints where the engine goes wrong.
    fn compare(
        &mut self,
        engine: &mut Engine,
        line: &[GameState],
        depth: u8,
    ) -> Result<Option<u128>> {
        let mut comparison = Comparison {
            engine,
            perft: &self.perft,
            speller: self.follower.speller(line),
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

/// A suite of positions in which move generators often go wrong.
pub(crate) fn built_in_suite() -> Origin {
    Origin::Memory {
        name: "<built-in suite>".into(),
        bytes: include_bytes!("tricky_positions.epd").as_slice().into(),
    }
}

struct SuiteCheck<'a, 'c> {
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
