//! From the arguments of a command that reads positions to each position that is meant.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::game::standard_input;
use super::global::OutputArgs;
use super::values::one_of;
use crate::chess::{Language, Variant};
use crate::commands::MoveFollower;
use crate::query::{Query, QueryInput, Wanted};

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
    pub(crate) fn query(&self) -> Result<Query> {
        let input = if let Some(path) = &self.input {
            QueryInput::Path(path.clone())
        } else if !self.fens.is_empty() {
            fen_arguments(&self.fens)?
        } else if self.moves.has_moves() && io::stdin().is_terminal() {
            start_position()
        } else {
            standard_input("give a FEN or `startpos`")?
        };
        Ok(self.moves.query(input))
    }

    pub(crate) fn follower(&self) -> MoveFollower {
        self.moves.follower(self.lang.unwrap_or_default())
    }
}

#[derive(Args)]
pub(crate) struct MoveArgs {
    /// Play these moves first, in SAN or UCI: "e4 e5"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Write castling in UCI as the king taking its rook
    #[arg(long)]
    chess960: bool,
    /// Play by the rules of a Lichess variant, such as crazyhouse
    #[arg(long, value_name = "NAME", value_parser = one_of::<Variant>(), hide_possible_values = true)]
    pub(crate) variant: Option<Variant>,
}

impl MoveArgs {
    pub(crate) fn follower(&self, language: Language) -> MoveFollower {
        MoveFollower {
            moves: self.moves.clone(),
            language,
            is_chess960: self.chess960,
        }
    }

    /// A query for the positions of this input.
    pub(crate) fn query(&self, input: QueryInput) -> Query {
        Query {
            inputs: vec![input],
            wanted: Wanted::Positions,
            variant: self.variant,
            ..Query::default()
        }
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.moves.is_some()
    }
}

pub(crate) fn start_position() -> QueryInput {
    typed("startpos")
}

/// Turns arguments into lines of input, or standard input for `-`. The fields of a FEN that was not put
/// in quotes are joined again.
pub(crate) fn fen_arguments(arguments: &[String]) -> Result<QueryInput> {
    if arguments == ["-"] {
        return Ok(QueryInput::Path("-".into()));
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
            let is_same_line = continues_line(&lines, argument);
            lines.push(if is_same_line { ' ' } else { '\n' });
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
    let mut words = last_line.split(' ').chain(argument.split(' '));
    let is_among_moves = words.any(|word| word == "moves");
    is_among_moves || (argument.len() <= MAX_FIELD_BYTES && !argument.contains(' '))
}

fn typed(lines: &str) -> QueryInput {
    QueryInput::Text {
        name: "<arguments>".into(),
        text: lines.into(),
    }
}
