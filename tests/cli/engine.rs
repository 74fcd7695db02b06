//! `perft --engine`.

use crate::{Run, faulty_engine, run};

fn compare(fault: &str, arguments: &str) -> Run {
    let command = shlex::try_join([faulty_engine().to_str().unwrap(), fault]).unwrap();
    run(
        ".",
        &format!(
            "perft {arguments} --engine {}",
            shlex::try_quote(&command).unwrap()
        ),
    )
}

#[test]
fn a_sound_engine_agrees() {
    let found = compare("none", "3");
    assert_eq!(
        (found.code, found.out.as_str()),
        (0, "The engine agrees: 8902 at depth 3.\n")
    );
}

#[test]
fn a_missing_move_is_traced_to_its_position() {
    let found = compare("no-en-passant", "3 --moves 'e4 a6'");
    assert_eq!(found.code, 1);
    assert!(
        found
            .out
            .starts_with("The engine goes wrong after e4e5 d7d5\n"),
        "{}",
        found.out
    );
    assert!(
        found
            .out
            .contains("missing e5d6: it is legal: the pawn on e5 takes the pawn on d5 en passant"),
        "{}",
        found.out
    );
}

#[test]
fn an_extra_move_comes_with_the_reason_that_it_is_illegal() {
    let found = compare("always-castles", "2 '4kr2/8/8/8/8/8/8/4K2R w K - 0 1'");
    assert!(
        found.out.contains(
            "extra e1g1: 1. e1g1 is illegal: White cannot castle: the king would cross f1"
        ),
        "{}",
        found.out
    );
}

#[test]
fn a_count_that_is_wrong_though_every_move_is_right_is_called_inconsistent() {
    let found = compare("miscounts", "3");
    assert!(
        found.code == 1
            && found
                .out
                .contains("inconsistent a2a3: the engine counts 381 after it, not 380"),
        "{}",
        found.out
    );
}

#[test]
fn an_engine_that_dies_hangs_or_babbles_fails_the_run_with_the_cause() {
    for (fault, arguments, words) in [
        ("dies", "1", "the engine quit"),
        ("hangs", "1 --engine-timeout 1", "gave no answer"),
        ("babbles", "1", "not understood"),
    ] {
        let found = compare(fault, arguments);
        assert!(
            found.code == 2 && found.err.contains(words),
            "{fault}: {}",
            found.err
        );
    }
    assert!(
        run(".", "perft 1 --engine no-such-engine")
            .err
            .contains("cannot start the engine")
    );
}
