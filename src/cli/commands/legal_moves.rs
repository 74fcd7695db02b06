//! `chesstool legal-moves`.

use anyhow::Result;
use clap::Args;

use crate::chess::{Ending, Square};
use crate::cli::args::Global;
use crate::cli::console::Console;
use crate::cli::page::{self, Page};
use crate::cli::position_input::{PositionInput, Reached};
use crate::cli::values::one_of;
use crate::notation::Notation;
use crate::pipeline::Record;
use crate::report::findings::Full;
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
pub(in crate::cli) struct LegalMoves {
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
    input: PositionInput,
}

fn read_square(name: &str) -> Result<Square, &'static str> {
    Square::from_name(name.to_ascii_lowercase().as_bytes()).ok_or("expected a square from a1 to h8")
}

impl LegalMoves {
    pub(super) fn run(&self, global: &Global, console: &mut Console) -> Result<()> {
        let survey = self.input.survey(global, console)?;
        let full = Full(console.error_palette);
        Ok(page::print(&survey, console, |record, page| {
            self.render(record, page, &full)
        })?)
    }

    fn render(&self, record: &Record<'_>, page: &mut Page, full: &Full) {
        let language = self.input.language();
        let Some(Reached { line, findings }) = Reached::from(record, &self.input.moves, language)
        else {
            return page.note(record, record.findings(), full);
        };
        let moves = || {
            let mut moves = line
                .last()
                .map(|state| state.position.legal_moves())
                .unwrap_or_default();
            moves.retain(|played| self.from.is_none_or(|from| from == played.from));
            moves
        };
        let speller = || {
            line.first()
                .map(|start| self.input.moves.speller(start, language))
                .unwrap_or_default()
        };
        if self.format == ListFormat::Jsonl {
            let subject = Subject {
                record,
                state: line.last().copied(),
                ending: Ending::quick(&line),
                findings: &findings,
            };
            subject.moves_as_json(&mut page.text, &moves(), speller());
            return page.count(&findings);
        }
        match line.last() {
            Some(state) if self.count && self.from.is_none() => {
                positions::count(&mut page.text, state.position.count_moves());
            }
            Some(_) if self.count => positions::count(&mut page.text, moves().len() as u32),
            Some(state) => {
                positions::move_list(&mut page.text, state, &moves(), self.notation, speller())
            }
            None => {}
        }
        page.text.push('\n');
        page.note(record, &findings, full);
    }
}
