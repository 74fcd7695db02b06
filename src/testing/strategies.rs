//! Random positions, moves and games for property tests. Each shrinks towards a shorter and plainer one.

use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::samples::state;
use crate::chess::{GameState, Move, MoveKind, State, san};

/// A configuration for property tests with a fixed seed, so that a failure is the same everywhere.
pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1851),
        failure_persistence: None,
        max_shrink_iters: 5000,
        ..Config::default()
    }
}

/// One value of a strategy, which is always the same for a seed.
pub(crate) fn sample<T>(strategy: impl Strategy<Value = T>, seed: u64) -> T {
    let mut runner = TestRunner::new(Config {
        rng_seed: RngSeed::Fixed(seed),
        ..seeded(1)
    });
    strategy.new_tree(&mut runner).unwrap().current()
}

/// Picks a move in any position. Castling, promotion and en passant are favoured.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveChoice {
    prefers_special: bool,
    index: Index,
}

pub(crate) fn move_choice() -> impl Strategy<Value = MoveChoice> {
    any::<(bool, Index)>().prop_map(|(prefers_special, index)| MoveChoice {
        prefers_special,
        index,
    })
}

impl MoveChoice {
    fn pick(self, state: &State) -> Option<Move> {
        let mut moves = state.position.legal_moves().to_vec();
        let is_special = |played: &Move| played.kind != MoveKind::Normal;
        if self.prefers_special && moves.iter().any(is_special) {
            moves.retain(is_special);
        }
        (!moves.is_empty()).then(|| *self.index.get(&moves))
    }
}

/// Plays each choice until the game is over. Returns each move with the state before it, and what came with its choice.
pub(crate) fn play_choices<T>(
    mut state: State,
    choices: impl IntoIterator<Item = (MoveChoice, T)>,
) -> impl Iterator<Item = (State, Move, T)> {
    choices.into_iter().map_while(move |(choice, extra)| {
        let before = state;
        let played = choice.pick(&before)?;
        state = before.play(played);
        Some((before, played, extra))
    })
}

pub(crate) fn chess960_start() -> impl Strategy<Value = State> {
    let shuffled = Just(*b"rnbqkbnr").prop_shuffle();
    shuffled.prop_filter_map("no start of Chess960", |rank| {
        let files = |letter| (0..8).filter(move |&file| rank[file] == letter);
        let rooks: Vec<usize> = files(b'r').collect();
        let has_king_between = files(b'k').all(|king| rooks[0] < king && king < rooks[1]);
        let has_both_bishops = files(b'b').sum::<usize>() % 2 == 1;
        let black = str::from_utf8(&rank).unwrap();
        let white = black.to_uppercase();
        let fen = format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq - 0 1");
        (has_king_between && has_both_bishops).then(|| state(&fen))
    })
}

/// Games between a few players, with clocks, variations and now and then an illegal move.
pub(crate) fn archive(games: RangeInclusive<usize>) -> impl Strategy<Value = Vec<String>> {
    vec(game(), games)
}

/// An archive of so many games, which is always the same for a seed.
pub(crate) fn random_archive(seed: u64, games: usize) -> Vec<String> {
    sample(archive(games..=games), seed)
}

fn game() -> impl Strategy<Value = String> {
    let results = select(&["*", "1-0", "0-1", "1/2-1/2"][..]);
    let plies = vec((move_choice(), 0..400u16), 0..70);
    (tags(), results, plies).prop_map(|(tags, result, plies)| {
        let mut text = format!("{tags}[Result \"{result}\"]\n\n");
        for (ply, (before, played, form)) in play_choices(State::START, plies).enumerate() {
            let number = GameState::from(before).move_number();
            let word = san(&before.position, played);
            let other_word = san(&before.position, before.position.legal_moves()[0]);
            text += &match form {
                0..320 => format!("{number} {word}"),
                320..380 => format!("{number} {word} {{ [%clk 0:0{}:00] }}", ply % 10),
                380..398 => format!("{number} {word} ({number} {other_word} $2)"),
                398 => format!("{number} Qa1xh8"),
                _ => format!("{number} Ke9"),
            };
            text.push(if ply % 6 == 5 { '\n' } else { ' ' });
        }
        text + result + "\n\n"
    })
}

fn tags() -> impl Strategy<Value = String> {
    let player = || (0..9u8, 1000..2800u32);
    let date = (0..3u8, 1..9u8, 0..9u8);
    (0..3u8, date, 1..9u8, player(), player(), 0..4u8).prop_map(
        |(event, (year, month, day), round, white, black, eco)| {
            let tags = [
                ("Event", format!("Cup {event}")),
                ("Date", format!("202{year}.0{month}.1{day}")),
                ("Round", round.to_string()),
                ("White", format!("Player {}", white.0)),
                ("Black", format!("Player {}", black.0)),
                ("WhiteElo", white.1.to_string()),
                ("BlackElo", black.1.to_string()),
                ("ECO", format!("B0{eco}")),
            ];
            tags.map(|(name, value)| format!("[{name} \"{value}\"]\n"))
                .concat()
        },
    )
}

/// A few bytes, each with a place in some text that it is to replace.
pub(crate) fn damage(
    bytes: impl Strategy<Value = u8>,
    count: RangeInclusive<usize>,
) -> impl Strategy<Value = Vec<(Index, u8)>> {
    vec((any::<Index>(), bytes), count)
}

pub(crate) fn apply_damage(text: &mut [u8], damage: &[(Index, u8)]) {
    for (place, byte) in damage {
        *place.get_mut(text) = *byte;
    }
}
