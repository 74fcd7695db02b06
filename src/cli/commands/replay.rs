//! `chesstool replay`.

use std::io;

use anyhow::{Result, bail};
use clap::Args;

use crate::cli::args::{Global, OutputArgs};
use crate::cli::console::{Console, Enough};
use crate::cli::game_input::{Effort, GameInput};
use crate::cli::page::{self, Page};
use crate::cli::rule_choice::RuleChoice;
use crate::cli::selectors::Selectors;
use crate::cli::values::one_of;
use crate::notation::Speller;
use crate::pipeline::{Record, Wanted};
use crate::report::findings::{Full, Short};
use crate::report::games::{Format, Rows, walkthrough};
use crate::report::{count_of, printable};

const EXAMPLES: &str = "\
Also takes the selectors of `filter`, and the rule and configuration flags of `validate`.

Examples:
  chesstool replay games.pgn
  chesstool replay --per-move --format csv -o moves.csv games.pgn
  chesstool replay --game 2 --ply 7 games.pgn";

/// Print a row for each game (result, why it ended, final position) or move
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Replay {
    /// table, csv or jsonl
    #[arg(long, value_name = "NAME", default_value = "table", value_parser = one_of::<Format>())]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    format: Format,
    #[command(flatten)]
    output: OutputArgs,
    /// The tags to show as columns, such as Event,Date
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    tags: Option<Vec<String>>,
    /// A row for each half-move, with clock and evaluation
    #[arg(long)]
    per_move: bool,
    /// Step through game N of the file
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
    /// Only the position after N half-moves
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Do not search for the slip that broke a game
    #[arg(long)]
    no_repair: bool,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    rules: RuleChoice,
    #[command(flatten)]
    input: GameInput,
    #[command(flatten)]
    selectors: Selectors,
}

/// What a batch held of what `--game` and `--ply` ask for.
#[derive(Default)]
struct Seen {
    last_game: u64,
    /// The length of the longest game that was chosen.
    most_plies: Option<usize>,
}

impl Replay {
    pub(super) fn run(&self, global: &Global, console: &mut Console) -> Result<()> {
        let mut survey = self.input.survey(
            Wanted::Games,
            self.selectors.rules(&self.rules),
            global,
            console,
        )?;
        self.effort.apply(&mut survey);
        survey.judging.suggests_repairs =
            !self.no_repair && (self.format != Format::Csv || self.per_move);
        console.open(&self.output, &survey.origins)?;

        let (language, palette, error_palette) = (
            survey.judging.letters.named(),
            console.palette,
            console.error_palette,
        );
        let shows_boards = self.format == Format::Table
            && !self.per_move
            && (self.game.is_some() || self.ply.is_some());
        let is_per_move = self.per_move || self.ply.is_some();
        let rows = Rows {
            format: self.format,
            tags: self.tags.clone(),
            is_per_move,
            only_ply: self.ply,
            language,
            palette,
        };
        let selection = self.selectors.selection();
        let render = |record: &Record<'_>, page: &mut Page<Seen>| {
            let Some(game) = record.game() else {
                return page.note(record, record.findings(), &Short(error_palette));
            };
            page.own.last_game = game.number;
            if self.game.is_some_and(|wanted| wanted != game.number)
                || !selection.takes(game.game, game.verdict)
            {
                return;
            }
            let plies = game.verdict.moves.len();
            page.own.most_plies = page.own.most_plies.max(Some(plies));
            if shows_boards {
                if self.ply.is_none_or(|ply| ply <= plies) {
                    walkthrough::push(
                        &mut page.text,
                        game,
                        self.ply,
                        Speller::in_language(language),
                        palette,
                    );
                }
                return page.note(record, record.findings(), &Full(error_palette));
            }
            rows.push(&mut page.text, game);
            // A row for programs holds its game's findings.
            match self.format != Format::Table && !is_per_move {
                true => page.count(record.findings()),
                false => page.note(record, record.findings(), &Short(error_palette)),
            }
        };

        let mut header = if shows_boards {
            String::new()
        } else {
            rows.header()
        };
        if self.format == Format::Csv {
            console.print(&std::mem::take(&mut header))?;
        }
        let (mut seen, mut named_input) = (Seen::default(), None);
        page::run(&survey, console, render, |console, chunk| {
            let Page { text, own, .. } = &chunk.output;
            let is_only_input =
                matches!(&survey.origins[..], [only] if only.name() == chunk.input.name);
            if !text.is_empty() {
                console.print(&std::mem::take(&mut header))?;
                if self.format == Format::Table
                    && !is_only_input
                    && named_input.replace(chunk.input.ordinal) != Some(chunk.input.ordinal)
                {
                    console.print(&format!("{}:\n", printable(&chunk.input.name)))?;
                }
            }
            console.print(text)?;
            seen = Seen {
                last_game: seen.last_game.max(own.last_game),
                most_plies: seen.most_plies.max(own.most_plies),
            };
            let is_done = is_only_input && self.game.is_some() && !text.is_empty();
            if is_done {
                Err(io::Error::other(Enough))
            } else {
                Ok(())
            }
        })?;

        match (self.game, self.ply, seen.most_plies) {
            (Some(game), _, None) if game > seen.last_game && survey.reading.shard.is_none() => {
                bail!(
                    "there is no game {game}: the input has {}",
                    count_of(seen.last_game, "game")
                )
            }
            (_, Some(ply), Some(most)) if ply > most => {
                bail!("there is no half-move {ply}: only {most} can be played")
            }
            _ => Ok(()),
        }
    }
}
