//! `chesstool filter`.

use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};
use indicatif::HumanCount;

use crate::cli::console::Console;
use crate::cli::destination::Destination;
use crate::cli::game_args::{GameArgs, Job, Needs};
use crate::cli::global_args::OutputArgs;
use crate::cli::notes::Notes;
use crate::cli::rule_args::RuleArgs;
use crate::cli::selectors::Selectors;
use crate::games::{BatchOutput, Pass, Separator, SpareCopies, Wanted, make_rereadable};
use crate::pipeline::ScratchFile;
use crate::report::findings::FindingFormat;
use crate::report::{Body, Record};
use crate::select::Selection;
use crate::wording::count_of;

const EXAMPLES: &str = "\
Also takes the rule and configuration flags of `validate`.

Examples:
  chesstool filter --valid -o good.pgn --rest bad.pgn games.pgn
  chesstool filter --player morphy --result 1-0 games.pgn";

/// Copy the chosen games, byte for byte
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Filter {
    #[command(flatten)]
    output: OutputArgs,
    /// Write all that is not chosen to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    rest: Option<PathBuf>,
    /// Of each game's copies, choose only the fullest
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    selectors: Selectors,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    input: GameArgs,
}

/// What a worker makes of one batch.
struct SortedBatch {
    chosen: Vec<u8>,
    rest: Vec<u8>,
    counts: Counts,
    notes: Notes,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    games: u64,
    chosen: u64,
}

/// All that the workers go by.
struct Sieve {
    selection: Selection,
    spare_copies: SpareCopies,
    keeps_rest: bool,
}

/// Where the batches go.
#[derive(Default)]
struct Outputs {
    chosen_separator: Separator,
    rest: Option<Destination>,
    rest_separator: Separator,
    counts: Counts,
}

impl Filter {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let needs = Needs {
            rules: self.selectors.rules(&self.rules),
            ..Needs::default()
        };
        let mut job = self.input.resolve(needs, console)?;
        Console::refuse_to_append_to(&job.origins)?;
        console.open(&self.output, &job.protected())?;
        let mut outputs = Outputs {
            rest: self.open_rest(&job, console)?,
            ..Outputs::default()
        };

        let mut sieve = Sieve {
            selection: self.selectors.selection(),
            spare_copies: SpareCopies::default(),
            keeps_rest: self.rest.is_some(),
        };
        let mut copies_of_pipes = Vec::new();
        if self.unique {
            copy_pipes(&mut job, &mut copies_of_pipes)?;
            let first_pass = Pass::new(&job.origins, &job.settings, Wanted::Games);
            sieve.spare_copies = SpareCopies::find(first_pass, &sieve.selection)?;
            job.settings.reading.progress = console.progress_through(&job.origins);
        }

        let palette = console.error_palette;
        Pass::new(&job.origins, &job.settings, Wanted::Games).run(
            || SortedBatch {
                chosen: Vec::new(),
                rest: Vec::new(),
                counts: Counts::default(),
                notes: Notes::new(palette),
            },
            |record, batch| sieve.add(record, batch),
            |batch| outputs.write(&batch, console),
        )?;

        if let Some(rest) = outputs.rest {
            console.commit_at_end(rest);
        }
        if console.is_watched() {
            let Counts { games, chosen } = outputs.counts;
            console.note(&format!(
                "Chose {} of {}\n",
                HumanCount(chosen),
                count_of(games, "game")
            ));
        }
        Ok(())
    }

    fn open_rest(&self, job: &Job, console: &Console) -> Result<Option<Destination>> {
        let Some(path) = &self.rest else {
            return Ok(None);
        };
        ensure!(
            path.as_os_str() != "-",
            "--rest needs a file; for the other games on standard output, use --invert"
        );
        let rest = Destination::create(path, &job.protected())?;
        ensure!(
            !console.writes_to(&rest),
            "--output and --rest name the same file"
        );
        Ok(Some(rest))
    }
}

/// `--unique` reads its input twice.
fn copy_pipes(job: &mut Job, copies: &mut Vec<ScratchFile>) -> Result<()> {
    for origin in &mut job.origins {
        let name = origin.name();
        copies.extend(
            make_rereadable(origin)
                .with_context(|| format!("cannot copy {name} to a temporary file"))?,
        );
    }
    Ok(())
}

impl Sieve {
    fn add(&self, record: &Record<'_>, batch: &mut SortedBatch) {
        let is_chosen = self.chooses(record);
        if record.game().is_some() {
            batch.counts.games += 1;
            batch.counts.chosen += u64::from(is_chosen);
        } else {
            batch
                .notes
                .report(record, record.findings(), FindingFormat::Short);
        }

        if is_chosen {
            batch.chosen.extend_from_slice(record.bytes());
        } else if self.keeps_rest {
            batch.rest.extend_from_slice(record.bytes());
        }
    }

    fn chooses(&self, record: &Record<'_>) -> bool {
        match record.body {
            Body::Game(game) => {
                let is_match =
                    self.selection.matches(game.checked()) && !self.spare_copies.contains(&game);
                is_match != self.selection.is_inverted()
            }
            Body::Prose(_) => self.selection.takes_everything(),
            _ => false,
        }
    }
}

impl Outputs {
    fn write(&mut self, batch: &BatchOutput<SortedBatch>, console: &mut Console) -> io::Result<()> {
        let sorted = &batch.output;
        self.counts.games += sorted.counts.games;
        self.counts.chosen += sorted.counts.chosen;
        sorted.notes.print(console);
        console.report_failure(batch);

        if let Some(rest) = &mut self.rest {
            rest.write(self.rest_separator.before(batch.input.id, &sorted.rest))?;
            rest.write(&sorted.rest)?;
        }
        let separator = self.chosen_separator.before(batch.input.id, &sorted.chosen);
        match console
            .print_data(separator)
            .and_then(|()| console.print_data(&sorted.chosen))
        {
            // The file for the rest is still wanted whole.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.rest.is_some() => {
                Ok(())
            }
            outcome => outcome,
        }
    }
}
