//! `chesstool position`.

use anyhow::Result;
use clap::Args;

use crate::chess::{Bitboard, ByColor, Ending, MateSearch, SearchDepth, State};
use crate::cli::args::Global;
use crate::cli::console::Console;
use crate::cli::page::{self, Page};
use crate::cli::position_input::{PositionInput, Reached};
use crate::cli::values::one_of;
use crate::judge::{describe_move, play_word};
use crate::notation::{MoveNumber, Notation, Speller};
use crate::pipeline::Record;
use crate::report::findings::Full;
use crate::report::positions::{BoardFormat, Description, Subject, Why};
use crate::report::{Palette, View};

const EXAMPLES: &str = "\
Examples:
  chesstool position startpos --moves \"e4 e5 Nc3 Bb4 d3 Nf6\" --why Nd5
  chesstool position --format svg -o board.svg \"8/8/1k6/8/8/2K5/8/R7 b - - 0 1\"";

/// The search for a mate can take seconds, so few lines make a batch and all threads get some.
const BATCH_BYTES: usize = 512;

/// Draw each position and say what holds in it
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Position {
    /// text, svg or jsonl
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
    input: PositionInput,
}

impl Position {
    pub(super) fn run(&self, global: &Global, console: &mut Console) -> Result<()> {
        let mut survey = self.input.survey(global, console)?;
        survey.reading.batch_bytes = BATCH_BYTES;
        let (full, palette) = (Full(console.error_palette), console.palette);
        Ok(page::print(&survey, console, |record, page| {
            self.render(record, page, &full, palette)
        })?)
    }

    fn render(&self, record: &Record<'_>, page: &mut Page, full: &Full, palette: Palette) {
        let Some(Reached { line, findings }) =
            Reached::from(record, &self.input.moves, self.input.language())
        else {
            return page.note(record, record.findings(), full);
        };
        let state = line.last().copied();
        let mut mate_search = state.map(|state| MateSearch::new(state.position, SearchDepth::Full));
        let can_mate = ByColor::from_fn(|color| mate_search.as_mut()?.can_mate(color));
        let (why, marked) = self
            .why
            .as_ref()
            .zip(state)
            .map(|(word, state)| self.explain(word, &line, state, record))
            .unzip();
        page.has_errors |= why.as_ref().is_some_and(|why| !why.legal);

        let marked = marked
            .or(state.map(|state| state.position.checkers()))
            .unwrap_or_default();
        let subject = Subject {
            record,
            state,
            ending: Ending::of(&line, |color| can_mate[color]),
            findings: &findings,
        };
        let description = Description {
            subject,
            can_mate,
            why,
            view: View {
                is_flipped: self.flip,
                marked,
            },
        };
        match self.format {
            BoardFormat::Text => description.as_text(&mut page.text, palette),
            BoardFormat::Svg => description.as_svg(&mut page.text),
            BoardFormat::Jsonl => description.as_json(&mut page.text),
        }
        if self.format == BoardFormat::Jsonl {
            page.count(&findings)
        } else {
            page.note(record, &findings, full)
        }
    }

    /// The explanation, and the squares that matter to it.
    fn explain(
        &self,
        word: &str,
        line: &[State],
        state: State,
        record: &Record<'_>,
    ) -> (Why, Bitboard) {
        let language = self.input.language();
        match play_word(line, word, language, record.span) {
            Ok(played) => {
                let spelled =
                    Speller::in_language(language).spell(Notation::San, &state.position, played);
                let message = format!(
                    "{} {spelled} is legal: {}",
                    MoveNumber::next(&state),
                    describe_move(&state.position, played)
                );
                (
                    Why {
                        word: word.into(),
                        legal: true,
                        cause: None,
                        message,
                        help: Vec::new(),
                    },
                    played.from.bit() | played.to.bit(),
                )
            }
            Err(finding) => {
                let why = Why {
                    word: word.into(),
                    legal: false,
                    cause: finding.cause,
                    message: finding.message,
                    help: finding.help,
                };
                (why, finding.marked)
            }
        }
    }
}
