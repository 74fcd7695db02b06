//! Files of FEN and EPD as the input of `filter` and `convert`.

use serde_json::json;

use crate::support::{
    Run, assert_contains, convert, finding_codes, run, run_with_input, samples, tag_values,
};

const PAWN: &str = "4k3/8/8/8/8/8/4P3/4K3 w - -";
const ROOK: &str = "4k3/8/8/8/8/8/8/R3K3 b - -";

fn filter(arguments: &str, lines: &str) -> Run {
    run_with_input(".", &format!("filter {arguments}"), lines)
}

#[test]
fn the_chosen_lines_are_copied_as_they_are() {
    let lines = format!("{PAWN}  bm e4;\r\n{ROOK} 3 9\r\n{PAWN} 0 7\r\n");
    assert_eq!(
        filter("--move e4", &lines).out,
        format!("{PAWN}  bm e4;\r\n")
    );
    assert_eq!(
        filter("--to-move black", &lines).out,
        format!("{ROOK} 3 9\r\n")
    );
    assert_eq!(
        filter("--unique --invert", &lines).out,
        format!("{PAWN} 0 7\r\n")
    );
    assert_eq!(filter("--unique --limit 2", &lines).out.lines().count(), 2);
    filter("--player ann", &lines).assert_failed_with("needs games");
}

#[test]
fn a_bad_line_is_a_finding_and_the_others_go_on() {
    let lines = format!("8/8/8/8/8/8/8/8 w - -\n{PAWN} bm e5;\n{ROOK}\n");
    let converted = run_with_input(".", "convert --format epd", &lines);
    assert_eq!((converted.code, converted.out), (1, format!("{ROOK}\n")));
    assert_contains(&converted.err, "bad-operation");
    assert_eq!(filter("--valid", &lines).out, format!("{ROOK}\n"));
}

#[test]
fn epd_keeps_the_counters_and_the_operations() {
    let epd = convert("--format epd", &format!("{ROOK} 3 9 id \"x\";\n"));
    assert_eq!(epd, format!("{ROOK} hmvc 3; fmvn 9; id \"x\";\n"));
    assert_eq!(convert("--format epd", &epd), epd);
    assert_eq!(convert("--format fen", &epd), format!("{ROOK} 3 9\n"));
}

#[test]
fn a_position_becomes_a_valid_game() {
    let games = convert(
        "",
        &format!("{PAWN} bm e4 e3; id \"a; b\"; c0 \"}}\";\n{PAWN} bm e4; pv e4 Ke7;\n"),
    );
    assert_eq!(tag_values(&games, "Event"), ["a; b", "?"]);
    assert_contains(&games, "{bm e4 e3; c0 \")\";} 1. e4 *");
    assert_contains(&games, "\n\n1. e4 Ke7 *");
    assert_eq!(run_with_input(".", "validate --strict", &games).code, 0);
}

#[test]
fn an_output_holds_games_or_positions_as_its_name_says() {
    let folder = samples();
    run(&folder, "filter -o x.pgn positions.fen").assert_failed_with("holds positions");
    run(&folder, "filter -o x.epd games.pgn").assert_failed_with("holds games");
    run(&folder, "filter games.pgn positions.fen").assert_failed_with("a run of its own");
}

#[test]
fn the_habits_of_test_suites_are_no_errors_and_hide_none() {
    let line = |rest: &str| format!("4k3/8/8/8/8/8/8/R3K2R w {rest}\n");
    assert_eq!(
        finding_codes(
            "",
            &["KQ - bm #5;", "KQ - bm Ra8 +;", "QK - - bm Ra8;"]
                .map(line)
                .concat()
        ),
        json!([])
    );
    assert_eq!(
        finding_codes("", &line("KQ - - bm Rb8;")),
        json!(["bad-operation"])
    );
    assert_eq!(
        finding_codes("--strict", &["QK -", "KQ - - bm Ra8;"].map(line).concat()),
        json!(["non-standard", "non-standard"])
    );
}
