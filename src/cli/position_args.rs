//! From the arguments of a command that reads positions to each position that is meant.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::console::Console;
use super::game_args::standard_input;
use super::global_args::OutputArgs;
use super::move_args::MoveArgs;
use super::notes::Notes;
use super::values::one_of;
use crate::config::Settings;
use crate::games::{Pass, Wanted};
use crate::notation::{Language, Speller};
use crate::pipeline::{GitIgnored, Origin, Progress, ReadOptions, Walk};
use crate::play::GameState;
use crate::report::Record;
use crate::report::findings::FindingFormat;
use crate::report::positions::Subject;

/// No field of a FEN but the board is longer.
const MAX_FIELD_BYTES: usize = 4;

#[derive(Args)]
pub(super) struct PositionArgs {
    /// Each a FEN or `startpos`, and perhaps `moves e2e4 …` [default: one a line from standard input]
    #[arg(value_name = "FEN")]
    fens: Vec<String>,
    /// Read the positions from a file, one a line
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "fens")]
    input: Option<PathBuf>,
    #[command(flatten)]
    moves: MoveArgs,
    /// Language of the piece letters, such as de, fr, ru or he
    #[arg(long, value_name = "CODE", value_parser = one_of::<Language>(), hide_possible_values = true)]
    lang: Option<Language>,
    #[command(flatten)]
    output: OutputArgs,
}

/// What a worker makes of one batch of positions.
pub(super) struct TextBatch {
    pub(super) text: String,
    pub(super) notes: Notes,
}

impl PositionArgs {
    /// Prints what `add` makes of each position, as soon as it can.
    pub(super) fn print_each(
        &self,
        batch_bytes: usize,
        console: &mut Console,
        add: impl Fn(Subject<'_>, &mut TextBatch) + Sync,
    ) -> Result<()> {
        let origins = self.origins()?;
        console.open(&self.output, &origins)?;

        // A bar would only be in the way of someone who types positions, or of a program that does.
        let progress = match origins[..] {
            [Origin::StandardInput] => Progress::default(),
            _ => console.progress_through(&origins),
        };
        let reading = ReadOptions {
            threads: console.threads,
            progress,
            batch_bytes,
            answers_each_line: true,
            ..ReadOptions::default()
        };
        let settings = Settings {
            reading,
            ..self.moves.settings()
        };

        let palette = console.error_palette;
        let add_record = |record: &Record<'_>, batch: &mut TextBatch| {
            if !self
                .moves
                .follow(record, self.language(), |subject| add(subject, batch))
            {
                batch
                    .notes
                    .report(record, record.findings(), FindingFormat::Full);
            }
        };
        Pass::new(&origins, &settings, Wanted::Positions).run(
            || TextBatch {
                text: String::new(),
                notes: Notes::new(palette),
            },
            add_record,
            |batch| {
                let printed = console.print(&batch.output.text);
                batch.output.notes.print(console);
                console.report_failure(&batch);
                printed
            },
        )?;
        Ok(())
    }

    fn origins(&self) -> Result<Vec<Origin>> {
        if let Some(path) = &self.input {
            return Ok(files_of_positions(path));
        }
        let origin = if !self.fens.is_empty() {
            fen_arguments(&self.fens)?
        } else if self.moves.has_moves() && io::stdin().is_terminal() {
            start_position()
        } else {
            standard_input("give a FEN or `startpos`")?
        };
        Ok(vec![origin])
    }

    pub(super) fn language(&self) -> Language {
        self.lang.unwrap_or_default()
    }

    pub(super) fn speller(&self, line: &[GameState]) -> Speller {
        self.moves.speller(line, self.language())
    }
}

/// A file, or those in a directory.
pub(super) fn files_of_positions(path: &Path) -> Vec<Origin> {
    let walk = Walk {
        is_wanted_name: &|name| Wanted::Positions.takes_file(name),
        is_excluded: Arc::new(|_| false),
        git_ignored: GitIgnored::Read,
    };
    walk.find(&[path.to_owned()])
}

pub(super) fn start_position() -> Origin {
    typed("startpos")
}

/// Arguments as lines of input, or standard input for `-`. The fields of a FEN that was not put in
/// quotes are joined again.
pub(super) fn fen_arguments(arguments: &[String]) -> Result<Origin> {
    if arguments == ["-"] {
        return Ok(Origin::StandardInput);
    }

    let mut lines = String::new();
    for argument in arguments {
        let looks_like_path = argument.contains('.') && !argument.contains(' ');
        ensure!(
            !(looks_like_path && Path::new(argument).is_file()),
            "{argument} is a file, not a FEN; name a file of positions with `--input`, or for perft with `--suite`"
        );
        ensure!(
            !argument.trim().is_empty(),
            "an argument is empty where a FEN is expected"
        );

        if !lines.is_empty() {
            lines.push(if continues_line(&lines, argument) {
                ' '
            } else {
                '\n'
            });
        }
        lines.push_str(argument);
    }
    Ok(typed(&lines))
}

/// Whether an argument is a field of the FEN before it, or one of the moves after that.
fn continues_line(lines: &str, argument: &str) -> bool {
    if argument.contains('/') || argument.starts_with("startpos") {
        return false;
    }
    let last_line = lines.rsplit('\n').next().unwrap_or_default();
    let is_among_moves = last_line
        .split(' ')
        .chain(argument.split(' '))
        .any(|word| word == "moves");
    is_among_moves || (argument.len() <= MAX_FIELD_BYTES && !argument.contains(' '))
}

fn typed(lines: &str) -> Origin {
    Origin::Memory {
        name: "<arguments>".into(),
        bytes: lines.as_bytes().into(),
    }
}
