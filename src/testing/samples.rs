//! Helpers that the tests of several modules share.

use std::num::NonZero;
use std::ops::ControlFlow;

use fastrand::Rng;

use crate::chess::{CastlingLetters, GameState, Language, Move, State, read_fen, san};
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

/// Up to `most` random moves, each with the state before it. Castling, promotion and en passant are favoured.
pub(crate) fn random_moves(rng: &mut Rng, mut state: State, most: usize) -> Vec<(State, Move)> {
    let mut moves = Vec::new();
    while moves.len() < most {
        let legal = state.position.legal_moves();
        let special = legal
            .iter()
            .filter(|played| played.kind != crate::chess::MoveKind::Normal);
        let favourite = rng
            .choice(special.collect::<Vec<_>>())
            .filter(|_| rng.bool());
        let Some(&played) = favourite.or_else(|| rng.choice(&legal)) else {
            break;
        };
        moves.push((state, played));
        state = state.play(played);
    }
    moves
}

pub(crate) fn random_chess960_start(rng: &mut Rng) -> State {
    let mut rank = *b"rnbqkbnr";
    loop {
        rng.shuffle(&mut rank);
        let files = |letter| {
            rank.iter()
                .enumerate()
                .filter(move |&(_, &piece)| piece == letter)
                .map(|(file, _)| file)
        };
        let (rooks, king): (Vec<usize>, usize) = (files(b'r').collect(), files(b'k').sum());
        if files(b'b').sum::<usize>() % 2 == 1 && rooks[0] < king && king < rooks[1] {
            let black = str::from_utf8(&rank).unwrap();
            return state(&format!(
                "{black}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1",
                black.to_uppercase()
            ));
        }
    }
}

/// Random games between a few players, with clocks, variations and now and then an illegal move.
pub(crate) fn random_archive(seed: u64, games: usize) -> Vec<String> {
    let mut rng = Rng::with_seed(seed);
    (0..games).map(|_| random_game(&mut rng)).collect()
}

fn random_game(rng: &mut Rng) -> String {
    let result = rng.choice(["1-0", "0-1", "1/2-1/2", "*"]).unwrap();
    let length = rng.usize(..70);
    let mut text = random_tags(rng, result) + "\n";
    for (ply, (before, played)) in random_moves(rng, State::START, length)
        .into_iter()
        .enumerate()
    {
        let number = GameState::from(before).move_number();
        let word = san(&before.position, played);
        let other_word = san(&before.position, before.position.legal_moves()[0]);
        text += &match rng.u16(..400) {
            0 => format!("{number} Ke9"),
            1 => format!("{number} Qa1xh8"),
            2..20 => format!("{number} {word} ({number} {other_word} $2)"),
            20..80 => format!("{number} {word} {{ [%clk 0:0{}:00] }}", ply % 10),
            _ => format!("{number} {word}"),
        };
        text.push(if ply % 6 == 5 { '\n' } else { ' ' });
    }
    text + result + "\n\n"
}

fn random_tags(rng: &mut Rng, result: &str) -> String {
    let tags = [
        ("Event", format!("Cup {}", rng.u8(..3))),
        (
            "Date",
            format!("202{}.0{}.1{}", rng.u8(..3), rng.u8(1..9), rng.u8(..9)),
        ),
        ("Round", rng.u8(1..9).to_string()),
        ("White", format!("Player {}", rng.u8(..9))),
        ("Black", format!("Player {}", rng.u8(..9))),
        ("Result", result.to_owned()),
        ("WhiteElo", rng.u32(1000..2800).to_string()),
        ("BlackElo", rng.u32(1000..2800).to_string()),
        ("ECO", format!("B0{}", rng.u8(..4))),
    ];
    tags.map(|(name, value)| format!("[{name} \"{value}\"]\n"))
        .concat()
}

/// A configuration for property tests with a fixed seed, so that a failure is the same everywhere.
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1851);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
