//! `perft`: counts the leaves of a move tree, and checks a suite or an engine against the counts.

use std::collections::BTreeMap;
use std::num::NonZero;

use super::Notes;
use super::output::Output;
use super::positions::{Answer, MoveFollower};
use crate::analysis::{Comparison, Engine};
use crate::base::{Result, catch_panic, ensure, fail, thread_pool};
use crate::chess::perft::{Details, Overflow, Perft};
use crate::chess::{GameState, Notation, expected_counts};
use crate::pipeline::Progress;
use crate::query::{Job, QueryInput, RunStatus};
use crate::report::Palette;
use crate::report::findings::FindingFormat;
use crate::report::perft::PerftFormat;
use crate::report::positions::Subject;

/// A line of input that holds a position.
pub(crate) struct PerftRoot {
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
    type Output = Vec<PerftRoot>;

    fn add(
        &self,
        subject: Subject<'_>,
        _: &MoveFollower,
        roots: &mut Vec<PerftRoot>,
        notes: &mut Notes,
    ) {
        let record = subject.record;
        notes.report(record, subject.findings, FindingFormat::Full);
        if let Some(&state) = subject.reached() {
            roots.push(PerftRoot {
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
pub(crate) fn read_roots(mut job: Job, follower: &MoveFollower) -> Result<Vec<PerftRoot>> {
    job.settings.reading.threads = NonZero::<usize>::MIN;
    job.measures_reading = false;
    let mut roots = Vec::new();
    job.run(&(&RootReader, follower), |batch| {
        roots.extend(batch.output);
        Ok(())
    })?;
    ensure!(
        !roots.is_empty() || job.diagnostics.status() != RunStatus::Clean,
        Usage,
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
    pub(crate) threads: NonZero<usize>,
    pub(crate) palette: Palette,
    pub(crate) out: &'a mut Output,
    /// The engine whose counts are compared with ours.
    pub(crate) engine: Option<Engine>,
}

impl Counter<'_> {
    /// Counts and prints what `mode` asks for. A suite that was checked to its end gives a summary.
    pub(crate) fn run(
        mut self,
        roots: &[PerftRoot],
        mode: PerftMode,
    ) -> Result<Option<SuiteSummary>> {
        let pool = thread_pool(self.threads)?;
        catch_panic(|| pool.install(|| self.count_and_print(roots, mode)))?
    }

    fn count_and_print(
        &mut self,
        roots: &[PerftRoot],
        mode: PerftMode,
    ) -> Result<Option<SuiteSummary>> {
        match (roots, mode) {
            ([], _) => {}
            (_, PerftMode::Suite) => return self.check_suite(roots),
            ([root], PerftMode::Total) => self.print_total(root)?,
            ([root], PerftMode::Details) => self.print_details(root)?,
            ([root], PerftMode::Divide) => self.print_divided(root)?,
            _ => fail!(
                Usage,
                "perft takes one position; `--suite` takes a file of many"
            ),
        }
        Ok(None)
    }

    fn print_total(&mut self, root: &PerftRoot) -> Result<()> {
        let depth = self.depth;
        match self.agreed_count(root, depth, 1.0)? {
            Some(nodes) if self.engine.is_some() => {
                self.out.print(&self.format.agreement(depth, nodes))
            }
            Some(nodes) => self.out.print(&self.format.count(depth, nodes)),
            None => Ok(()),
        }
    }

    fn print_details(&mut self, root: &PerftRoot) -> Result<()> {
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
            self.out.print(&self.format.details(&details))?;
        }
        Ok(())
    }

    fn print_divided(&mut self, root: &PerftRoot) -> Result<()> {
        let (state, depth) = (&root.state, self.depth);
        if depth == 0 {
            return self.out.print(&self.format.divided_total(depth, 1));
        }

        let speller = self.follower.speller(&root.line);
        let mut children = BTreeMap::new();
        for played in state.legal_moves() {
            let uci = state.spell(played, Notation::Uci, speller).to_string();
            children.insert(uci, state.play(played));
        }
        let weight = 1.0 / children.len() as f64;
        let mut total: u128 = 0;
        for (uci, child) in children {
            let nodes = self.count(&child, depth - 1, weight)?;
            total = total.checked_add(nodes).ok_or(Overflow)?;
            self.out.print(&self.format.divided_move(&uci, nodes))?;
        }
        self.out.print(&self.format.divided_total(depth, total))
    }

    /// Counts the leaves at `depth`. `weight` is the fraction of the progress bar that this count fills.
    fn count(&self, state: &GameState, depth: u8, weight: f64) -> Result<u128> {
        let progress = &self.progress;
        let advance = |fraction: f64| progress.add_fraction(weight * fraction);
        Ok(state.perft(&self.perft, depth, advance)?)
    }

    /// The count from a root, unless an engine disagrees with it. If one does, prints where it goes wrong.
    fn agreed_count(&mut self, root: &PerftRoot, depth: u8, weight: f64) -> Result<Option<u128>> {
        let Some(engine) = &mut self.engine else {
            return self.count(&root.state, depth, weight).map(Some);
        };
        let mut comparison = Comparison {
            engine,
            perft: &self.perft,
            speller: self.follower.speller(&root.line),
        };
        match comparison.run(root.line.clone(), depth)? {
            Ok(nodes) => Ok(Some(nodes)),
            Err(difference) => {
                self.out.diagnostics.found_errors();
                self.out
                    .print(&self.format.difference(&difference, self.palette))?;
                Ok(None)
            }
        }
    }
}

/// A suite of positions in which move generators often go wrong.
pub(crate) fn built_in_suite() -> QueryInput {
    QueryInput::Text {
        name: "<built-in suite>".into(),
        text: include_str!("tricky_positions.epd").into(),
    }
}

/// How the counts of a suite came out.
pub(crate) struct SuiteSummary {
    pub(crate) positions: u64,
    pub(crate) checked: u64,
    pub(crate) wrong: u64,
}

impl Counter<'_> {
    /// Checks every count. Stops where the engine first goes wrong, since one bug fails many counts.
    fn check_suite(&mut self, roots: &[PerftRoot]) -> Result<Option<SuiteSummary>> {
        let mut checked = 0;
        let mut wrong = 0;
        for root in roots {
            let fen = root.state.fen();
            for (depth, expected) in self.counts_to_check(root) {
                let Some(nodes) = self.agreed_count(root, depth, 0.0)? else {
                    self.note(root, &format!("the engine fails at depth {depth} of {fen}"));
                    return Ok(None);
                };
                checked += 1;
                wrong += u64::from(nodes != expected);
                let place = (root.file.as_str(), root.line_number);
                let row = self.format.suite_count(place, &fen, depth, expected, nodes);
                self.out.print(&row)?;
            }
            self.progress.add_fraction(1.0 / roots.len() as f64);
        }
        self.sum_up(roots.len() as u64, checked, wrong)
    }

    /// Each depth of the line up to the requested one, with the count that the suite expects.
    fn counts_to_check(&self, root: &PerftRoot) -> Vec<(u8, u128)> {
        let mut counts = expected_counts(&root.text).unwrap_or_else(|why| {
            self.out.diagnostics.found_errors();
            self.note(root, &why);
            Vec::new()
        });
        counts.retain(|&(depth, _)| depth <= self.depth);
        counts
    }

    fn note(&self, root: &PerftRoot, message: &str) {
        let line = format!("{}:{}: {message}", root.file, root.line_number);
        self.out.diagnostics.note(&line);
    }

    fn sum_up(&self, positions: u64, checked: u64, wrong: u64) -> Result<Option<SuiteSummary>> {
        let diagnostics = &self.out.diagnostics;
        if wrong > 0 {
            diagnostics.found_errors();
        }
        ensure!(
            checked > 0 || diagnostics.status() != RunStatus::Clean,
            Usage,
            "the suite has no count of depth {} or less",
            self.depth
        );
        Ok((checked > 0).then_some(SuiteSummary {
            positions,
            checked,
            wrong,
        }))
    }
}
