//! The columns of `replay`, in the formats of text.

use serde_json::json;

use crate::support::{
    assert_contains, column, game, read, read_text, run, run_with_input, samples,
};

/// The CSV rows of the annotated games, without the header.
#[track_caller]
fn rows(arguments: &str) -> Vec<String> {
    let replayed = run(
        "testdata",
        &format!("replay --format csv {arguments} annotated.pgn"),
    );
    assert_eq!(replayed.code, 0, "{}", replayed.err);
    replayed.out.lines().skip(1).map(String::from).collect()
}

#[test]
fn a_game_has_typed_columns_in_which_the_unknown_is_null() {
    let columns = "white_elo,black_elo,date,year,base_time,increment,speed,eco,match_ply,WhiteElo";
    assert_eq!(
        rows(&format!("--columns {columns}")),
        [
            ",1850,2024-05-01,2024,180.0,2.0,blitz,C20,,",
            ",,,2024,10.0,0.1,ultrabullet,,,"
        ]
    );
}

#[test]
fn a_day_that_the_calendar_lacks_is_null() {
    let game = "[Date \"2023.02.29\"]\n\n1. e4 *\n";
    let replayed = run_with_input(".", "replay --format jsonl --columns date,year", game);
    assert_eq!(replayed.json(), json!({"date": null, "year": 2023}));
}

#[test]
fn a_move_has_its_pieces_its_time_and_its_comments() {
    assert_eq!(
        rows("--per-move --game 1 --columns san,piece,captured,spent,eval,mate,nags,comment"),
        [
            "e4,pawn,,,0.2,,,",
            "e5,pawn,,,0.25,,,",
            "Qh5,queen,,4.0,-0.3,,6,\"Too early, \"\"as they say\"\".\"",
            "Nc6,knight,,10.5,-0.25,,,",
            "Qxe5+,queen,pawn,1.0,-9.1,,4,",
            "Nxe5,knight,queen,1.5,,-14,,",
        ]
    );
}

#[test]
fn en_passant_takes_a_pawn_and_castling_takes_nothing() {
    let game = "[FEN \"4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 1\"]\n\n1. exd6 Kd7 2. O-O *\n";
    let arguments = "replay --per-move --format csv --columns piece,captured,material,fen_before";
    assert_eq!(
        run_with_input(".", arguments, game).out,
        "piece,captured,material,fen_before\n\
         pawn,pawn,KRPvK,4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 1\n\
         king,,KRPvK,4k3/8/3P4/8/8/8/8/4K2R b K - 0 1\n\
         king,,KRPvK,8/3k4/3P4/8/8/8/8/4K2R w K - 1 2\n"
    );
}

#[test]
fn an_engine_match_is_scored_for_white() {
    let rows = rows("--per-move --game 2 --columns black,eval,depth,spent");
    assert_eq!(
        rows[..3],
        [
            "Engine B,,,",
            "Engine B,0.21,14,0.35",
            "Engine B,-0.1,15,0.4"
        ]
    );
}

#[test]
fn variations_get_rows_where_they_stand() {
    let rows = rows("--per-move --variations --game 1 --columns ply,san,mainline,spent");
    assert_eq!(
        rows[2..6],
        [
            "3,Qh5,true,4.0",
            "3,Nf3,false,",
            "4,Nc6,false,",
            "4,Nc6,true,10.5"
        ]
    );
}

#[test]
fn a_row_of_one_null_is_no_empty_line() {
    assert_eq!(rows("--columns black_elo"), ["1850", "\"\""]);
}

#[test]
fn the_guard_against_formulas_can_be_turned_off() {
    assert_eq!(rows("--columns White")[0], "'-Alan-");
    assert_eq!(rows("--columns White --no-formula-guard")[0], "-Alan-");

    let players = "stats --by player --format csv annotated.pgn";
    assert_contains(&run("testdata", players).out, ",'-Alan-,");
    assert_contains(
        &run("testdata", &format!("{players} --no-formula-guard")).out,
        ",-Alan-,",
    );
}

#[test]
fn a_wrong_column_is_a_usage_error_that_shows_a_right_one() {
    let cases = [
        ("--columns whiteelo_", "did you mean `white_elo`?"),
        ("--columns san", "add --per-move"),
        ("--columns plies,plies", "named twice"),
        ("--columns plies --tags White", "cannot be used with"),
    ];
    for (arguments, words) in cases {
        run("testdata", &format!("replay {arguments} games.pgn")).assert_failed_with(words);
    }
}

#[test]
fn the_name_of_the_output_chooses_the_format_unless_one_is_given() {
    let folder = samples();
    for arguments in [
        "-o a.CSV",
        "-o b.jsonl.zst",
        "-o c.txt",
        "-o d.csv --format jsonl",
    ] {
        assert_eq!(
            run(
                &folder,
                &format!("replay --columns game {arguments} annotated.pgn")
            )
            .code,
            0
        );
    }
    let json = "{\"game\":1}\n{\"game\":2}\n";
    assert_eq!(read_text(&folder, "a.CSV"), "game\n1\n2\n");
    assert_eq!(
        zstd::decode_all(&read(&folder, "b.jsonl.zst")[..]).unwrap(),
        json.as_bytes()
    );
    assert_eq!(read_text(&folder, "c.txt"), " Game\n    1\n    2\n");
    assert_eq!(read_text(&folder, "d.csv"), json);
}

#[test]
fn a_comment_cannot_act_on_a_terminal() {
    for format in ["table", "csv", "jsonl"] {
        let arguments = format!("replay --per-move --format {format} --columns comment");
        let replayed = run_with_input(".", &arguments, "1. e4 {red \u{1b}[31m} *\n");
        assert_contains(&replayed.out, "red \\u");
    }
}

#[test]
fn a_column_typed_with_a_capital_gets_a_note_and_a_usual_tag_does_not() {
    let outcome = run(samples(), "replay --columns Plies,Result,plies games.pgn");
    assert_eq!(
        outcome.err,
        "note: `Plies` is read as a tag; the column is `plies`\n"
    );
}

#[test]
fn the_time_spent_is_true_or_unknown() {
    let spent =
        |moves: &str, tags: &[&str]| json!(column("spent", "--per-move", game(moves, "*", tags)));
    let daily = "1. d4 {[%clk 23:00:00]} d5 {[%clk 20:00:00]} 2. c4 {[%clk 22:00:00]}";
    assert_eq!(
        spent(daily, &["TimeControl=1/86400"]),
        json!([null, null, null])
    );
    assert_eq!(
        spent("1. e4 {+0.3/21 2400 1500000} c5 {+0.3/22 31}", &[]),
        json!([2.4, 31.0])
    );

    let clocks =
        "1. e4 {[%clk 0:01:00]} e5 {[%clk 0:02:00]} 2. Nf3 {[%clk 0:00:55]} Nc6 {[%clk 0:01:55]}";
    let odds = ["WhiteTimeControl=60+1", "BlackTimeControl=120+2"];
    assert_eq!(spent(clocks, &odds), json!([null, null, 6.0, 7.0]));
}

#[test]
fn names_that_are_near_nothing_get_no_suggestion_and_twins_no_parquet() {
    let folder = samples();
    assert!(!run(&folder, "explain zzz").err.contains("did you mean"));
    if cfg!(feature = "parquet") {
        run(&folder, "replay --columns date,Date -o x.parquet games.pgn")
            .assert_failed_with("differ only in case");
    }
}
