//! Helpers that the tests of several modules share.

use std::num::NonZero;
use std::ops::ControlFlow;

use crate::chess::{CastlingLetters, GameState, Language, State, read_fen};
use crate::lint::{Code, Finding, RuleSet, Status, check_game};
use crate::pgn::{Parser, Text};
use crate::pipeline::{Origin, ReadOptions};
use crate::query::{Pass, PassOptions, Record, Settings, Wanted};
use crate::replay::{Replay, ReplayOptions, Replayer, is_game, parse_games, play_words};

pub(crate) fn state(fen: &str) -> State {
    read_fen(fen, CastlingLetters::Outermost)
        .unwrap_or_else(|problem| panic!("{fen}: {}", problem.message))
        .state
}

/// The states that some moves lead through from a FEN.
pub(crate) fn line(fen: &str, moves: &str) -> Vec<GameState> {
    play_words(state(fen).into(), moves, Language::English)
        .unwrap_or_else(|error| panic!("{error:?}"))
}

/// The results of checking a game, without its text.
#[derive(Debug, PartialEq)]
pub(crate) struct Checked {
    pub(crate) replay: Replay,
    pub(crate) status: Status,
    pub(crate) findings: Vec<Finding>,
    pub(crate) is_intact: bool,
}

pub(crate) fn check_all_with(
    pgn: impl AsRef<[u8]>,
    options: ReplayOptions,
    rules: &RuleSet,
) -> Vec<Checked> {
    let text = Text::new(pgn.as_ref());
    let mut parser = Parser::default();
    let mut replayer = Replayer::new(options);
    parse_games(text, &mut parser, &mut replayer, None);

    let mut all = Vec::new();
    for game in parser.parsed.games(text) {
        if is_game(&game, &mut parser.vocabulary) {
            let replay = replayer.replay(&game, &mut parser.vocabulary).clone();
            let verdict = check_game(&game, &replay, rules);
            all.push(Checked {
                replay,
                status: verdict.status,
                findings: verdict.findings,
                is_intact: verdict.is_intact,
            });
        }
    }
    all
}

/// Checks every game of a text, with the default rules and the search for repairs.
pub(crate) fn check_all(pgn: impl AsRef<[u8]>) -> Vec<Checked> {
    let options = ReplayOptions {
        finds_repairs: true,
        ..ReplayOptions::default()
    };
    check_all_with(pgn, options, &RuleSet::default())
}

/// Checks a text that holds exactly one game.
pub(crate) fn check(pgn: impl AsRef<[u8]>) -> Checked {
    let mut all = check_all(pgn);
    assert_eq!(all.len(), 1, "the number of games");
    all.remove(0)
}

pub(crate) fn codes(checked: &Checked) -> Vec<Code> {
    checked
        .findings
        .iter()
        .map(|finding| finding.code)
        .collect()
}

pub(crate) fn settings(threads: usize, batch_bytes: usize) -> Settings {
    let reading = ReadOptions {
        threads: NonZero::new(threads).unwrap(),
        batch_bytes,
        ..ReadOptions::default()
    };
    Settings {
        reading,
        ..Settings::default()
    }
}

pub(crate) fn in_memory(bytes: impl AsRef<[u8]>) -> Origin {
    Origin::Memory {
        name: "games".into(),
        bytes: bytes.as_ref().into(),
    }
}

/// The lines that `describe` makes of the records, and one for each failure to read.
pub(crate) fn describe_records(
    origins: &[Origin],
    settings: &Settings,
    describe: impl Fn(&Record<'_>, &mut Vec<String>) + Sync,
) -> Vec<String> {
    describe_any_records(origins, settings, Wanted::Games, describe)
}

pub(crate) fn describe_any_records(
    origins: &[Origin],
    settings: &Settings,
    wanted: Wanted,
    describe: impl Fn(&Record<'_>, &mut Vec<String>) + Sync,
) -> Vec<String> {
    let mut lines = Vec::new();
    let delivered = Pass::new(origins, settings, PassOptions::for_validation(wanted)).run(
        Vec::new,
        describe,
        |batch| {
            lines.extend(batch.output);
            lines.extend(batch.failure);
            ControlFlow::Continue(())
        },
    );
    delivered.unwrap();
    lines
}
