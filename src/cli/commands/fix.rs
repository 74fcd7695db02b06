//! `chesstool fix`.

use anyhow::{Result, ensure};
use clap::Args;

use crate::cli::console::Console;
use crate::cli::engine_args::{JudgeArgs, check_judge};
use crate::cli::fix_modes::{CheckFiles, DiffFiles, FixMode, FixedBatch, PrintGames, ReplaceFiles};
use crate::cli::game_args::{GameArgs, Needs};
use crate::cli::global_args::OutputArgs;
use crate::cli::values::one_of;
use crate::edit::{Layout, RewriteOptions};
use crate::games::{Changes, Pass, Wanted};
use crate::lint::{Code, Codes, RuleChoice};
use crate::notation::Speller;
use crate::pipeline::{GitIgnored, Origin};
use crate::replay::Letters;

const EXAMPLES: &str = "\
A game with an error is passed through, changed only to UTF-8, and its findings go to standard error.

Examples:
  chesstool fix games.pgn > tidy.pgn
  chesstool fix --check .
  chesstool fix --keep-layout --write games.pgn
  chesstool fix --repair --write games.pgn";

/// Rewrite games as standard PGN
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct FixCommand {
    #[command(flatten)]
    output: OutputArgs,
    /// Only name the files that would change, and exit with 1 if any
    #[arg(long, conflicts_with_all = ["write", "diff", "shard"])]
    check: bool,
    /// Only show what would change, and exit with 1 if anything
    #[arg(long, conflicts_with_all = ["write", "shard"])]
    diff: bool,
    /// Replace each file with its rewritten text
    #[arg(long, conflicts_with_all = ["output", "shard"])]
    write: bool,
    /// Mend only moves, results and dates, and keep spacing, numbers and signs
    #[arg(long)]
    keep_layout: bool,
    /// Mend a broken game if one repair is clearly the best
    #[arg(long)]
    repair: bool,
    /// Also report these codes; with phantom-move, --repair takes it out
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = one_of::<Codes>(), hide_possible_values = true)]
    select: Vec<Codes>,
    /// In a directory, also take the files that git ignores
    #[arg(long)]
    no_ignore: bool,
    #[command(flatten)]
    judge: JudgeArgs,
    #[command(flatten)]
    input: GameArgs,
}

impl FixCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let needs = Needs {
            rules: self.rules(),
            judge: self.judge.judge()?,
            finds_repairs: true,
            // The flag also asks for that language in the output, so the input may be in any.
            letters_for_flag: Letters::Prefer,
            git_ignored: if self.no_ignore {
                GitIgnored::Read
            } else {
                GitIgnored::Skip
            },
            ..Needs::default()
        };
        let job = self.input.resolve(needs, console)?;
        let reads_pipe = job
            .origins
            .iter()
            .any(|origin| matches!(origin, Origin::StandardInput));
        ensure!(
            !(self.write && reads_pipe),
            "--write needs files; without it, the games go to standard output"
        );
        Console::refuse_to_append_to(&job.origins)?;
        console.open(&self.output, &job.protected())?;

        let options = RewriteOptions {
            // The configuration's language is about input. Only the flag asks for other letters in the output.
            speller: Speller::in_language(self.input.lang.unwrap_or_default()),
            layout: if self.keep_layout {
                Layout::Own
            } else {
                Layout::Standard
            },
            applies_repairs: self.repair,
            encoding_source: job.settings.encoding_source(),
            reads_back: self.write,
        };
        let mut mode = self.mode();
        let needs_old_text = mode.needs_old_text();
        let palette = console.error_palette;
        let mut file_changes = Changes::default();
        Pass::new(&job.origins, &job.settings, Wanted::Games)
            .without_rules_across_games()
            .run(
                || FixedBatch::new(options, palette, needs_old_text),
                |record, batch| batch.add(record),
                |batch| {
                    check_judge(&job.settings.judge)?;
                    file_changes.add(batch.output.rewritten.changes);
                    let delivered = mode.deliver(&batch, file_changes, console);
                    batch.output.notes.print(console);
                    console.report_failure(&batch);
                    if batch.is_last {
                        file_changes = Changes::default();
                    }
                    delivered
                },
            )?;
        Ok(())
    }

    /// A legal move is taken out only on request, whatever the configuration selects.
    fn rules(&self) -> RuleChoice {
        let mut choice = RuleChoice {
            select: self.select.clone(),
            ..RuleChoice::default()
        };
        if !choice.asks_for(Code::PhantomMove) {
            choice.ignore.push(Codes::One(Code::PhantomMove));
        }
        choice
    }

    fn mode(&self) -> Box<dyn FixMode> {
        if self.check {
            Box::new(CheckFiles)
        } else if self.diff {
            Box::new(DiffFiles::default())
        } else if self.write {
            Box::new(ReplaceFiles::default())
        } else {
            Box::new(PrintGames::default())
        }
    }
}
