//! The clocks, scores and endings that sites and match runners write.

use serde_json::json;

use serde_json::Value;

use crate::support::{assert_contains, column, field, game, run_with_input, table_rows};

#[test]
fn each_form_of_a_score_is_read_for_a_move_of_black() {
    for (comment, expected) in [
        ("(Nf3) -0.24/30 10s", json!([0.24, null, 30, 10.0])),
        ("(g1f3 b8c6) -0.24/9 2", json!([0.24, null, 9, 2.0])),
        ("-0.38 17/23 488 450019", json!([0.38, null, 17, 0.488])),
        ("+M3 40/4 10 99", json!([null, -2, 40, 0.01])),
        (
            "ev=0.14, d=22, mt=00:01:40,",
            json!([0.14, null, 22, 100.0]),
        ),
        ("d=50, wv=-#21,", json!([null, -21, 50, null])),
        ("[%eval 0.30/21]", json!([0.3, null, 21, null])),
        ("[%eval -M3]", json!([null, -3, null, null])),
        ("-9.00/5} {[%eval 0.5]", json!([0.5, null, null, null])),
    ] {
        let text = game(&format!("1. e4 e5 {{{comment}}}"), "*", &[]);
        let values =
            ["eval", "mate", "depth", "spent"].map(|name| column(name, "--ply 2", &text).remove(0));
        assert_eq!(json!(values), expected, "{comment}");
    }
}

#[test]
fn clocks_and_tags_explain_each_other() {
    let with_clock = |clock: &str, control: &str| {
        game(
            &format!("1. e4 {{[%clk {clock}]}}"),
            "*",
            &[&format!("TimeControl={control}")],
        )
    };
    assert_eq!(
        column(
            "speed",
            "",
            with_clock("1:30:55", "90+30") + &with_clock("0:01:30", "90+30")
        ),
        ["classical", "rapid"]
    );
    assert_eq!(
        column(
            "clock",
            "--per-move",
            with_clock("1:29", "5400") + &with_clock("1:29", "90")
        ),
        [5340.0, 89.0]
    );
    assert_eq!(
        column(
            "speed",
            "",
            game("1. e4", "*", &["TimeControl=-", "GameDuration=00:00:01"])
        ),
        [Value::Null]
    );

    let berserk = game(
        "1. e4 {[%clk 0:01:30]} e5 2. d4 {[%clk 0:01:29]}",
        "*",
        &["TimeControl=180+2", "WhiteBerserk=true"],
    );
    assert_eq!(column("spent", "--ply 3", berserk), [1.0]);
}

#[test]
fn forms_that_are_not_understood_are_counted_if_they_were_needed() {
    let text = game(
        "1. e4 {[%eval good]} e5 {+0.3|12} 2. d4 {a note}",
        "*",
        &["TimeControl=quick"],
    );
    let told = |arguments: &str| run_with_input(".", arguments, &text).err;
    assert_contains(
        &told("replay --per-move --columns eval,spent"),
        "2 comments of a form",
    );
    assert_contains(&told("filter --speed blitz"), "1 time control of a form");
    assert_eq!(told("replay --per-move --columns san"), "");
}

#[test]
fn the_endings_of_match_runners_are_read() {
    let games = game("1. e4 e5", "1-0", &["Termination=GUI adjudication"])
        + &game("1. e4 e5 {-9.10/8 0 Black resigns}", "1-0", &[])
        + &game(
            "1. e4 e5 2. f2c3 {+0.1/11 0.2s, White makes an illegal move: f2c3}",
            "0-1",
            &[],
        );
    assert_eq!(
        column("reason", "", &games),
        ["adjudication", "resignation", "rules-infraction"]
    );
    assert_eq!(column("evidence", "", &games), ["stated"; 3]);
}

#[test]
fn an_engines_own_scores_judge_no_move() {
    let text = game(
        "1. e4 {+0.15/1} e5 {+9.00/20}",
        "0-1",
        &["White=A", "Black=B"],
    );
    assert_eq!(
        field(&table_rows("player", "--by player", &text), "blunders"),
        json!([null, null])
    );
}
