//! `--rating-list` and `--points`.

use serde_json::json;

use crate::support::{game, run, table};

/// Games between players of one letter, each written as White, the result and Black.
fn games(results: &[(&str, &str, &str)]) -> String {
    results
        .iter()
        .map(|(white, result, black)| {
            game(
                "1. e4 e5",
                result,
                &[&format!("White={white}"), &format!("Black={black}")],
            )
        })
        .collect()
}

#[test]
fn three_points_of_four_are_191_elo_and_those_outside_the_group_change_nothing() {
    let pool = games(&[
        ("A", "1-0", "B"),
        ("B", "1/2-1/2", "A"),
        ("B", "1-0", "C"),
        ("C", "1/2-1/2", "B"),
    ]);
    let others = games(&[("U", "1-0", "A"), ("X", "1/2-1/2", "Y")]);
    let list = table(
        "--rating-list",
        "rating_list",
        &["name", "elo"],
        &(pool + &others),
    );
    assert_eq!(
        list,
        json!([
            ["A", 190.85],
            ["B", 0.0],
            ["C", -190.85],
            ["U", null],
            ["X", null],
            ["Y", null]
        ])
    );
}

#[test]
fn the_error_of_two_players_is_half_of_that_of_their_match() {
    let results = games(&[
        ("A", "1-0", "B"),
        ("A", "1/2-1/2", "B"),
        ("A", "1/2-1/2", "B"),
        ("A", "0-1", "B"),
    ])
    .repeat(200);
    let error = |arguments, name| {
        table(arguments, name, &["elo_error"], &results)[0][0]
            .as_f64()
            .unwrap()
    };
    assert!((2.0 * error("--rating-list", "rating_list") - error("--match", "match")).abs() < 0.1);
}

#[test]
fn points_change_the_ranks_and_the_tiebreaks() {
    let results = games(&[
        ("A", "1-0", "B"),
        ("B", "1/2-1/2", "C"),
        ("C", "1/2-1/2", "A"),
    ]);
    let standings = table(
        "--points 3,1,0",
        "standings",
        &["name", "points", "sonneborn_berger"],
        &results,
    );
    assert_eq!(
        standings,
        json!([["A", 4.0, 5.0], ["C", 2.0, 5.0], ["B", 1.0, 2.0]])
    );
    run(".", "stats --points 1,2,0").assert_failed_with("such as 3,1,0");
}
