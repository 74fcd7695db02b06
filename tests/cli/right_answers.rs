//! What programs write is read, and conclusions that a person would publish are right.

use serde_json::{Value, json};

use crate::support::{assert_contains, column, convert, game, run, run_with_input, samples};

fn table(name: &str, flags: &str, games: &str) -> Vec<Value> {
    let report = run_with_input(".", &format!("stats --format json {flags}"), games).json();
    report["tables"][name]
        .as_array()
        .cloned()
        .unwrap_or_default()
}

fn field(rows: &[Value], name: &str) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

fn codes(flags: &str, games: &str) -> Value {
    field(
        &run_with_input(".", &format!("validate --format jsonl {flags}"), games).json_lines(),
        "code",
    )
}

/// Games of one event, each given as its round, White, Black and result.
fn event(games: &[&str]) -> String {
    let mut text = String::new();
    for line in games {
        let [round, white, black, result] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        text += &game(
            "1. e4 e5",
            result,
            &[
                "Event=Cup",
                &format!("Round={round}"),
                &format!("White={white}"),
                &format!("Black={black}"),
            ],
        );
    }
    text
}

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
fn from_position_castles_as_chess960_does() {
    let text = game(
        "1. O-O O-O",
        "*",
        &[
            "Variant=From Position",
            "FEN=r2k3r/8/8/8/8/8/PPPPPPPP/R2K3R w KQkq - 0 1",
        ],
    );
    assert_eq!(column("plies", "--valid", convert("", &text)), [2]);
}

#[test]
fn the_habits_of_test_suites_are_no_errors_and_hide_none() {
    let line = |rest: &str| format!("4k3/8/8/8/8/8/8/R3K2R w {rest}\n");
    assert_eq!(
        codes(
            "",
            &["KQ - bm #5;", "KQ - bm Ra8 +;", "QK - - bm Ra8;"]
                .map(line)
                .concat()
        ),
        json!([])
    );
    assert_eq!(codes("", &line("KQ - - bm Rb8;")), json!(["bad-operation"]));
    assert_eq!(
        codes("--strict", &["QK -", "KQ - - bm Ra8;"].map(line).concat()),
        json!(["non-standard", "non-standard"])
    );
}

#[test]
fn an_engines_own_scores_judge_no_move() {
    let text = game(
        "1. e4 {+0.15/1} e5 {+9.00/20}",
        "0-1",
        &["White=A", "Black=B"],
    );
    assert_eq!(
        field(&table("player", "--by player", &text), "blunders"),
        json!([null, null])
    );
}

#[test]
fn a_winner_with_compensation_is_not_suspected_and_keeps_the_move() {
    for (fen, moves) in [
        ("r5k1/q7/2P5/8/8/8/5PPP/6K1 w - - 0 40", "40. h3"),
        ("8/8/1b3kP1/1P3B2/4K3/8/8/8 w - - 5 73", "73. Kd5"),
    ] {
        assert_eq!(
            codes("--audit", &game(moves, "1-0", &[&format!("FEN={fen}")])),
            json!([]),
            "{fen}"
        );
    }
}

#[test]
fn in_atomic_only_a_lone_king_cannot_win_on_time() {
    let won = |pieces: &str| {
        game(
            "",
            "1-0",
            &[
                "Variant=Atomic",
                "Termination=Time forfeit",
                &format!("FEN=4k3/7p/8/8/8/8/8/{pieces} b - - 0 1"),
            ],
        )
    };
    assert_eq!(codes("", &won("4K2N")), json!([]));
    assert_eq!(codes("", &won("4K3")), json!(["wrong-result"]));
}

/// The spellings that are proposed for two names, whose games have these tags as well.
fn proposals(names: [&str; 2], tags: [&str; 2]) -> String {
    let games = [0, 1].map(|index| {
        game(
            "1. e4",
            "1-0",
            &[
                &format!("White={}", names[index]),
                &format!("Black={index}"),
                tags[index],
            ],
        )
    });
    let table = run_with_input(".", "stats --spellings", games.concat()).out;
    let (_header, rows) = table.split_once('\n').unwrap();
    rows.to_owned()
}

#[test]
fn two_people_are_never_given_one_spelling() {
    for names in [
        ["Savicevic, Marko", "Kovacevic, Marko"],
        ["Petersen, Lars", "Peterson, Lars"],
        ["Lopez, R.", "Lopez Ramirez,N"],
        ["Berg,Boris:Clark,Carl", "Berg, Boris"],
        ["Martin, Thomas", "Thomas, Martin"],
        ["Garcia, Jose", "Garcia, Jose Luis"],
        ["Alpha 1.2", "Alpha 2.1"],
    ] {
        assert_eq!(proposals(names, ["Event=A", "Event=B"]), "", "{names:?}");
    }
    assert_eq!(
        proposals(
            ["Kramer, Viktor", "Viktor Kramer"],
            ["Date=1862.??.??", "Date=2003.??.??"]
        ),
        ""
    );
}

