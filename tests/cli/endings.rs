//! `--deep`, which searches final positions in full.

#![cfg(feature = "solver")]

use serde_json::Value;

use crate::support::{assert_contains, run_with_input};

/// Neither king can cross the wall of pawns, and the spare pawns can only close up behind it.
/// The quick search misses it, because too few of the pawns stand head to head.
const DEAD_POSITION: &str = "3k4/1p3p2/1p3p2/1p1p1p1p/1P1P1P1P/3P3P/3P3P/3K4 w - - 0 1";

fn game_ending_there(result: &str) -> String {
    format!("[SetUp \"1\"]\n[FEN \"{DEAD_POSITION}\"]\n[Result \"{result}\"]\n\n{result}\n")
}

fn replay_draw(flags: &str) -> Value {
    let arguments = format!("replay --format jsonl {flags}");
    run_with_input(".", &arguments, game_ending_there("1/2-1/2")).json()
}

#[test]
fn deep_finds_a_dead_position_that_the_quick_search_misses() {
    let quick = replay_draw("");
    assert_eq!(quick["ending"], "none");
    assert_eq!(quick["reason"], "agreement");

    let deep = replay_draw("--deep");
    assert_eq!(deep["ending"], "dead-position");
    assert_eq!(deep["reason"], "dead-position");
}

#[test]
fn deep_refuses_a_win_in_such_a_position() {
    let win = game_ending_there("1-0");
    assert_eq!(run_with_input(".", "validate", &win).code, 0);

    let deep = run_with_input(".", "validate --deep", &win);
    assert_eq!(deep.code, 1);
    assert_contains(&deep.out, "error[wrong-result]");
}
