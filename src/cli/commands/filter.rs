//! `chesstool filter`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};
use indicatif::HumanCount;

use crate::arrange::{Edges, GameBatch, Item};
use crate::cli::console::Console;
use crate::cli::destination::Destination;
use crate::cli::game_args::{GameArgs, Job, Needs};
use crate::cli::game_output::{GameOutput, GameOutputArgs};
use crate::cli::notes::Notes;
use crate::cli::rule_args::RuleArgs;
use crate::cli::selectors::{Selectors, note_if_nothing_matched};
use crate::games::{Pass, SpareCopies, Wanted, make_rereadable};
use crate::pgn::{Parser, Text};
use crate::pipeline::ScratchFile;
use crate::report::findings::FindingFormat;
use crate::report::{Body, GameRecord, Record, printable};
use crate::select::Selection;
use crate::wording::count_of;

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
    /// Write all that is not chosen to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    rest: Option<PathBuf>,
    /// Of each game's copies, choose only the fullest
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    selectors: Selectors,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    input: GameArgs,
}

/// What a worker makes of one batch.
struct SiftedBatch<'a> {
    games: GameBatch<'a>,
    /// For the text between games, which most batches do not have.
    parser: Option<Parser>,
    notes: Notes,
}

/// All that the workers go by.
struct Sieve {
    selection: Selection,
    spare_copies: SpareCopies,
    keeps_rest: bool,
    /// Whether the text between games is chosen too.
    chooses_prose: bool,
}

impl FilterCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let selection = self.selectors.selection()?;
        let needs = Needs {
            rules: self.selectors.rules(&self.rules),
            ..Needs::default()
        };
        let mut job = self.input.resolve(needs, console)?;
        Console::refuse_to_append_to(&job.origins)?;
        let limit = self.selectors.limit();
        let mut output = GameOutput::open(&self.output, limit, &job.protected(), console)?;
        if let Some(rest) = self.open_rest(&job, console)? {
            output.keep_rest(rest);
        }

        let arrangement = self.output.arrangement();
        let mut sieve = Sieve {
            chooses_prose: selection.takes_everything()
                && limit.is_none()
                && arrangement.is_plain(),
            selection,
            spare_copies: SpareCopies::default(),
            keeps_rest: self.rest.is_some(),
        };
        let mut copies_of_pipes = Vec::new();
        if self.unique {
            copy_pipes(&mut job, &mut copies_of_pipes)?;
            // A game's copy may be in any shard.
            let shard = job.settings.reading.shard.take();
            let first_pass = sieve.pass(&job);
            sieve.spare_copies = SpareCopies::find(first_pass, &sieve.selection)?;
            for conflict in &sieve.spare_copies.conflicts {
                console.note(&format!("{}\n", printable(conflict)));
            }
            job.settings.reading.shard = shard;
            job.settings.reading.progress = console.progress_through(&job.origins);
        }

        let palette = console.error_palette;
        let tally = sieve.pass(&job).run_up_to(
            output.reading_limit(),
            || SiftedBatch {
                games: arrangement.new_batch(),
                parser: None,
                notes: Notes::new(palette),
            },
            |record, batch| sieve.add(record, batch),
            |batch| {
                batch.output.notes.print(console);
                console.report_failure(&batch);
                output.write(batch.input.id, &batch.output.games, console)
            },
        )?;
        output.finish(console)?;

        note_if_nothing_matched(&sieve.selection, tally, console);
        if console.is_watched() && tally.chosen > 0 {
            let chosen = tally.chosen.min(limit.map_or(u64::MAX, u64::from));
            console.note(&format!(
                "Chose {} of {}\n",
                HumanCount(chosen),
                count_of(tally.games, "game")
            ));
        }
        Ok(())
    }

    fn open_rest(&self, job: &Job, console: &Console) -> Result<Option<Destination>> {
        let Some(path) = &self.rest else {
            return Ok(None);
        };
        ensure!(
            path.as_os_str() != "-",
            "--rest needs a file; for the other games on standard output, use --invert"
        );
        let rest = Destination::create(path, &job.protected())?;
        ensure!(
            !console.writes_to(&rest),
            "--output and --rest name the same file"
        );
        Ok(Some(rest))
    }
}

/// `--unique` reads its input twice.
fn copy_pipes(job: &mut Job, copies: &mut Vec<ScratchFile>) -> Result<()> {
    for origin in &mut job.origins {
        let name = origin.name();
        copies.extend(
            make_rereadable(origin)
                .with_context(|| format!("cannot copy {name} to a temporary file"))?,
        );
    }
    Ok(())
}

impl Sieve {
    fn pass<'a>(&self, job: &'a Job) -> Pass<'a> {
        Pass::new(&job.origins, &job.settings, Wanted::Games).replaying_only_for(&self.selection)
    }

    /// Says whether the record is a chosen game.
    fn add(&self, record: &Record<'_>, batch: &mut SiftedBatch<'_>) -> bool {
        let mut is_chosen = false;
        match record.body {
            Body::Game(game) if self.chooses(&game) => {
                is_chosen = true;
                batch.games.push(Item {
                    text: record.bytes(),
                    tags: &|name| game.game.value_named(name),
                    plies: game.replay.ply_count(),
                    edges: Some(Edges::of_game(game.game)),
                });
            }
            Body::Game(GameRecord { game, .. }) | Body::Unplayed(game, _) => {
                if self.keeps_rest {
                    batch.games.push_rest(record.bytes(), Edges::of_game(game));
                }
            }
            _ => self.add_other_text(record, batch),
        }
        batch.games.end_record();
        is_chosen
    }

    fn add_other_text(&self, record: &Record<'_>, batch: &mut SiftedBatch<'_>) {
        let findings = record.findings();
        batch.notes.report(record, findings, FindingFormat::Short);

        let bytes = record.bytes();
        let is_chosen = self.chooses_prose && matches!(record.body, Body::Prose(_));
        if bytes.is_empty() || !(is_chosen || self.keeps_rest) {
            return;
        }

        let text = Text {
            bytes,
            ..record.source.text
        };
        let edges = Edges::of_other_text(text, batch.parser.get_or_insert_default());
        if is_chosen {
            batch.games.push(Item {
                text: bytes,
                tags: &|_| None,
                plies: 0,
                edges: Some(edges),
            });
        } else {
            batch.games.push_rest(bytes, edges);
        }
    }

    fn chooses(&self, game: &GameRecord<'_>) -> bool {
        let is_match = self.selection.matches(game.checked(), game.number)
            && !self.spare_copies.contains(game);
        is_match != self.selection.is_inverted()
    }
}
