//! `chesstool filter`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::base::{HumanCount, count_of};
use crate::cli::args::{
    GameArgs, GameOutputArgs, RuleArgs, SelectorArgs, check_use_of_book, named_format,
};
use crate::cli::console::Console;
use crate::commands::filter_games;
use crate::query::{Refusals, Wanted};
use crate::report::summary;

const EXAMPLES: &str = "\
Also takes the input, rule and configuration flags of `validate`.

Examples:
  chesstool filter --valid -o good.pgn --rest bad.pgn games.pgn
  chesstool filter --player morphy --result 1-0 games.pgn
  chesstool filter --material KRPvKR --either-colour --for 6 games.pgn
  chesstool filter --sort Date,Round --split 'out/{year}.pgn.zst' games.pgn";

/// Copy the chosen games or positions, byte for byte
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct FilterCommand {
    #[command(flatten)]
    output: GameOutputArgs,
    /// Write everything that is not chosen to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    rest: Option<PathBuf>,
    /// Only the games that this file or folder has no duplicate of
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    not_in: Option<PathBuf>,

    /// Only the games that a CSV lists in its columns file and game
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    games: Option<PathBuf>,

    #[command(flatten)]
    selectors: SelectorArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    input: GameArgs,
}

impl FilterCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let refusals = self.refusals()?;
        let mut query = self.selectors.query(&self.input, &self.rules)?;
        query.wanted = Wanted::GamesOrNamedPositions;
        query.not_in.clone_from(&self.not_in);
        query.games.clone_from(&self.games);
        check_use_of_book(&query, None)?;
        let mut job = console.job(&query)?;
        job.refusals = refusals;

        let mut output = self.output.open(&job, None, console)?;
        if let Some(path) = &self.rest {
            // The reader of the output may go, and the file must still be completed.
            console.out.outlast_reader();
            output.keep_rest(console.out.open_other("--rest", path, &job.inputs())?);
        }
        let arrangement = self.output.arrangement();
        let filtered = filter_games(job, arrangement, output, &mut console.out)?;

        if let Some(counts) = filtered.known {
            console.advise(&summary::known_games(counts));
            // In an archive, a file with no games would be an error in every later run.
            if filtered.chosen == 0
                && let Some(name) = console.out.abandon_new_file()
            {
                console.advise(&format!("did not make {name}, as it would be empty"));
            }
        }
        if console.errors.is_watched() && filtered.chosen > 0 {
            let (read, thing) = filtered.read;
            let chosen = HumanCount(filtered.chosen);
            console.advise(&format!("Chose {chosen} of {}", count_of(read, thing)));
        }
        Ok(())
    }

    /// Lines and games are copied as they are, so the names of the outputs must fit them.
    fn refusals(&self) -> Result<Refusals> {
        let mut refusals = Refusals {
            refuses_mixture: true,
            ..Refusals::default()
        };
        let paths = [self.output.named_file(), self.rest.as_deref()];
        for path in paths.into_iter().flatten() {
            match named_format(path, &["pgn", "fen", "epd"])? {
                Some("pgn") => {
                    refusals.positions =
                        Some("an output is named like PGN; `chesstool convert` writes that");
                }
                Some(_) => {
                    refusals.games = Some(
                        "an output is named like FEN or EPD; `chesstool convert` writes those",
                    );
                }
                None => {}
            }
        }
        Ok(refusals)
    }
}
