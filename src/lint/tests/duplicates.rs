//! Duplicate games.

use crate::identity::{DuplicateIndex, EarlierGame, Fingerprint};
use crate::pgn::{Parser, PlayerName, Text};
use crate::replay::{ReplayOptions, Replayer};

const OPENING: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5";

fn game(white: &str, black: &str, date: &str, rest: &str) -> String {
    format!("[White \"{white}\"][Black \"{black}\"][Date \"{date}\"] {OPENING} {rest}\n")
}

/// Whether the second game is a duplicate of the first, and if so whether the first is the shorter.
fn twin(first: &str, second: &str) -> Option<bool> {
    let pgn = format!("{first}{second}");
    let text = Text::new(pgn.as_bytes());
    let mut parser = Parser::default();
    let mut replayer = Replayer::new(ReplayOptions::default());
    let mut seen = DuplicateIndex::default();
    parser.parse(text);

    let mut earlier = None;
    for game in parser.parsed.games(text) {
        let replay = replayer.replay(&game, &mut parser.vocabulary);
        earlier = seen.add(Fingerprint::of(&game, replay).unwrap(), ());
    }
    match earlier? {
        EarlierGame::AsComplete(()) => Some(false),
        EarlierGame::LessComplete(_) => Some(true),
        EarlierGame::Conflicting(..) | EarlierGame::Complementary(()) => None,
    }
}

#[test]
fn spellings_of_one_name_are_alike_and_other_names_are_not() {
    for (one, other, is_like) in [
        ("Kasparov, Garry", "G. Kasparow", true),
        ("Kasparov, Garry", "Каспаров, Гарри", true),
        ("Nepomniachtchi, Ian", "Nepomnyashchy,I", true),
        ("Hübner, Robert", "GM Robert Huebner", true),
        ("Ding Liren", "Ding, Liren", true),
        ("Polgar, Judit", "Polgar, Susan", false),
        ("Karpov, A", "Kasparov, A", false),
        ("player1", "player2", false),
        ("Player 1", "Player 2", false),
        (
            "Deep Sea Blue Fish Lite 1",
            "Deep Sea Blue Fish Lite 2",
            false,
        ),
        ("Stockfish 17.1", "stockfish-17.1", true),
        ("A", "B", false),
    ] {
        let is_found = twin(&game(one, "X", "?", "*"), &game(other, "X", "?", "*")).is_some();
        assert_eq!(
            (
                PlayerName::new(one).is_like(&PlayerName::new(other)),
                is_found
            ),
            (is_like, is_like),
            "{one} and {other}"
        );
    }
}

#[test]
fn a_duplicate_that_is_cut_short_is_found_whichever_comes_first() {
    let (whole, cut) = (
        game("Tal", "Keres", "1959.??.??", "7. Bb3 d6 1-0"),
        game("Tal, M", "Keres, P", "1959.09.07", "*"),
    );
    assert_eq!(
        (twin(&whole, &cut), twin(&cut, &whole)),
        (Some(false), Some(true))
    );
}

#[test]
fn the_same_short_draw_is_another_game_for_other_players_or_on_another_day() {
    let draw = game("Tal", "Keres", "1959.09.07", "1/2-1/2");
    assert_eq!(twin(&draw, &draw), Some(false));
    assert_eq!(
        twin(
            &draw,
            &game("Smyslov", "Petrosian", "1959.09.07", "1/2-1/2")
        ),
        None
    );
    assert_eq!(
        twin(&draw, &game("Keres", "Tal", "1959.09.07", "1/2-1/2")),
        None
    );
    assert_eq!(
        twin(&draw, &game("Tal", "Keres", "1962.05.02", "1/2-1/2")),
        None
    );
    assert_eq!(
        twin(&draw, &game("Tal", "Keres", "?", "7. Bb3 d6 1-0")),
        None
    );
}

#[test]
fn notes_make_a_duplicate_more_complete_and_broken_games_are_compared_past_the_break() {
    assert_eq!(
        twin(
            &game("Tal", "Keres", "?", "*"),
            &game("Tal", "Keres", "?", "{Solid.} *")
        ),
        Some(true)
    );
    assert_eq!(
        twin(
            &game("Tal", "Keres", "?", "7. Ke3 d6 *"),
            &game("Tal", "Keres", "?", "7. Qh8 d5 *")
        ),
        None
    );
}
