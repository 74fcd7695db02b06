//! From the arguments of a command that reads positions to each position that is meant.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::game::standard_input;
use super::global::OutputArgs;
use super::moves::MoveArgs;
use super::values::one_of;
use crate::chess::notation::Language;
use crate::cli::console::Console;
use crate::commands::MoveFollower;
use crate::pipeline::{GitIgnored, Origin, Walk};
use crate::query::Job;
use crate::query::pass::Wanted;

/// The length of the longest field of a FEN, apart from the board.
const MAX_FIELD_BYTES: usize = 4;

#[derive(Args)]
pub(crate) struct PositionArgs {
    /// A FEN or `startpos`, then optionally `moves e2e4 …` [default: standard input]
    #[arg(value_name = "FEN")]
    fens: Vec<String>,
    /// Read the positions from a file, one per line
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "fens")]
    input: Option<PathBuf>,
    #[command(flatten)]
    moves: MoveArgs,
    /// Language of the piece letters, such as de, fr, ru or he
    #[arg(long, value_name = "CODE", value_parser = one_of::<Language>(), hide_possible_values = true)]
    lang: Option<Language>,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

impl PositionArgs {
    /// Opens the output, and returns a job that reads the positions.
    pub(crate) fn job(&self, console: &mut Console) -> Result<Job> {
        let origins = self.origins()?;
        console.open(self.output.file(), &origins)?;
        Ok(self.moves.job(origins))
    }

    fn origins(&self) -> Result<Vec<Origin>> {
        if let Some(path) = &self.input {
            return Ok(files_of(Wanted::Positions, path));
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

    pub(crate) fn follower(&self) -> MoveFollower {
        self.moves.follower(self.lang.unwrap_or_default())
    }
}

/// The file at `path`, or the wanted files in it if it is a directory.
pub(crate) fn files_of(wanted: Wanted, path: &Path) -> Vec<Origin> {
    let walk = Walk {
        is_wanted_name: &|name| wanted.takes_file(name),
        is_excluded: Arc::new(|_| false),
        git_ignored: GitIgnored::Read,
    };
    walk.find(path)
}

pub(crate) fn start_position() -> Origin {
    typed("startpos")
}

/// Turns arguments into lines of input, or standard input for `-`. The fields of a FEN that was not put
/// in quotes are joined again.
pub(crate) fn fen_arguments(arguments: &[String]) -> Result<Origin> {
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
