//! `chesstool position`.

use anyhow::Result;
use clap::Args;

use crate::cli::args::{PositionArgs, TablebaseArgs, chosen_format, one_of};
use crate::cli::console::Console;
use crate::commands::BoardDisplay;
use crate::report::positions::BoardFormat;

const EXAMPLES: &str = "\
Examples:
  chesstool position startpos --moves \"e4 e5 Nc3 Bb4 d3 Nf6\" --why Nd5
  chesstool position --format fen startpos moves e2e4 c7c5
  chesstool position --format svg -o board.svg \"8/8/1k6/8/8/2K5/8/R7 b - - 0 1\"";

/// Draw each position and describe its state, such as check or mate
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct PositionCommand {
    /// Output format: text, svg, jsonl, or fen for the bare FEN
    #[arg(long, value_name = "NAME", value_parser = one_of::<BoardFormat>(), hide_possible_values = true)]
    format: Option<BoardFormat>,
    /// Draw the board with Black at the bottom
    #[arg(long)]
    flip: bool,
    /// Explain whether this move is legal; exit with 1 if it is not
    #[arg(long, value_name = "MOVE")]
    why: Option<String>,

    #[command(flatten)]
    tablebases: TablebaseArgs,
    #[command(flatten)]
    input: PositionArgs,
}

impl PositionCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let format = chosen_format(self.format, self.input.output.file())?;
        let mut query = self.input.query()?;
        self.tablebases.apply(&mut query);
        let job = console.job(&query)?;
        console.open(self.input.output.file(), &job.origins)?;
        let display = BoardDisplay {
            format: format.unwrap_or(BoardFormat::Text),
            is_flipped: self.flip,
            why: self.why.clone(),
            tablebases: job.settings.judge.tablebases.clone(),
            palette: console.palette,
        };
        Ok(display.run(job, &self.input.follower(), &mut console.out)?)
    }
}
