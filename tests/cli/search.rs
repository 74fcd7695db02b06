//! The selectors of positions, and what is done with the position that they find.

use tempfile::TempDir;

use crate::support::{assert_contains, run, run_with_input, samples};

const REPERTOIRE: &str =
    "1. e4 (1. d4 e6 (1... d5 2. c4) 2. e4 {[%clk 0:01:00]} d5) 1... e5 2. Nf3 *\n";

/// Each chosen game's number and `match_ply`.
fn matches(arguments: &str) -> Vec<(u64, u64)> {
    let found = run(
        samples(),
        &format!("replay --format jsonl {arguments} themes.pgn"),
    );
    assert_eq!(found.code, 0, "{}", found.err);
    let number = |row: &serde_json::Value, name: &str| row[name].as_u64().unwrap();
    found
        .json_lines()
        .iter()
        .map(|row| (number(row, "game"), number(row, "match_ply")))
        .collect()
}

fn on_repertoire(arguments: &str) -> String {
    run_with_input(TempDir::new().unwrap(), arguments, REPERTOIRE).out
}

#[test]
fn all_selectors_hold_in_one_position() {
    for (arguments, expected) in [
        ("--position '1. d4 e6 2. e4 d5'", vec![(2, 4)]),
        (
            "--position rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR",
            vec![(1, 1), (2, 1)],
        ),
        (
            "--position 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b -'",
            vec![],
        ),
        (
            "--position 'rnbqkbnr/ppp1pppp/8/3p4/8/8/PPPPPPPP/RNBQKBNR w KQkq' --either-colour",
            vec![(3, 1)],
        ),
        (
            "--pattern 'Bd3 kg8' --pattern 'ng1'",
            vec![(2, 12), (3, 14)],
        ),
        ("--pattern kg8 --at 13.. --to-move white", vec![(2, 16)]),
        ("--pattern kg8 --for 2", vec![(2, 12)]),
        ("--pattern kg8 --for 3", vec![]),
        ("--move Bxh2 --pattern Kg1 --either-colour", vec![(2, 12)]),
        ("--material KRPvKR", vec![]),
        ("--material KRvKRP", vec![(4, 1)]),
        ("--material KRPvKRP", vec![(4, 0)]),
    ] {
        assert_eq!(matches(arguments), expected, "{arguments}");
    }
}

#[test]
fn variations_count_only_on_request() {
    let french = "convert --format epd --ply match --pattern 'Pd4 Pe4 pe6' --for 2";
    assert_eq!(on_repertoire(french), "");
    assert_eq!(
        on_repertoire(&format!("{french} --variations")),
        "rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq -\n"
    );

    let marked = on_repertoire("convert --width 0 --variations --pattern Pc4 --comment match");
    assert_contains(
        &marked,
        "2. c4 {rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2})",
    );
    assert_contains(
        &on_repertoire("replay --variations --pattern Pc4 --ply match"),
        "In a variation",
    );
}

#[test]
fn the_rows_of_variations_count_along_their_own_lines() {
    let rows = on_repertoire("replay --per-move --variations --format csv");
    let rows: Vec<String> = rows
        .lines()
        .map(|row| {
            let cells: Vec<&str> = row.split(',').collect();
            [2, 5, 10, 13].map(|index| cells[index]).join(" ")
        })
        .collect();
    assert_eq!(
        rows,
        [
            "ply san clock mainline",
            "1 e4  true",
            "1 d4  false",
            "2 e6  false",
            "2 d5  false",
            "3 c4  false",
            "3 e4 60.0 false",
            "4 d5  false",
            "2 e5  true",
            "3 Nf3  true",
        ]
    );
}

#[test]
fn a_tree_starts_from_the_match_or_the_fen() {
    let tree = on_repertoire("stats --tree --format csv --variations --position '1. d4'");
    assert_contains(&tree, "b KQkq - 1... d5 2. c4");
    assert_contains(&tree, "b KQkq - 1... e6 2. e4 2... d5");
    assert!(!tree.contains("Nf3"), "{tree}");

    let folder = samples();
    run(
        &folder,
        "stats --tree --format json -o saved.json themes.pgn",
    );
    let merged = run(&folder, "stats --merge --format csv saved.json").out;
    assert_contains(
        &merged,
        "4k2r/8/8/3p4/4P3/8/R7/4K3 b - - 50... dxe4 51. Re2",
    );
}

#[test]
fn an_empty_result_says_what_was_read() {
    let folder = samples();
    for command in ["filter", "convert", "replay", "stats"] {
        let found = run(&folder, &format!("{command} --player morph games.pgn"));
        assert_eq!(found.code, 0);
        assert_contains(&found.err, "no game matches, of 4 games read");
        assert_contains(&found.err, "hint: names match by whole words");
    }
    assert!(
        !run(&folder, "filter --player tal games.pgn")
            .err
            .contains("hint")
    );
    assert_eq!(run(&folder, "filter --player 'morph*' games.pgn").err, "");
}

#[test]
fn what_could_never_match_is_a_usage_error() {
    let folder = samples();
    for (arguments, words) in [
        ("filter --for 3", "need something to look for"),
        ("filter --to-move white --for 2", "take turns"),
        ("filter --position '1. e4 e4'", "e4 is illegal"),
        ("stats --merge --player tal", "cannot be used with"),
        ("stats --merge --pattern Pe4", "cannot be used with"),
        ("filter --eco B9", "B20..B99"),
        ("replay --ply match", "needs a position selector"),
        (
            "convert --comment match --pattern Pe4 --invert",
            "needs a position selector",
        ),
    ] {
        run(&folder, &format!("{arguments} games.pgn")).assert_failed_with(words);
    }
}
