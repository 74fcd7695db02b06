//! `chesstool legal-moves`.

use anyhow::Result;
use clap::Args;

use crate::chess::{MoveList, Square, State};
use crate::cli::console::Console;
use crate::cli::position_args::{PositionArgs, TextBatch};
use crate::cli::values::one_of;
use crate::notation::Notation;
use crate::pipeline::ReadOptions;
use crate::report::findings::FindingFormat;
use crate::report::positions::{self, ListFormat, Subject};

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
    /// text or jsonl
    #[arg(long, value_name = "NAME", default_value = "text", value_parser = one_of::<ListFormat>())]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    format: ListFormat,
    /// san, uci or lan (long algebraic) [default: san]
    #[arg(long, value_name = "NAME", default_value = "san", value_parser = one_of::<Notation>())]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    notation: Notation,
    /// Print only how many there are
    #[arg(long)]
    count: bool,
    /// Only the moves of the piece on this square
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
        let batch_bytes = ReadOptions::default().batch_bytes;
        self.input
            .print_each(batch_bytes, console, |subject, batch| match self.format {
                ListFormat::Text => self.add_text(subject, batch),
                ListFormat::Jsonl => self.add_json(subject, batch),
            })
    }

    fn add_text(&self, subject: Subject<'_>, batch: &mut TextBatch) {
        match subject.state() {
            Some(state) if self.count => {
                positions::push_count(&mut batch.text, self.count_moves(state));
            }
            Some(state) => {
                let speller = self.input.speller(subject.line);
                batch.text +=
                    &positions::move_list(state, &self.moves(state), self.notation, speller);
            }
            None => {}
        }
        batch.text.push('\n');
        batch
            .notes
            .report(subject.record, subject.findings, FindingFormat::Full);
    }

    fn add_json(&self, subject: Subject<'_>, batch: &mut TextBatch) {
        let moves = subject
            .state()
            .map(|state| self.moves(state))
            .unwrap_or_default();
        subject.push_moves_as_json(&mut batch.text, &moves, self.input.speller(subject.line));
        batch.notes.count(subject.findings);
    }

    fn moves(&self, state: &State) -> MoveList {
        let mut moves = state.position.legal_moves();
        if let Some(from) = self.from {
            moves.retain(|played| played.from == from);
        }
        moves
    }

    /// Counting all moves is much quicker than listing them.
    fn count_moves(&self, state: &State) -> u32 {
        match self.from {
            Some(_) => self.moves(state).len() as u32,
            None => state.position.count_moves(),
        }
    }
}
