//! Pairings and spellings.

use super::{messages_of, tagged};
use crate::lint::Code;

fn count(code: Code, games: &[&str]) -> usize {
    let input: String = games.iter().map(|tags| tagged(tags, "1. e4 *")).collect();
    messages_of(code, &input).len()
}

#[test]
fn a_self_pairing_needs_one_known_person() {
    for (tags, expected) in [
        ("White=Tal, M|Black=tal, m ", 1),
        ("White=Tal|Black=Keres|WhiteFideId=7|BlackFideId=7", 1),
        ("White=Tal|Black=Keres|WhiteFideId=0|BlackFideId=0", 0),
        ("White=Wang,Y|Black=Wang,Y|WhiteFideId=7|BlackFideId=8", 0),
        ("White=?|Black=?", 0),
        ("White=Anonymous|Black=Anonymous", 0),
        ("White=Fish|Black=Fish|GameDuration=00:00:05", 0),
    ] {
        assert_eq!(count(Code::SelfPairing, &[tags, tags]), expected, "{tags}");
    }
}

#[test]
fn two_opponents_in_a_round_are_reported_with_the_other_game() {
    let games = tagged("Event=Cup|Round=2.1|White=Tal|Black=Keres", "1. e4 *")
        + &tagged("Event=Cup|Round=2.4|White=Geller|Black=Tal", "1. d4 *");
    assert_eq!(
        messages_of(Code::TwiceInRound, &games),
        ["Tal plays Geller in round 2, and also Keres, at games:1"]
    );
}

#[test]
fn matches_other_events_and_namesakes_may_share_a_round() {
    let first = "Event=Cup|Date=2024.05.01|Round=2.1|White=Tal|Black=Keres, Paul|WhiteElo=2700";
    for second in [
        "Event=Cup|Date=2024.05.01|Round=2.2|White=Keres, Paul|Black=Tal",
        "Event=Cup|Date=2024.05.01|Round=2.1|White=Tal|Black=Keres,P",
        "Event=Cup|Date=2025.05.01|Round=2|White=Tal|Black=Geller",
        "Event=Cup|Date=2024.05.08|Round=2|White=Tal|Black=Geller",
        "Event=Cup|Date=2024.05.01|Round=2|White=Tal|Black=Geller|Section=Blitz",
        "Event=Cup|Date=2024.05.01|Round=2|White=Tal|Black=Geller|WhiteElo=1500",
        "Event=Cup|Date=2024.05.01|Round=2|White=Tal|Black=Geller|GameDuration=00:00:05",
    ] {
        assert_eq!(count(Code::TwiceInRound, &[first, second]), 0, "{second}");
    }
    for shared in [
        "Event=Riga simul|Round=1",
        "Event=Cup|Round=-",
        "Event=Cup|Round=1|Date=1857.??.??",
    ] {
        let games = ["Keres", "Geller"].map(|black| format!("{shared}|White=Tal|Black={black}"));
        assert_eq!(
            count(Code::TwiceInRound, &[&games[0], &games[1]]),
            0,
            "{shared}"
        );
    }
}

#[test]
fn several_players_may_have_a_bye_in_one_round() {
    for bye in ["BYE", "(bye)", "spielfrei", "exempt"] {
        let games =
            ["Tal", "Keres"].map(|white| format!("Event=Cup|Round=1|White={white}|Black={bye}"));
        assert_eq!(
            count(Code::TwiceInRound, &[&games[0], &games[1]]),
            0,
            "{bye}"
        );
    }
}

#[test]
fn a_knockout_is_fine_and_a_round_with_the_wrong_number_is_one_finding() {
    let findings = |games: &[(u8, &str, &str)]| {
        let line = |&(round, white, black): &(u8, &str, &str)| {
            tagged(
                &format!("Event=Cup|Round={round}|White={white}|Black={black}"),
                "1. e4 *",
            )
        };
        messages_of(
            Code::TwiceInRound,
            &games.iter().map(line).collect::<String>(),
        )
        .len()
    };
    assert_eq!(
        findings(&[(1, "A", "B"), (2, "B", "A"), (1, "A", "C"), (2, "C", "A")]),
        0
    );
    assert_eq!(
        findings(&[(1, "A", "B"), (1, "C", "D"), (1, "A", "C"), (1, "B", "D")]),
        1
    );
}

