//! `chesstool fix`.

use anyhow::{Result, ensure};
use clap::Args;

use crate::base::Named;
use crate::cli::args::{
    GameArgs, JudgeArgs, LetterArgs, NameArgs, OutputArgs, codes, named_format,
};
use crate::cli::console::Console;
use crate::commands::output::GameFormat;
use crate::commands::{FixMode, Fixer, Layout};
use crate::edit::Rewriter;
use crate::lint::{Code, Codes, RuleChoice};
use crate::pipeline::Origin;
use crate::query::Query;

const EXAMPLES: &str = "\
A game with an error is passed through, with only its encoding and --names changed, and its findings go to standard error.

Examples:
  chesstool fix games.pgn > fixed.pgn
  chesstool fix --check .
  chesstool fix --keep-layout --write games.pgn
  chesstool fix --repair --write games.pgn";

/// Rewrite games as standard PGN
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct FixCommand {
    #[command(flatten)]
    output: OutputArgs,
    /// Only list the files that would change; exit with 1 if there are any
    #[arg(long, conflicts_with_all = ["write", "diff", "shard"])]
    check: bool,
    /// Only print a diff of the changes; exit with 1 if there are any
    #[arg(long, conflicts_with_all = ["write", "shard"])]
    diff: bool,
    /// Replace each file with its rewritten text
    #[arg(long, conflicts_with_all = ["output", "shard"])]
    write: bool,
    /// Fix only moves, results and dates; keep spacing, numbers and glyphs
    #[arg(long)]
    keep_layout: bool,
    /// Repair a game with a bad move, if one repair is clearly the best
    #[arg(long)]
    repair: bool,
    /// Also report these codes; phantom-move lets --repair remove such moves
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = codes(), hide_possible_values = true)]
    select: Vec<Codes>,
    /// In a directory, also read the files that git ignores
    #[arg(long)]
    no_ignore: bool,
    #[command(flatten)]
    judge: JudgeArgs,
    #[command(flatten)]
    names: NameArgs,
    #[command(flatten)]
    letters: LetterArgs,
    #[command(flatten)]
    input: GameArgs,
}

impl FixCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        if let Some(path) = self.output.file() {
            named_format(path, &[GameFormat::Pgn.name()])?;
        }
        let mut query = Query {
            rules: self.rules(),
            finds_repairs: true,
            // Other commands read them, since large dumps are often ignored by git.
            skips_git_ignored: !self.no_ignore,
            names: self.names.names.clone(),
            ..self.input.query()?
        };
        self.letters.apply(&mut query);
        self.judge.apply(&mut query);
        let job = console.job(&query)?;
        let mut origins = job.origins.iter();
        let reads_pipe = origins.any(|origin| matches!(origin, Origin::StandardInput));
        ensure!(
            !(self.write && reads_pipe),
            "--write needs files; without it, the games go to standard output"
        );

        console.open(self.output.file(), &job.inputs())?;

        let fixer = Fixer {
            rewriter: Rewriter {
                applies_repairs: self.repair,
                reads_back: self.write,
                ..Rewriter::default()
            },
            layout: if self.keep_layout {
                Layout::Own
            } else {
                Layout::Standard
            },
            // The configuration's language is about input. Only the flag asks for other letters in the output.
            language: self.input.lang.unwrap_or_default(),
            mode: self.mode(),
        };
        Ok(fixer.run(job, &mut console.out)?)
    }

    /// The rules to apply. A legal move is removed only on request, whatever the configuration selects.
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

    fn mode(&self) -> FixMode {
        if self.check {
            FixMode::Check
        } else if self.diff {
            FixMode::Diff
        } else if self.write {
            FixMode::Write
        } else {
            FixMode::Print
        }
    }
}
