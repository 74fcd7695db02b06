//! What the tests of several modules share.

use std::num::NonZero;

use fastrand::Rng;

use crate::chess::{Move, State};
use crate::judge::{Code, Options, Referee, Rules, Verdict, play_words};
use crate::notation::{CastlingLetters, Language, MoveNumber, read_fen, san};
use crate::pgn::{CodePage, Parser, Span, Text};
use crate::pipeline::{Origin, ReadOptions, Survey, Wanted};

pub(crate) fn state(fen: &str) -> State {
    read_fen(fen, CastlingLetters::Outermost)
        .unwrap_or_else(|problem| panic!("{fen}: {}", problem.message))
        .state
}

/// The states that some moves lead through from a FEN.
pub(crate) fn line(fen: &str, moves: &str) -> Vec<State> {
    play_words(state(fen), moves, Language::English, Span::default())
        .unwrap_or_else(|finding| panic!("{}", finding.message))
}

pub(crate) fn text(bytes: &[u8]) -> Text<'_> {
    Text {
        bytes,
        code_page: CodePage::default(),
    }
}

pub(crate) fn verdicts_with(
    pgn: impl AsRef<[u8]>,
    options: Options,
    rules: &Rules,
) -> Vec<Verdict> {
    let (text, mut parser, mut referee) =
        (text(pgn.as_ref()), Parser::default(), Referee::new(options));
    parser.parse(text);
    let Parser {
        parsed, vocabulary, ..
    } = &mut parser;
    parsed
        .games(text)
        .filter_map(|game| {
            Referee::is_game(&game, vocabulary).then(|| referee.judge(&game, vocabulary, rules))
        })
        .collect()
}

pub(crate) fn verdicts(pgn: impl AsRef<[u8]>) -> Vec<Verdict> {
    verdicts_with(pgn, Options::default(), &Rules::default())
}

/// The verdict on a text of exactly one game.
pub(crate) fn verdict(pgn: impl AsRef<[u8]>) -> Verdict {
    let [verdict] = verdicts(pgn)
        .try_into()
        .unwrap_or_else(|all: Vec<_>| panic!("{} games, not one", all.len()));
    verdict
}

pub(crate) fn codes(verdict: &Verdict) -> Vec<Code> {
    verdict
        .findings
        .iter()
        .map(|finding| finding.code)
        .collect()
}

/// A survey of games with the default rules.
pub(crate) fn survey(origins: Vec<Origin>, threads: usize, batch_bytes: usize) -> Survey<'static> {
    Survey::new(
        origins,
        ReadOptions {
            batch_bytes,
            ..ReadOptions::new(Wanted::Games, NonZero::new(threads).unwrap())
        },
    )
}

pub(crate) fn in_memory(bytes: impl AsRef<[u8]>) -> Origin {
    Origin::Memory("games".into(), bytes.as_ref().into())
}

/// Each move with the state before it. Castling, promotion and en passant are favoured, being rare.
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

/// Tidy games between a few players, with clocks, variations and now and then an illegal move.
pub(crate) fn random_archive(seed: u64, games: usize) -> Vec<String> {
    let mut rng = Rng::with_seed(seed);
    let game = |_| {
        let (result, length) = (
            rng.choice(["1-0", "0-1", "1/2-1/2", "*"]).unwrap(),
            rng.usize(..70),
        );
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
        let mut text: String = tags
            .iter()
            .map(|(name, value)| format!("[{name} \"{value}\"]\n"))
            .collect::<String>()
            + "\n";
        for (ply, (before, played)) in random_moves(&mut rng, State::START, length)
            .into_iter()
            .enumerate()
        {
            let (number, spelled) = (MoveNumber::next(&before), san(&before.position, played));
            text += &match rng.u16(..400) {
                0 => format!("{number} Ke9"),
                1 => format!("{number} Qa1xh8"),
                2..20 => format!(
                    "{number} {spelled} ({number} {} $2)",
                    san(&before.position, before.position.legal_moves()[0])
                ),
                20..80 => format!("{number} {spelled} {{ [%clk 0:0{}:00] }}", ply % 10),
                _ => format!("{number} {spelled}"),
            };
            text.push(if ply % 6 == 5 { '\n' } else { ' ' });
        }
        text + result + "\n\n"
    };
    (0..games).map(game).collect()
}

/// Property tests start from a fixed seed, so a failure is the same everywhere.
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1851);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