#[test]
fn spellings_of_one_name_are_reported_once_and_other_names_never() {
    for (one, other, expected) in [
        ("Hübner, Robert", "Robert Hubner", 1),
        ("Berg, Boris", "Berg,B", 1),
        ("Karpov,Ana", "Karpov, Anatoly", 1),
        ("Tal, Mihail", "Tal, Mikhail", 1),
        ("Kortschnoj, Viktor", "Korchnoi, Viktor", 1),
        ("Geller, Efim", "Geller, Efim P", 1),
        ("Adams,M", "Adams,Mi", 0),
        ("Wang, Yu", "Wang, Yue", 0),
        ("Hou, Yifan", "Hou, Yufan", 0),
        ("Petrov, Sasha", "Petrova, Sasha", 0),
        ("Hansen, P", "Hanson, P", 0),
        ("Polgar, Judit", "Polgar, Sofia", 0),
        ("Fish 16", "Fish 17", 0),
    ] {
        let [one, other] = [one, other].map(|name| format!("White={name}"));
        assert_eq!(
            count(Code::PlayerSpelling, &[&one, &other, &one, &other]),
            expected,
            "{one} {other}"
        );
    }
}

#[test]
fn the_games_can_show_that_like_names_are_two_people() {
    let first =
        "Event=Cup|Date=2024.05.01|Round=1|White=Berg, Boris|Black=Tal|WhiteFideId=7|WhiteElo=2500";
    for (second, expected) in [
        (
            "Event=Cup|Date=2024.05.01|Round=1|White=Berg,B|Black=Tal, M",
            2,
        ),
        (
            "Event=Cup|Date=2024.05.01|Round=1|White=Berg,B|Black=Keres",
            0,
        ),
        ("White=Berg,B|Black=Berg, Boris", 0),
        ("White=Berg,B|WhiteFideId=8", 0),
        ("White=Berg,B|WhiteElo=1500", 0),
        ("White=Berg,B|Date=1924.??.??", 0),
        ("White=Lund, Boris|WhiteFideId=7", 1),
    ] {
        assert_eq!(
            count(Code::PlayerSpelling, &[first, second]),
            expected,
            "{second}"
        );
    }
    let smiths = ["White=Smith, John", "White=Smith, Jane", "White=Smith, J"];
    assert_eq!(count(Code::PlayerSpelling, &smiths), 0);
    let handles = [
        "Site=https://lichess.org/a|White=big-fish|Black=a",
        "Site=https://lichess.org/b|White=Big_Fish|Black=b",
    ];
    assert_eq!(count(Code::PlayerSpelling, &handles), 0);
}

#[test]
fn one_colour_against_many_on_one_day_is_a_simultaneous_display() {
    let board = |black| format!("Event=Riga|Date=1960.05.01|Round=1|White=Tal|Black={black}");
    let boards = ["Adler", "Berg", "Clark", "Dahl"].map(board);
    let boards = boards.each_ref().map(String::as_str);
    assert_eq!(count(Code::TwiceInRound, &boards), 0);
    assert_eq!(count(Code::TwiceInRound, &boards[..2]), 1);
}

#[test]
fn a_typo_in_a_short_surname_shows_where_two_names_fill_each_others_rounds() {
    let first = "Event=Cup|Round=1|White=Berg, Boris|Black=Tal";
    for (second, expected) in [
        ("Event=Cup|Round=2|White=Burg, Boris|Black=Keres", 1),
        ("Event=Cup|Round=2|White=Berk, Boris|Black=Keres", 1),
        ("Event=Cup|Round=1|White=Burg, Boris|Black=Keres", 0),
        ("Event=Open|Round=2|White=Burg, Boris|Black=Keres", 0),
    ] {
        assert_eq!(
            count(Code::PlayerSpelling, &[first, second]),
            expected,
            "{second}"
        );
    }
}
