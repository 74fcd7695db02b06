//! Dates and clocks.

use super::{messages_of, tagged};
use crate::lint::Code;
use crate::pgn::Date;

#[test]
fn days_are_counted_from_1970() {
    let days = [(1970, 1, 1), (2000, 2, 29), (2000, 3, 1), (1899, 12, 30)];
    let numbers = days.map(|(year, month, day)| Date::new(year, month, day).days_since_1970());
    assert_eq!(numbers, [0, 11_016, 11_017, -25_569]);
    assert_eq!(Date::new(2000, 2, 30).days_since_1970(), 11_017);
}

#[test]
fn placeholders_the_future_and_days_before_the_event_are_implausible() {
    for (tags, result, count) in [
        ("Date=1899.12.30", "1-0", 1),
        ("Date=0001.01.01", "1-0", 1),
        ("Date=1970.01.01|EventDate=1970.01.01", "1-0", 1),
        ("Date=1970.01.01|EventDate=1969.12.29", "1-0", 0),
        ("Date=1970.??.??", "1-0", 0),
        ("Date=????.??.??", "1-0", 0),
        ("Date=2924.05.01", "1-0", 1),
        ("Date=2924.05.01", "*", 0),
        ("Date=2024.04.30|EventDate=2024.05.01", "1-0", 1),
        ("Date=2024.??.??|EventDate=2024.05.01", "1-0", 0),
        ("Date=2024.05.01|EventDate=2024.??.??", "1-0", 0),
    ] {
        let game = tagged(tags, &format!("1. e4 {result}"));
        assert_eq!(
            messages_of(Code::ImplausibleDate, &game).len(),
            count,
            "{game}"
        );
    }
}

#[test]
fn one_wrong_date_is_one_finding() {
    let early = |event, day| {
        tagged(
            &format!("Event={event}|Date=2024.04.{day}|EventDate=2024.05.01"),
            "1. e4 *",
        )
    };
    let games = [early("A", 10), early("A", 11), early("B", 10)].concat();
    assert_eq!(messages_of(Code::ImplausibleDate, &games).len(), 2);
    assert_eq!(
        messages_of(
            Code::ImplausibleDate,
            &tagged("Date=1899.12.30", "1. e4 *").repeat(9)
        )
        .len(),
        1
    );
}

/// A game from this move on, with these readings of White's clock.
fn timed(tags: &str, first_move: usize, clocks: &[&str]) -> String {
    let mut movetext = String::new();
    for (index, clock) in clocks.iter().enumerate() {
        let file = char::from(b'a' + index as u8);
        movetext += &format!(
            "{}. {file}3 {{[%clk {clock}]}} {file}6 ",
            first_move + index
        );
    }
    let fen = format!("FEN=4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 {first_move}");
    tagged(&format!("{fen}|{tags}"), &(movetext + "*"))
}

#[test]
fn a_clock_may_gain_only_its_increment() {
    let game = timed("TimeControl=300+2", 10, &["0:04:00", "0:04:02", "0:04:32"]);
    assert_eq!(
        messages_of(Code::ImplausibleClock, &game),
        ["White's clock gains 30 s at 12. c3, but the time control 300+2 allows 2 s"]
    );
}

#[test]
fn new_periods_gifts_and_games_with_no_clock_are_normal() {
    let jump = ["0:05:00", "0:35:00"];
    let lichess = "TimeControl=180+0|Site=https://lichess.org/abcdefgh";
    for (tags, first_move, clocks, count) in [
        ("TimeControl=40/5400+30:1800+30", 39, &jump[..], 0),
        ("TimeControl=40/5400+30:1800+30", 20, &jump, 1),
        ("TimeControl=40/1800", 79, &jump, 0),
        ("TimeControl=5400+30", 39, &jump, 0),
        ("TimeControl=5400+30", 47, &jump, 0),
        (
            "TimeControl=5400+30",
            41,
            &["0:05:00", "0:35:00", "1:05:00"],
            1,
        ),
        ("TimeControl=900+10", 39, &jump, 1),
        ("TimeControl=1/86400", 9, &jump, 0),
        ("", 9, &jump, 0),
        (lichess, 9, &["0:01:00", "0:01:45"], 0),
        (lichess, 9, &jump, 1),
    ] {
        let game = timed(tags, first_move, clocks);
        assert_eq!(
            messages_of(Code::ImplausibleClock, &game).len(),
            count,
            "{game}"
        );
    }
}

#[test]
fn a_tag_that_lacks_the_increment_is_one_finding_for_its_event() {
    let clocks = ["0:15:00", "0:15:09", "0:15:18", "0:15:27", "0:15:36"];
    let found = messages_of(
        Code::ImplausibleClock,
        &timed("TimeControl=900", 1, &clocks).repeat(3),
    );
    assert_eq!(found.len(), 1);
    assert!(found[0].ends_with("that happens 4 times"), "{found:?}");
}
