//! From arguments to a survey of positions, and from each of those to the one that `--moves` leads to.

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueHint};

use super::args::{Global, OutputArgs};
use super::console::Console;
use super::game_input::{read_options, standard_input};
use super::values::one_of;
use crate::chess::State;
use crate::judge::{Finding, play_words};
use crate::notation::{Language, Speller, UciCastling};
use crate::pgn::Span;
use crate::pipeline::{Body, Origin, Record, Survey, Wanted, find_inputs};

/// A survey of lines that each hold a FEN.
pub(super) fn position_survey(
    origins: Vec<Origin>,
    global: &Global,
    console: &mut Console,
) -> Survey<'static> {
    let reading = read_options(Wanted::Positions, &origins, global, console);
    Survey::new(origins, reading)
}

/// Arguments as lines of input. The fields of a FEN that was not put in quotes are joined again.
pub(super) fn fen_arguments(arguments: &[String]) -> Result<Origin> {
    let mut lines = String::new();
    for (index, argument) in arguments.iter().enumerate() {
        if !argument.contains(' ') && argument.contains('.') && Path::new(argument).is_file() {
            bail!(
                "{argument} is a file, not a FEN; name a file of positions with `--input`, or for perft with `--suite`"
            );
        }
        ensure!(
            !argument.trim().is_empty(),
            "an argument is empty where a FEN is expected"
        );
        let is_field = argument.len() <= 4 && !argument.contains(['/', ' ']);
        lines.extend([
            if index == 0 {
                ""
            } else if is_field {
                " "
            } else {
                "\n"
            },
            argument,
        ]);
    }
    Ok(Origin::Memory(
        "<arguments>".into(),
        lines.into_bytes().into(),
    ))
}

/// How to get from a FEN to the position that is meant, and how to write its moves.
#[derive(Args)]
pub(super) struct MoveArgs {
    /// Play these moves first, in SAN or UCI: "e4 e5"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Write castling in UCI as the king taking its rook
    #[arg(long)]
    chess960: bool,
}

impl MoveArgs {
    /// The states from a FEN's to the one after the moves. A finding gets the FEN's span.
    pub(super) fn line(
        &self,
        start: State,
        language: Language,
        span: Span,
    ) -> Result<Vec<State>, Box<Finding>> {
        play_words(
            start,
            self.moves.as_deref().unwrap_or_default(),
            language,
            span,
        )
    }

    pub(super) fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    pub(super) fn speller(&self, start: &State, language: Language) -> Speller {
        Speller {
            language,
            castling: UciCastling::choose(&start.position, self.chess960),
        }
    }
}

#[derive(Args)]
pub(super) struct PositionInput {
    /// Positions, or `startpos` [default: one a line from standard input]
    #[arg(value_name = "FEN")]
    fens: Vec<String>,
    /// Read the positions from a file, one a line
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "fens")]
    input: Option<PathBuf>,
    #[command(flatten)]
    pub(super) moves: MoveArgs,
    /// Language of the piece letters, such as de, fr, ru or he
    #[arg(long, value_name = "CODE", value_parser = one_of::<Language>(), hide_possible_values = true)]
    lang: Option<Language>,
    #[command(flatten)]
    output: OutputArgs,
}

impl PositionInput {
    pub(super) fn survey(&self, global: &Global, console: &mut Console) -> Result<Survey<'static>> {
        let origins = match (&self.input, self.fens.as_slice()) {
            (Some(path), _) => {
                find_inputs(std::slice::from_ref(path), Wanted::Positions, |_| false)
            }
            (None, [only]) if only == "-" => vec![Origin::StandardInput],
            (None, []) if self.moves.has_moves() && io::stdin().is_terminal() => {
                vec![fen_arguments(&["startpos".into()])?]
            }
            (None, []) => vec![standard_input("give a FEN or `startpos`")?],
            (None, fens) => vec![fen_arguments(fens)?],
        };
        console.open(&self.output, &origins)?;
        Ok(position_survey(origins, global, console))
    }

    pub(super) fn language(&self) -> Language {
        self.lang.unwrap_or_default()
    }
}

/// The position that a line of input and `--moves` lead to.
pub(super) struct Reached<'a> {
    /// From the FEN's state to the one that is meant. It is empty if the FEN or a move is at fault.
    pub(super) line: Cow<'a, [State]>,
    pub(super) findings: Cow<'a, [Finding]>,
}

impl<'a> Reached<'a> {
    /// `None` for a record that is no position, such as the end of a damaged archive.
    #[inline(always)]
    pub(super) fn from(record: &Record<'a>, moves: &MoveArgs, language: Language) -> Option<Self> {
        let Body::Position(verdict) = record.body else {
            return None;
        };
        let mut reached = Self {
            line: verdict.state.as_slice().into(),
            findings: verdict.findings.as_slice().into(),
        };
        if let Some(start) = verdict.state.filter(|_| moves.has_moves()) {
            reached.line = moves
                .line(start, language, record.span)
                .map_err(|finding| reached.findings.to_mut().push(*finding))
                .unwrap_or_default()
                .into();
        }
        Some(reached)
    }
}
