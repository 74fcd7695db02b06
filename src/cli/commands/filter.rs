//! `chesstool filter`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};
use rustc_hash::FxHashSet;
use tempfile::{NamedTempFile, TempPath};

use crate::cli::args::{Global, OutputArgs};
use crate::cli::console::{Console, Destination};
use crate::cli::game_input::GameInput;
use crate::cli::joiner::Joiner;
use crate::cli::page::{self, Page};
use crate::cli::rule_choice::RuleChoice;
use crate::cli::selectors::Selectors;
use crate::judge::{Duplicates, Fingerprint};
use crate::pipeline::{Body, GameRecord, Origin, Progress, Record, Survey, Wanted};
use crate::report::count_of;
use crate::report::findings::Short;
use crate::select::Selection;

const EXAMPLES: &str = "\
Also takes the rule and configuration flags of `validate`.

Examples:
  chesstool filter --valid -o good.pgn --rest bad.pgn games.pgn
  chesstool filter --player morphy --result 1-0 games.pgn";

/// Copy the chosen games, byte for byte
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Filter {
    #[command(flatten)]
    output: OutputArgs,
    /// Write all that is not chosen to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    rest: Option<PathBuf>,
    /// Of each game's copies, choose only the fullest
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    selectors: Selectors,
    #[command(flatten)]
    rules: RuleChoice,
    #[command(flatten)]
    input: GameInput,
}

/// The ordinal of a game's input, and its number there.
type GameId = (u64, u64);

fn id(record: GameRecord<'_>) -> GameId {
    (record.source.input.ordinal, record.number)
}

#[derive(Default)]
struct Sorted {
    chosen: Vec<u8>,
    rest: Vec<u8>,
    games: u64,
    chosen_games: u64,
}

impl Filter {
    pub(super) fn run(&self, global: &Global, console: &mut Console) -> Result<()> {
        let mut survey = self.input.survey(
            Wanted::Games,
            self.selectors.rules(&self.rules),
            global,
            console,
        )?;
        let mut rest = self.open_outputs(&survey.origins, console)?;
        let selection = self.selectors.selection();
        let _copies = if self.unique {
            make_rereadable(&mut survey.origins)?
        } else {
            Vec::new()
        };
        let duplicates = if self.unique {
            find_duplicates(&survey, &selection)?
        } else {
            FxHashSet::default()
        };
        if self.unique {
            survey.reading.progress = console
                .progress(|| Progress::of_bytes(survey.origins.iter().map(Origin::size).sum()));
        }

        let (short, has_rest) = (Short(console.error_palette), rest.is_some());
        let render = |record: &Record<'_>, page: &mut Page<Sorted>| {
            let is_chosen = match record.body {
                Body::Game(game) => {
                    let is_match = selection.matches(game.game, game.verdict)
                        && !duplicates.contains(&id(game));
                    let is_chosen = is_match != selection.is_inverted();
                    page.own.games += 1;
                    page.own.chosen_games += u64::from(is_chosen);
                    is_chosen
                }
                body => {
                    page.note(record, record.findings(), &short);
                    selection.takes_everything() && matches!(body, Body::Prose(_))
                }
            };
            if is_chosen {
                page.own.chosen.extend_from_slice(record.bytes());
            } else if has_rest {
                page.own.rest.extend_from_slice(record.bytes());
            }
        };

        let (mut joiners, mut games, mut chosen_games) =
            ([Joiner::default(), Joiner::default()], 0, 0);
        page::run(&survey, console, render, |console, chunk| {
            let sorted = &chunk.output.own;
            (games, chosen_games) = (games + sorted.games, chosen_games + sorted.chosen_games);
            if let Some(rest) = &mut rest {
                rest.write(&joiners[1].join(&chunk.input, &sorted.rest))?;
            }
            match console.print_data(&joiners[0].join(&chunk.input, &sorted.chosen)) {
                // The file for the rest is still wanted whole.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe && has_rest => Ok(()),
                outcome => outcome,
            }
        })?;
        if console.is_watched() {
            console.note(&format!(
                "Chose {} of {}\n",
                indicatif::HumanCount(chosen_games),
                count_of(games, "game")
            ));
        }
        Ok(())
    }

    /// Checks both outputs before it touches either.
    fn open_outputs(
        &self,
        inputs: &[Origin],
        console: &mut Console,
    ) -> Result<Option<Destination>> {
        Console::refuse_to_append_to(inputs)?;
        let Some(rest) = &self.rest else {
            return console.open(&self.output, inputs).map(|()| None);
        };
        ensure!(
            rest.as_os_str() != "-",
            "--rest needs a file; for the other games on standard output, use --invert"
        );
        Destination::check(rest, inputs)?;
        let is_rest = |output: &PathBuf| {
            output == rest
                || output.is_file() && same_file::is_same_file(output, rest).unwrap_or(false)
        };
        let must_differ = || {
            ensure!(
                !self.output.output.as_ref().is_some_and(is_rest),
                "--output and --rest name the same file"
            );
            Ok(())
        };
        must_differ()?;
        console.open(&self.output, inputs)?;
        // Two paths to a new file prove to be the same only once it exists.
        must_differ()?;
        Destination::create(rest, inputs).map(Some)
    }
}

/// The fullest copy of a game may come last, so `--unique` reads twice. Pipes go to temporary files for that.
fn make_rereadable(origins: &mut [Origin]) -> Result<Vec<TempPath>> {
    let mut copies = Vec::new();
    for origin in origins {
        let mut source: Box<dyn io::Read> = match origin {
            Origin::StandardInput => Box::new(io::stdin()),
            Origin::File(path) if path.exists() && !path.is_file() => {
                Box::new(std::fs::File::open(path)?)
            }
            _ => continue,
        };
        let copy = NamedTempFile::new().and_then(|mut copy| {
            io::copy(&mut source, &mut copy)
                .and_then(|_| copy.flush())
                .map(|()| copy)
        });
        let copy = copy
            .with_context(|| format!("cannot copy {} to a temporary file", origin.name()))?
            .into_temp_path();
        *origin = Origin::Copy(origin.name(), copy.to_path_buf());
        copies.push(copy);
    }
    Ok(copies)
}

/// Among the games that the selectors match, those that have a copy which is fuller, or as full and earlier.
fn find_duplicates(survey: &Survey<'_>, selection: &Selection) -> Result<FxHashSet<GameId>> {
    let render = |record: &Record<'_>, prints: &mut Vec<(GameId, Fingerprint)>| {
        if let Some(game) = record
            .game()
            .filter(|game| selection.matches(game.game, game.verdict))
        {
            prints.extend(Fingerprint::of(game.game, game.verdict).map(|print| (id(game), print)));
        }
    };
    let (mut seen, mut duplicates) = (Duplicates::default(), FxHashSet::default());
    survey.run(render, |chunk| {
        for (game, print) in chunk.output {
            duplicates.extend(
                seen.admit(print, game)
                    .map(|twin| if twin.is_shorter { twin.place } else { game }),
            );
        }
        Ok(())
    })?;
    Ok(duplicates)
}
