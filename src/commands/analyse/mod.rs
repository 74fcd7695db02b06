//! `analyse`: has engines search the chosen games or positions, and writes what they find.

mod journal;
mod output;
mod shortlist;
mod task;
mod worker;

use std::io;
use std::num::NonZero;
use std::ops::ControlFlow;

use anyhow::Result;
use serde::Serialize;

use self::output::AnalysisOutput;
use self::shortlist::Shortlist;
use self::task::Task;
use self::worker::Finished;
use super::output::GameOutput;
use crate::analysis::Effort;
use crate::analysis::engine::{EngineError, EnginePool};
use crate::cli::console::Console;
use crate::edit::Rewriter;
use crate::pipeline::{OrderedPool, Progress};
use crate::query::Job;
use crate::query::record::Record;

pub(crate) use self::journal::Journal;
pub(crate) use self::output::AnalysisFormats;

/// Reading is far quicker than any engine, so batches are small and the games that wait are few.
const BATCH_BYTES: usize = 16 << 10;

/// What the engines are asked to do. A run can be resumed only with the same.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Goal {
    #[serde(flatten)]
    pub(crate) effort: Effort,
    /// Whether games that have evaluations throughout are analysed too.
    pub(crate) again: bool,
    /// Whether puzzles are written instead of the games.
    pub(crate) puzzles: bool,
}

pub(crate) struct AnalysisRun {
    pub(crate) goal: Goal,
    pub(crate) rewriter: Rewriter,
    pub(crate) engines: EnginePool,
    pub(crate) journal: Option<Journal>,
    pub(crate) formats: AnalysisFormats,
}

impl AnalysisRun {
    pub(crate) fn run(self, mut job: Job, games: GameOutput, console: &mut Console) -> Result<()> {
        let limit = std::mem::replace(&mut job.limit, games.reading_limit());
        // Under a sort, the games within the limit are known only when all have been read.
        let shortlist = limit.filter(|_| job.limit.is_none()).map(Shortlist::new);
        job.leave_out_doubtful_encodings();
        job.refusals = self.formats.refusals();
        job.settings.reading.threads = NonZero::<usize>::MIN;
        job.settings.reading.batch_bytes = BATCH_BYTES;
        job.settings.reading.progress = Progress::default();
        let progress = console.show_progress(|| progress_bar(&job, limit));

        let mut output = AnalysisOutput::new(&self.formats, games);
        let work = |task| self.work_on(task).inspect(|_| progress.add_one());
        std::thread::scope(|scope| {
            let pool = OrderedPool::start(scope, console.threads, &work);
            let outcome = self.feed(&job, shortlist, pool, &mut output, console);
            self.engines.stop();
            outcome
        })?;

        progress.finish();
        output.finish(self.goal, console)?;
        if let Some(journal) = &self.journal {
            console.remove_after_commit(journal.path().to_owned());
        }
        Ok(())
    }

    /// Hands every task to the pool, and its result to the output.
    fn feed(
        &self,
        job: &Job,
        mut shortlist: Option<Shortlist>,
        mut pool: OrderedPool<(u64, Task), Result<Finished>>,
        output: &mut AnalysisOutput<'_>,
        console: &mut Console,
    ) -> io::Result<()> {
        let mut count = 0;
        let mut write = |result: Result<Finished>, console: &mut Console| {
            output.write(result.map_err(|error| self.explain(&error))?, console)
        };
        let mut submit = |numbered_task, console: &mut Console| -> io::Result<()> {
            pool.submit(numbered_task);
            while let Some(result) = pool.next_due() {
                write(result, console)?;
            }
            Ok(())
        };
        job.run(self, console, |batch, console| {
            for task in batch.output {
                count += 1;
                match &mut shortlist {
                    Some(shortlist) => shortlist.offer(count, task, &self.formats.arrangement),
                    None => submit((count, task), console)?,
                }
            }
            Ok(())
        })?;
        for numbered_task in shortlist.into_iter().flat_map(Shortlist::into_tasks) {
            submit(numbered_task, console)?;
        }
        // A mistyped selector must not replace hours of analysis with an empty file.
        let would_empty_file = count == 0 && self.journal.is_some() && !console.has_bad_input;
        if would_empty_file {
            return Err(io::Error::other(
                "nothing was chosen, so the output is not written",
            ));
        }
        while let Some(result) = pool.wait_for_next() {
            write(result, console)?;
        }
        Ok(())
    }

    fn explain(&self, error: &anyhow::Error) -> io::Error {
        let can_resume = self.journal.is_some() && error.is::<EngineError>();
        let hint = if can_resume {
            "; the same command with --resume goes on from here"
        } else {
            ""
        };
        io::Error::other(format!("{error:#}{hint}"))
    }
}

/// A bar for the chosen games or positions. They are counted first, unless an input can be read only once.
fn progress_bar(job: &Job, limit: Option<NonZero<u64>>) -> Progress {
    if job.origins.iter().any(|origin| origin.size().is_none()) {
        return Progress::of_count(None, "done");
    }

    let limit = limit.map_or(u64::MAX, u64::from);
    let (mut games, mut positions) = (0, 0);
    let count = |record: &Record<'_>, (games, positions): &mut (u64, u64)| {
        let chosen = record
            .game()
            .and_then(|game| job.options.selection.choose(game.checked(), game.number));
        *games += u64::from(chosen.is_some());
        *positions += u64::from(job.takes_position(record));
    };
    let counted = job.pass().run(Default::default, count, |batch| {
        games += batch.output.0;
        positions += batch.output.1;
        if games + positions >= limit {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    let total = counted.is_ok().then_some(limit.min(games + positions));
    Progress::of_count(
        total,
        if positions > games {
            "positions"
        } else {
            "games"
        },
    )
}
