//! The rules that check the last position against the result.

use super::{messages_of, tagged};
use crate::lint::Code;

/// After Ke4, Rb4+ wins the rook.
const SKEWER: &str = "FEN=8/8/2kp4/1r6/7R/4K3/8/8 w - - 0 56";
const QUEEN_DOWN: &str = "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5";

#[test]
fn a_king_move_to_the_centre_that_throws_away_the_result_is_a_phantom() {
    assert_eq!(
        messages_of(Code::PhantomMove, &tagged(SKEWER, "56. Ke4 1/2-1/2")),
        [
            "56. Ke4 throws away the draw: before it White is 1 point down, and after it White is 6 points down"
        ]
    );
    let for_black = tagged("FEN=8/8/4k3/7r/1R6/2KP4/8/8 b - - 0 56", "56... Ke5 0-1");
    assert_eq!(messages_of(Code::PhantomMove, &for_black).len(), 1);
}

#[test]
fn a_king_move_that_fits_the_result_or_was_made_at_no_board_is_none() {
    for (tags, movetext) in [
        ("", "56. Ke4 0-1"),
        ("", "56. Ke4 *"),
        ("", "56. Kd3 1/2-1/2"),
        ("Termination=time forfeit", "56. Ke4 1-0"),
        ("Site=https://lichess.org/abcdefgh", "56. Ke4 1/2-1/2"),
        ("GameDuration=00:00:05", "56. Ke4 1/2-1/2"),
        ("Date=1911.06.12", "56. Ke4 1/2-1/2"),
    ] {
        let game = tagged(&format!("{SKEWER}|{tags}"), movetext);
        assert_eq!(messages_of(Code::PhantomMove, &game), [""; 0], "{game}");
    }
    let harmless = tagged("FEN=8/8/2k5/r7/8/4K3/8/7R w - - 0 56", "56. Ke4 1/2-1/2");
    assert_eq!(messages_of(Code::PhantomMove, &harmless), [""; 0]);
}

#[test]
fn a_relayed_game_was_played_at_a_board() {
    let tags = format!("{SKEWER}|Site=https://lichess.org/broadcast/open/round-1/abcd");
    assert_eq!(
        messages_of(Code::PhantomMove, &tagged(&tags, "56. Ke4 1/2-1/2")).len(),
        1
    );
}

#[test]
fn a_lost_winner_is_suspect_unless_something_explains_it() {
    let count = |tags, end| {
        messages_of(
            Code::SuspectResult,
            &tagged(tags, &format!("{QUEEN_DOWN} {end}")),
        )
        .len()
    };
    assert_eq!(count("", "1-0"), 1);
    assert_eq!(count("TimeControl=5400+30", "{[%clk 1:10:00]} 1-0"), 1);
    for (tags, end) in [
        ("", "0-1"),
        ("", "1/2-1/2"),
        ("", "{Black forfeits on time} 1-0"),
        ("", "{[%clk 0:00:04]} 1-0"),
        ("Termination=abandoned", "1-0"),
        ("TimeControl=180+2", "1-0"),
        ("Event=World Blitz", "1-0"),
        ("Site=Chess.com", "1-0"),
    ] {
        assert_eq!(count(tags, end), 0, "{tags} {end}");
    }
}

#[test]
fn a_sacrifice_that_mates_is_not_suspect() {
    let opera = "FEN=4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16";
    assert_eq!(
        messages_of(Code::SuspectResult, &tagged(opera, "16. Qb8+ 1-0")),
        [""; 0]
    );
}

#[test]
fn a_phantom_move_is_not_also_a_suspect_result() {
    assert_eq!(
        messages_of(Code::SuspectResult, &tagged(SKEWER, "56. Ke4 1-0")),
        [""; 0]
    );
}

#[test]
fn a_board_full_of_queens_is_given_up_on() {
    let queens = "FEN=k7/pp6/qqqqqqqq/QqQqQqQq/qQqQqQqQ/QQQQQQQQ/6PP/7K w - - 0 1";
    assert_eq!(
        messages_of(Code::SuspectResult, &tagged(queens, "1. Qxa6 0-1")),
        [""; 0]
    );
}

#[test]
fn a_stated_ending_is_checked_against_the_board() {
    let shuffle = "1. Nf3 Nf6 2. Ng1 Ng8";
    for (movetext, expected) in [
        (
            "1. f3 e5 2. g4 {Black wins by checkmate} 0-1",
            "checkmate, but Qh4# is still to be played",
        ),
        (
            "1. e4 {White wins by checkmate} 1-0",
            "checkmate, but Black has 20 legal moves",
        ),
        (
            "1. e4 {Draw by stalemate} 1/2-1/2",
            "stalemate, but Black has 20 legal moves",
        ),
        (
            &format!("{shuffle} {{Draw by repetition}} 1/2-1/2"),
            "repetition, but no position stood three times, and the last one only twice",
        ),
    ] {
        assert_eq!(
            messages_of(Code::StatedEnding, movetext),
            [format!("the game is said to end by {expected}")]
        );
    }
    for movetext in [
        "1. f3 e5 2. g4 Qh4# {Black wins by checkmate} 0-1",
        &format!("{shuffle} 3. Nf3 Nf6 4. Ng1 {{Draw by repetition}} 1/2-1/2"),
        &format!("{shuffle} 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 {{Draw by repetition}} 1/2-1/2"),
    ] {
        assert_eq!(messages_of(Code::StatedEnding, movetext), [""; 0]);
    }
}
