//! What the evaluations in a file show without an engine, and tablebases that cannot be used.

use serde_json::{Value, json};

use crate::support::{assert_contains, column, convert, run, run_with_input, samples, write};

const EVALUATED: &str = "1. e4 {[%eval 0.15]} e5 {[%eval 0.15]} (1... f5 {[%eval 3.0]}) 2. Ba6 {[%eval -3.0]} Nxa6 {[%eval -2.3]} *\n";

#[test]
fn a_move_is_judged_by_the_evaluation_before_it_on_its_own_line() {
    assert_eq!(
        column("loss", "--per-move --variations", EVALUATED),
        [0, 0, 285, 315, 70]
    );
    assert_eq!(
        json!(column("judgement", "--per-move", EVALUATED)),
        json!([null, null, "blunder", "inaccuracy"])
    );
    assert_eq!(column("accuracy", "--per-move", EVALUATED)[0], 100.0);
}

#[test]
fn what_an_engine_thought_of_its_own_move_judges_nothing() {
    let game = "1. e4 {+0.20/9 1s} e5 {-5.00/9 1s} *";
    assert_eq!(
        column("loss", "--per-move", game),
        [Value::Null, Value::Null]
    );
    assert_eq!(column("white_accuracy", "", game), [Value::Null]);
}

#[test]
fn a_players_accuracy_is_the_mean_over_games() {
    let perfect = "1. e4 {[%eval 0.15]} e5 {[%eval 0.15]} *\n";
    let games = [EVALUATED, perfect]
        .map(|moves| format!("[White \"Ann\"]\n\n{moves}\n"))
        .concat();
    let first = column("white_accuracy", "", &games)[0].as_f64().unwrap();
    let stats = run_with_input(".", "stats --by player --format json", &games).json();
    let rows = stats["tables"]["player"].as_array().unwrap();
    let ann = rows.iter().find(|row| row["name"] == "Ann").unwrap();
    assert!(
        (ann["accuracy"].as_f64().unwrap() - first.midpoint(100.0)).abs() < 0.01,
        "{ann}"
    );
}

#[test]
fn matching_chooses_rows_and_positions() {
    let moves = |selectors: &str| {
        column(
            "san",
            &format!("--per-move --matching {selectors}"),
            EVALUATED,
        )
    };
    assert_eq!(moves("--judgement blunder"), ["Ba6"]);
    assert_eq!(moves("--judgement blunder --variations"), ["f5", "Ba6"]);
    assert_eq!(moves("--pattern Pe4 --for 3"), ["e5", "Ba6", "Nxa6"]);
    assert_eq!(
        convert("--format fen --matching --at 3..", EVALUATED)
            .lines()
            .count(),
        2
    );
    run_with_input(".", "replay --per-move --matching", EVALUATED)
        .assert_failed_with("needs a position selector");
}

#[test]
fn a_missing_or_damaged_table_is_named() {
    let folder = samples();
    let probe = |fen: &str| {
        run(
            &folder,
            &format!("position --format jsonl --tablebases tables '{fen}'"),
        )
    };
    let queen = "4k3/8/8/8/8/8/8/3QK3 w - - 0 1";
    probe(queen).assert_failed_with("cannot read the tablebases in tables");
    write(&folder, "tables/notes.txt", "");
    probe(queen).assert_failed_with("holds no Syzygy tables");
    write(&folder, "tables/KQvK.rtbw", [0; 17]);
    probe(queen).assert_failed_with("KQvK.rtbw is damaged");
    write(&folder, "tables/KQvK.rtbw", [0; 80]);
    probe(queen).assert_failed_with("KQvK.rtbw: it is damaged");

    let rook = probe("4k3/8/8/8/8/8/8/3RK3 w - - 0 1");
    assert_eq!(rook.json().get("tablebase"), Some(&Value::Null));
    assert_contains(&rook.err, "KRvK.rtbw");
    assert_eq!(
        probe("4k3/8/8/8/8/8/8/4K3 w - - 0 1").json()["tablebase"]["result"],
        "1/2-1/2"
    );
}

#[test]
fn tables_are_found_in_several_folders_and_in_the_folders_within_them() {
    let folder = samples();
    write(&folder, "small/wdl/KQvK.rtbw", [0; 80]);
    write(&folder, "more/KRvK.rtbw", [0; 80]);
    for (fen, table) in [
        ("4k3/8/8/8/8/8/8/3QK3 w - - 0 1", "KQvK.rtbw"),
        ("4k3/8/8/8/8/8/8/3RK3 w - - 0 1", "KRvK.rtbw"),
    ] {
        // The complaint about the table shows that it was found.
        let line = format!("position --tablebases small --tablebases more '{fen}'");
        run(&folder, &line).assert_failed_with(&format!("{table}: it is damaged"));
    }
}
