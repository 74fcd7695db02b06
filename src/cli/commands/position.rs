//! `chesstool position`.

use anyhow::Result;
use clap::Args;

use crate::cli::console::Console;
use crate::cli::position_args::{PositionArgs, TextBatch};
use crate::cli::values::one_of;
use crate::report::Palette;
use crate::report::findings::FindingFormat;
use crate::report::positions::{BoardFormat, Description, MoveExplanation, Subject, push_bare_fen};

const EXAMPLES: &str = "\
Examples:
  chesstool position startpos --moves \"e4 e5 Nc3 Bb4 d3 Nf6\" --why Nd5
  chesstool position --format fen startpos moves e2e4 c7c5
  chesstool position --format svg -o board.svg \"8/8/1k6/8/8/2K5/8/R7 b - - 0 1\"";

/// The search for a mate can take seconds, so few lines make a batch and all threads get some.
const BATCH_BYTES: usize = 512;

/// Draw each position and say what holds in it
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct PositionCommand {
    /// text, svg, jsonl, or fen for the bare FEN
    #[arg(long, value_name = "NAME", default_value = "text", value_parser = one_of::<BoardFormat>())]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    format: BoardFormat,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
    /// Explain why this move is legal, or why not (exit 1)
    #[arg(long, value_name = "MOVE")]
    why: Option<String>,
    #[command(flatten)]
    input: PositionArgs,
}

impl PositionCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let palette = console.palette;
        self.input
            .print_each(BATCH_BYTES, console, |subject, batch| {
                self.add(subject, batch, palette);
            })
    }

    fn add(&self, subject: Subject<'_>, batch: &mut TextBatch, palette: Palette) {
        let word = self.why.as_deref();
        let why = word.and_then(|word| MoveExplanation::new(subject, word, self.input.language()));
        if why.as_ref().is_some_and(|why| !why.legal) {
            batch.notes.count_error();
        }

        let describe = || Description::new(subject, why.as_ref(), self.flip);
        match self.format {
            BoardFormat::Text => describe().push_text(&mut batch.text, palette),
            BoardFormat::Svg => describe().push_svg(&mut batch.text),
            BoardFormat::Jsonl => describe().push_json(&mut batch.text),
            BoardFormat::Fen => push_bare_fen(&mut batch.text, subject),
        }
        if self.format == BoardFormat::Jsonl {
            batch.notes.count(subject.findings);
        } else {
            batch
                .notes
                .report(subject.record, subject.findings, FindingFormat::Full);
        }
    }
}
