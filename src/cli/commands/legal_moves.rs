//! `chesstool legal-moves`.

use anyhow::Result;
use clap::Args;

use crate::chess::{Notation, Square};
use crate::cli::args::{PositionArgs, chosen_format, one_of};
use crate::cli::console::Console;
use crate::commands::MoveListing;
use crate::report::positions::ListFormat;

const EXAMPLES: &str = "\
Each answer is one line, written as soon as its position is read. A bad FEN gets an empty line.

Examples:
  chesstool legal-moves startpos --moves \"e4 e5\" --from g1
  chesstool legal-moves --notation uci \"8/P6k/8/8/8/8/8/K7 w - - 0 1\"
  chesstool legal-moves --count --input positions.fen";

/// List the legal moves of each position
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct LegalMovesCommand {
    /// Output format: text or jsonl
    #[arg(long, value_name = "NAME", value_parser = one_of::<ListFormat>(), hide_possible_values = true)]
    format: Option<ListFormat>,
    /// Write moves in san, lan (long algebraic) or uci [default: san]
    #[arg(long, value_name = "NAME", default_value = "san", value_parser = one_of::<Notation>())]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    notation: Notation,
    /// Print only the number of legal moves
    #[arg(long)]
    count: bool,
    /// List only the moves of the piece on this square
    #[arg(long, value_name = "SQUARE", value_parser = read_square)]
    from: Option<Square>,
    #[command(flatten)]
    input: PositionArgs,
}

fn read_square(name: &str) -> Result<Square, &'static str> {
    Square::from_name(name.to_ascii_lowercase().as_bytes()).ok_or("expected a square from a1 to h8")
}

impl LegalMovesCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let listing = MoveListing {
            format: chosen_format(self.format, self.input.output.file())?
                .unwrap_or(ListFormat::Text),
            notation: self.notation,
            only_counts: self.count,
            from: self.from,
        };
        let job = console.job(&self.input.query()?)?;
        console.open(self.input.output.file(), &job.origins)?;
        Ok(listing.run(job, &self.input.follower(), &mut console.out)?)
    }
}
