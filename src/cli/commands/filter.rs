//! `chesstool filter`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::cli::args::{GameArgs, GameOutputArgs, Needs, RuleArgs, Selectors, named_format};
use crate::commands::filter_games;
use crate::console::Console;
use crate::names::Named;
use crate::report::games::GameFormat;

const EXAMPLES: &str = "\
Also takes the input, rule and configuration flags of `validate`.

Examples:
  chesstool filter --valid -o good.pgn --rest bad.pgn games.pgn
  chesstool filter --player morphy --result 1-0 games.pgn
  chesstool filter --material KRPvKR --either-colour --for 6 games.pgn
  chesstool filter --sort Date,Round --split 'out/{year}.pgn.zst' games.pgn";

/// Copy the chosen games, byte for byte
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct FilterCommand {
    #[command(flatten)]
    output: GameOutputArgs,
    /// Write everything that is not chosen to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    rest: Option<PathBuf>,
    /// Leave out duplicate games, keeping the most complete copy
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    selectors: Selectors,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    input: GameArgs,
}

impl FilterCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        for path in self
            .output
            .named_file()
            .into_iter()
            .chain(self.rest.as_deref())
        {
            named_format(path, &[GameFormat::Pgn.name()])?;
        }
        let job = self
            .selectors
            .job(&self.input, &self.rules, Needs::default(), console)?;
        let mut output = self.output.open(&job, console)?;
        if let Some(path) = &self.rest {
            // The reader of the output may go, and the file must still be completed.
            console.outlast_reader();
            output.keep_rest(console.open_other("--rest", path, &job.inputs())?);
        }
        filter_games(job, self.output.arrangement(), self.unique, output, console)
    }
}
