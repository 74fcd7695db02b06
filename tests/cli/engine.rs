//! `perft --engine`.

use crate::support::{Run, assert_contains, engine_flag, run};

/// Runs `perft` against an engine with this fault.
fn compare(fault: &str, arguments: &str) -> Run {
    run(".", &format!("perft {arguments} {}", engine_flag(fault)))
}

#[test]
fn a_sound_engine_agrees() {
    let found = compare("none", "3");
    assert_eq!(found.code, 0);
    assert_eq!(found.out, "The engine agrees: 8902 at depth 3.\n");
}

#[test]
fn a_missing_move_is_traced_to_its_position() {
    let found = compare("no-en-passant", "3 --moves 'e4 a6'");
    assert_eq!(found.code, 1);
    assert_eq!(
        found.out.lines().next(),
        Some("The engine goes wrong after e4e5 d7d5")
    );
    assert_contains(
        &found.out,
        "missing e5d6: it is legal: the pawn on e5 takes the pawn on d5 en passant",
    );
}

#[test]
fn an_extra_move_comes_with_the_reason_that_it_is_illegal() {
    let found = compare("always-castles", "2 '4kr2/8/8/8/8/8/8/4K2R w K - 0 1'");
    assert_eq!(found.code, 1);
    assert_contains(
        &found.out,
        "extra e1g1: 1. e1g1 is illegal: White cannot castle: the king would cross f1",
    );
}

#[test]
fn a_count_that_is_wrong_though_every_move_is_right_is_called_inconsistent() {
    let found = compare("miscounts", "3");
    assert_eq!(found.code, 1);
    assert_contains(
        &found.out,
        "inconsistent a2a3: the engine counts 381 after it, not 380",
    );
}

#[test]
fn an_engine_that_dies_hangs_or_babbles_fails_the_run_with_the_cause() {
    compare("dies", "1").assert_failed_with("the engine quit");
    compare("dies", "1").assert_failed_with("on standard error it said `out of cheese`");
    compare("hangs", "1 --engine-timeout 1").assert_failed_with("gave no answer");
    compare("babbles", "1").assert_failed_with("not understood");
    run(".", "perft 1 --engine no-such-engine").assert_failed_with("cannot start the engine");
}

#[test]
fn an_engine_that_dies_is_reported_with_its_standard_error() {
    compare("dies", "1").assert_failed_with("out of cheese");
}

#[test]
fn a_total_may_come_as_info_and_isready_may_be_unknown() {
    for fault in ["is-terse", "gives-two-totals"] {
        let found = compare(fault, "3 --suite testdata/perft.epd");
        assert_eq!(
            found.out, "The engine agrees: 6 counts of 2 positions.\n",
            "{}",
            found.err
        );
    }
}

#[test]
fn a_suite_is_run_up_to_the_first_failure_which_is_then_traced() {
    let found = compare("no-en-passant", "3 --suite testdata/perft.epd");
    assert_eq!(found.code, 1);
    assert_contains(
        &found.err,
        "testdata/perft.epd:2: the engine fails at depth 2",
    );
    assert_contains(&found.out, "The engine goes wrong after a2a4\n");
    assert_eq!(found.out.matches("missing").count(), 1);
}

#[test]
fn with_no_depth_the_built_in_suite_finds_the_bug() {
    assert_eq!(
        compare("none", "").out,
        "The engine agrees: 13 counts of 13 positions.\n"
    );

    let found = compare("no-en-passant", "");
    assert_eq!(found.code, 1);
    assert_contains(&found.out, "en passant");
}