#[test]
fn a_full_name_is_proposed_and_a_mistyped_letter_is_found_within_an_event() {
    assert_eq!(
        proposals(["Van Dorn,L", "Van Dorn, Lukas"], ["Event=A", "Event=B"]),
        "\"Van Dorn,L\",\"Van Dorn, Lukas\",1,,,1,,\n"
    );
    let names = ["Kramer, Viktor", "Kraner, Viktor"];
    assert_eq!(
        proposals(names, ["Round=1", "Round=2"]),
        "\"Kraner, Viktor\",\"Kramer, Viktor\",1,,,1,,\n"
    );
    assert_eq!(proposals(names, ["Round=1", "Round=1"]), "");
}

#[test]
fn a_final_that_starts_its_rounds_again_is_no_double_booking() {
    let first_stage = ["1 A B *", "2 A C *", "3 A D *"];
    assert_eq!(
        codes(
            "--select twice-in-round",
            &(event(&first_stage) + &event(&["1 A E *", "2 A F *", "3 A G *"]))
        ),
        json!([])
    );
    assert_eq!(
        codes(
            "--select twice-in-round",
            &(event(&first_stage) + &event(&["3 A E *"]))
        ),
        json!(["twice-in-round"])
    );
    let week = ["B", "C"].map(|black| {
        game(
            "1. e4",
            "*",
            &[
                "Event=Online",
                "Round=8",
                "White=A",
                &format!("Black={black}"),
                "WhiteTeam=N",
                "BlackTeam=S",
            ],
        )
    });
    assert_eq!(codes("--select twice-in-round", &week.concat()), json!([]));
}

#[test]
fn a_knockout_is_ranked_by_the_round_reached() {
    let semi_finals = event(&[
        "1.1 A C 1-0",
        "1.2 C A 0-1",
        "1.1 B D 1/2-1/2",
        "1.2 D B 1/2-1/2",
        "1.3 B D 1-0",
        "1.4 D B 0-1",
    ]);
    let with_final = semi_finals + &event(&["2.1 A B 1/2-1/2", "2.2 B A 0-1"]);
    let ranking = |games: &str| {
        ["name", "rank"].map(|name| field(&table("standings", "--standings", games), name))
    };
    assert_eq!(
        ranking(&with_final),
        [json!(["A", "B", "C", "D"]), json!([1, 2, 3, 3])]
    );
    assert_eq!(
        ranking(&(with_final + &event(&["2.1 C D 0-1", "2.2 D C 1-0"]))),
        [json!(["A", "B", "D", "C"]), json!([1, 2, 3, 4])]
    );
}

#[test]
fn scores_that_are_all_alike_give_no_error_of_elo() {
    assert_eq!(
        table(
            "match",
            "--match",
            &event(&["1 A B 1/2-1/2", "1 B A 1/2-1/2"])
        )[0]["elo_error"],
        Value::Null
    );
}

#[test]
fn a_typo_in_the_moves_changes_no_tie_break() {
    let rated = |moves| {
        game(
            moves,
            "1-0",
            &["White=A", "Black=B", "WhiteElo=2000", "BlackElo=2100"],
        )
    };
    assert_eq!(
        table("standings", "--standings", &rated("1. e4 e5 2. Nf4")),
        table("standings", "--standings", &rated("1. e4 e5 2. Nf3"))
    );
}

#[test]
fn a_bye_is_no_result_and_results_alone_are_no_forfeits() {
    let byes = game("", "1-0", &["White=C", "Black=bye"])
        + &game("", "1/2-1/2", &["White=D", "Black=bye"]);
    assert_eq!(
        field(
            &table("results", "", &(event(&["1 A B 0-1"]) + &byes)),
            "name"
        ),
        json!(["0-1"])
    );
    assert_eq!(
        field(
            &table("reasons", "", &game("", "1-0", &["White=A", "Black=B"])),
            "name"
        ),
        json!(["unknown"])
    );
}

#[test]
fn a_share_is_rounded_once() {
    let games = game("1. e4", "1-0", &[]).repeat(412) + &game("1. e4", "0-1", &[]).repeat(697);
    assert_contains(&run_with_input(".", "stats", games).out, "412  37.2%");
}

#[test]
fn a_withdrawal_from_a_round_robin_is_noted() {
    let games = event(&["1 A B 1-0", "1 C D 1-0", "2 A C 1-0", "3 B C 1-0"]);
    assert_contains(
        &run_with_input(".", "stats --system round-robin", games).out,
        "D played fewer than half",
    );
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
