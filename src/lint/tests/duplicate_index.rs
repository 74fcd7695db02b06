//! Duplicates of long games, which may disagree.

use proptest::collection::vec;
use proptest::strategy::Just;

use super::{messages_of, tagged};
use crate::chess::{State, san};
use crate::lint::Code;
use crate::testing::{move_choice, play_choices, sample};

const PLAYERS: &str = "White=Fischer, Robert James|Black=Tal, Mikhail|Date=1959.??.??";

/// This opening, and then so many half-moves, which are the same for the same position.
fn moves(opening: &str, plies: usize) -> String {
    let start: State = *crate::testing::line("startpos", opening)
        .last()
        .unwrap()
        .as_chess()
        .unwrap();
    let choices = sample(vec((move_choice(), Just(())), plies), 3);
    let played = Vec::from_iter(play_choices(start, choices));
    assert_eq!(played.len(), plies);
    let words = played
        .iter()
        .map(|(before, played, ())| format!(" {}", san(&before.position, *played)));
    opening.to_owned() + &words.collect::<String>()
}

fn long() -> String {
    moves("e4 e6 d4 d5", 80)
}

/// The duplicates and the conflicts among a won game and a second one.
fn compare(first_moves: &str, tags: &str, movetext: &str) -> (usize, Vec<String>) {
    let input = tagged(PLAYERS, &format!("{first_moves} 1-0")) + &tagged(tags, movetext);
    let conflicts = messages_of(Code::ConflictingCopy, &input).into_iter();
    let conflicts = conflicts
        .map(|message| message.replace("this game came before, at games:1, but with ", ""));
    (
        messages_of(Code::DuplicateGame, &input).len(),
        conflicts.collect(),
    )
}

#[test]
fn a_long_game_is_a_duplicate_under_looser_names() {
    for tags in [
        "White=Fischer, Bobby|Black=Tal, Mihail",
        "White=Fischer, Robert USA|Black=Tal,M|Date=1960.01.02",
    ] {
        assert_eq!(
            compare(&long(), tags, &format!("{} 1-0", long())),
            (1, vec![]),
            "{tags}"
        );
    }
    assert_eq!(
        compare(&long(), PLAYERS, &format!("{} *", long())),
        (1, vec![])
    );
}

#[test]
fn a_conflict_says_what_differs() {
    let won = format!("{} 1-0", long());
    for (tags, movetext, difference) in [
        (
            PLAYERS,
            &format!("{} 0-1", long()),
            "the result 1-0 instead of 0-1",
        ),
        ("White=Tal, M|Black=Fischer, R", &won, "the colours swapped"),
        (
            "White=Fischer, R|Black=Keres, Paul",
            &won,
            "Black `Tal, Mikhail` instead of `Keres, Paul`",
        ),
        (
            PLAYERS,
            &format!("{} 1-0", moves("d4 e6 e4 d5", 80)),
            "1. e4 instead of d4",
        ),
    ] {
        assert_eq!(
            compare(&long(), tags, movetext),
            (0, vec![difference.to_owned()])
        );
    }
}

#[test]
fn other_games_of_the_same_players_and_engine_games_are_no_conflict() {
    let other = format!("{} 1-0", moves("e4 e6 d4 d5 Nc3 Bb4 e5 c5 a3 Ba5", 74));
    assert_eq!(compare(&long(), PLAYERS, &other), (0, vec![]));
    let engines = "White=Tal, M|Black=Fischer, R|GameDuration=00:00:05";
    assert_eq!(
        compare(&long(), engines, &format!("{} 1-0", long())),
        (0, vec![])
    );
}

#[test]
fn a_short_game_conflicts_only_on_the_same_occasion() {
    let short = moves("e4 e6", 14);
    let lost = format!("{short} 0-1");
    assert_eq!(compare(&short, PLAYERS, &lost).1.len(), 1);
    assert_eq!(
        compare(&short, &PLAYERS.replace("1959", "1960"), &lost),
        (0, vec![])
    );
}

#[test]
fn an_exact_duplicate_is_found_behind_any_number_of_games_like_it() {
    let game = |year| {
        tagged(
            &format!("White=A|Black=B|Date={year}.01.02"),
            "1. e4 e5 1/2-1/2",
        )
    };
    let input: String = (1800..2000).chain([1800]).map(game).collect();
    assert_eq!(
        messages_of(Code::DuplicateGame, &input),
        ["this game came before, at games:1"]
    );
}
