//! `stats`: lists of opening names, and saved statistics.

use serde_json::{Value, json};

use crate::support::{run, run_with_input, samples, write};

/// In the style of pgn-extract's `eco.pgn`, which starts with a comment.
const ECO_PGN: &str = r#"{A few openings.}

[ECO "C20"]
[Opening "King's pawn game"]

1. e4 e5 *

[ECO "C42"]
[Opening "Petrov"]
[Variation "Classical attack"]

1. e4 e5 2. Nf3 Nf6 3. Nxe5 *
"#;

#[test]
fn an_eco_pgn_names_each_game_by_the_last_listed_position_that_it_reaches() {
    let folder = samples();
    write(&folder, "eco.pgn", ECO_PGN);
    let in_order = "[ECO \"A00\"] 1. e4 e5 2. Nf3 Nf6 3. Nxe5 d6 1-0\n";
    let transposed = "[ECO \"A00\"] 1. Nf3 Nf6 2. e4 e5 3. Nxe5 0-1\n";
    let leaves_early = "[ECO \"A00\"] 1. e4 e5 2. Bc4 1-0\n";
    let not_listed = "[ECO \"A40\"] 1. d4 1-0\n";
    let games = [in_order, transposed, leaves_early, not_listed].concat();

    let stats = run_with_input(&folder, "stats --openings eco.pgn --format json", games).json();
    let rows = stats["tables"]["opening"].as_array().unwrap();
    let found: Vec<Value> = rows
        .iter()
        .map(|row| json!([row["name"], row["games"]]))
        .collect();
    let expected = [
        json!(["C42 Petrov: Classical attack", 2]),
        json!(["A40", 1]),
        json!(["C20 King's pawn game", 1]),
    ];
    assert_eq!(found, expected);
}

#[test]
fn an_illegal_move_in_an_eco_pgn_is_refused_with_its_line() {
    let folder = samples();
    write(&folder, "eco.pgn", ECO_PGN.replace("Nxe5", "Nxe6"));
    run(&folder, "stats --openings eco.pgn games.pgn").assert_failed_with("eco.pgn:12: 3. Nxe6");
}

#[test]
fn merge_refuses_what_is_not_saved_statistics_of_a_known_format() {
    let foreign = run_with_input(".", "stats --merge -", "[1. e4]");
    foreign.assert_failed_with("cannot merge -: it is not the output of `stats --format json`: ");

    let newer = run_with_input(".", "stats --merge -", r#"{"format_version": 2}"#);
    newer
        .assert_failed_with("it has format version 2, and this release reads 1; upgrade chesstool");
}

#[test]
fn statistics_of_format_1_still_open_whole() {
    let path = "testdata/stored/stats-v1.json";
    let stored: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let merged = run(".", &format!("stats --merge {path} --format json")).json();

    for (name, value) in stored.as_object().unwrap() {
        // The notes are prose, and are worked out afresh.
        if name != "notes" {
            assert_eq!(&merged[name], value, "{name}");
        }
    }
}
