//! The audit with an engine, and what fixes its findings.

use serde_json::json;

use crate::support::{
    self, Run, assert_contains, faulty_engine, finding_codes, read_text, run, run_with_input,
    samples, write,
};

/// The king steps away from its rook, which the mock engine sees can be taken.
const PHANTOM: &str = "[FEN \"4k3/8/8/8/8/4K3/r2R4/8 w - - 0 50\"]\n\n50. Ke4 1/2-1/2\n";

fn with_engine(fault: &str, arguments: &str) -> Run {
    let engine = shlex::try_join([faulty_engine().to_str().unwrap(), fault]).unwrap();
    let quoted = shlex::try_quote(&engine).unwrap();
    run_with_input(".", &format!("{arguments} --engine {quoted}"), PHANTOM)
}

fn codes(run: &Run) -> Vec<String> {
    let findings = run.json_lines();
    findings
        .iter()
        .map(|finding| finding["code"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn the_audit_is_off_until_a_flag_or_the_configuration_selects_it() {
    let folder = samples();
    assert_eq!(
        codes(&run(&folder, "validate --format jsonl audit.pgn")),
        [""; 0]
    );
    let audited = run(&folder, "validate --audit --format jsonl audit.pgn");
    assert_eq!(audited.code, 0);
    assert_eq!(
        codes(&audited),
        [
            "phantom-move",
            "player-spelling",
            "suspect-result",
            "implausible-date",
            "player-spelling"
        ]
    );
    write(&folder, "chesstool.toml", "audit = true\n");
    assert_eq!(
        run(&folder, "validate --format jsonl audit.pgn").out,
        audited.out
    );
}

#[test]
fn an_engine_judges_in_place_of_the_search() {
    assert_contains(
        &with_engine("none", "validate --audit").out,
        "after it the engine gives White -5.00",
    );
    assert_eq!(
        codes(&run_with_input(
            ".",
            "validate --audit --format jsonl",
            PHANTOM
        )),
        ["phantom-move"]
    );
    assert_eq!(
        codes(&with_engine(
            "sees-nothing",
            "validate --audit --format jsonl"
        )),
        [""; 0]
    );
}

#[test]
fn an_engine_that_fails_fails_the_run_with_its_last_words() {
    with_engine("dies", "validate --audit").assert_failed_with("out of cheese");
    with_engine("hangs", "validate --audit --engine-timeout 1")
        .assert_failed_with("no answer to `go nodes 100000`");
    with_engine("babbles", "validate --audit --engine-timeout 1")
        .assert_failed_with("its last words were `hello`");
    with_engine("gives-no-score", "validate --audit").assert_failed_with("it has no score");
    with_engine("dies", "fix --repair --select phantom-move").assert_failed_with("the engine quit");
    run(".", "validate --audit --engine no-such-engine")
        .assert_failed_with("cannot start the engine");
}

#[test]
fn a_setting_that_would_do_nothing_is_refused() {
    with_engine("none", "validate").assert_failed_with("nothing to judge");
    run(".", "validate --select conflicting-reply").assert_failed_with("--repertoire white");
}

#[test]
fn only_a_repair_that_names_it_takes_a_phantom_move_out() {
    let folder = samples();
    write(&folder, "chesstool.toml", "select = [\"phantom-move\"]\n");
    for arguments in ["--repair", "--select phantom-move", "--repair --select all"] {
        assert_contains(
            &run(&folder, &format!("fix {arguments} audit.pgn")).out,
            "56. Ke4 1/2-1/2",
        );
    }

    let fixed = run(
        &folder,
        "fix --repair --select phantom-move --keep-layout --write audit.pgn",
    );
    assert_eq!(fixed.code, 0, "{}", fixed.err);
    assert_contains(
        &read_text(&folder, "audit.pgn"),
        "[PlyCount \"1\"]\n\n55... Rb5 {repaired: removed Ke4} 1/2-1/2\n",
    );
}

#[test]
fn a_phantom_move_takes_its_glyphs_and_clock_along_and_leaves_the_words() {
    let game = PHANTOM.replace("Ke4", "Ke4?? {[%clk 0:01:00]} {Drawn.}");
    let fixed = run_with_input(".", "fix --repair --select phantom-move", game);
    assert_contains(&fixed.out, "\n{repaired: removed Ke4} {Drawn.} 1/2-1/2");

    let with_variation = PHANTOM.replace("Ke4", "Ke4 (50. Rxa2)");
    let kept = run_with_input(".", "fix --repair --select phantom-move", with_variation);
    assert_contains(&kept.out, "50. Ke4 (50. Rxa2)");
}

const SPELLINGS_HEADER: &str =
    "from,to,from_games,from_years,from_rating,to_games,to_years,to_rating\n";

#[test]
fn the_proposed_spellings_leave_one_name_for_each_player() {
    let folder = samples();
    run(&folder, "stats --spellings -o names.csv audit.pgn");
    assert_eq!(
        read_text(&folder, "names.csv"),
        format!(
            "{SPELLINGS_HEADER}Anna Adler,\"Adler, Anna\",1,,,1,2024,\n\"Berg,B\",\"Berg, Boris\",1,2024,,2,2024,\n"
        )
    );
    let renamed = run(&folder, "convert --names names.csv audit.pgn").out;
    assert_eq!(
        run_with_input(".", "stats --spellings", renamed).out,
        SPELLINGS_HEADER
    );
}

#[test]
fn spellings_heed_or_refuse_the_flags_of_an_output() {
    let games = "[White \"Berg, Boris\"] 1. e4 *\n[White \"-Boris Berg\"] 1. d4 *\n";
    let with = |flags: &str| run_with_input(".", &format!("stats --spellings {flags}"), games);
    assert_contains(&with("--format csv").out, "\n'-Boris Berg,");
    assert_contains(&with("--no-formula-guard").out, "\n-Boris Berg,");

    for (flags, why) in [
        ("--format json", "writes only CSV"),
        ("--top 1", "cannot be used with"),
    ] {
        run(
            ".",
            &format!("stats --spellings {flags} testdata/audit.pgn"),
        )
        .assert_failed_with(why);
    }
}

#[test]
fn no_spelling_is_proposed_for_a_name_that_may_be_anothers() {
    for players in [
        [
            "[White \"Smith, J\"]",
            "[White \"Smith, John\"]",
            "[White \"Smith, Jane\"]",
        ],
        [
            "[White \"Berg,B\"]",
            "[White \"Berg, Boris\"]",
            "[White \"Berg,B\"][Black \"Berg, Boris\"]",
        ],
        [
            "[White \"Tal\"][WhiteFideId \"7\"]",
            "[White \"Keres\"][WhiteFideId \"7\"]",
            "[White \"Tal\"]",
        ],
    ] {
        let games = players.map(|tags| format!("{tags} 1. e4 *\n")).concat();
        assert_eq!(
            run_with_input(".", "stats --spellings", &games).out,
            SPELLINGS_HEADER,
            "{games}"
        );
    }
}

const OPENING: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7";

fn game(date: &str, rest: &str) -> String {
    format!("[White \"Tal\"]\n[Black \"Keres\"]\n[Date \"{date}\"]\n\n{OPENING} {rest}\n\n")
}

#[test]
fn unique_keeps_both_of_two_duplicates_that_disagree_and_says_so() {
    let pair = game("1959.??.??", "1-0") + &game("1959.??.??", "0-1");
    let kept = run_with_input(".", "filter --unique", pair.repeat(2));
    assert_eq!((kept.code, &kept.out), (0, &pair));
    assert_eq!(
        kept.err,
        "-:7: kept both games: this game came before, at -:1, but with the result 1-0 instead of 0-1\nLeft out 2 duplicates\n"
    );
}

#[test]
fn a_second_run_of_unique_removes_nothing_more() {
    // Two unfinished games that are not duplicates of each other, and a more complete duplicate of both.
    let whole = game("1959.??.??", "6. Re1 1-0");
    let unfinished = game("1959.01.01", "*") + &game("1959.02.02", "*");
    assert_eq!(
        run_with_input(".", "filter --unique", unfinished + &whole).out,
        whole
    );

    // Games that are later replaced crowd an unfinished game's more complete duplicate out of sight.
    let mut crowded = game("1900.01.01", "6. Re1 1-0");
    for notes in 0..40 {
        crowded += &game("1959.01.01", &format!("{}*", "{x} ".repeat(notes)));
    }
    crowded += &game("1900.??.??", "*");
    let once = run_with_input(".", "filter --unique", crowded).out;
    assert_eq!(once.matches("[White").count(), 2);
    assert_eq!(run_with_input(".", "filter --unique", &once).out, once);
}

#[test]
fn unique_keeps_the_copy_with_more_tags_and_games_of_two_speeds() {
    let bare = game("1959.??.??", "1-0");
    let with = |tag: &str| format!("[{tag}]\n{bare}");
    let unique = |games: &str| run_with_input(".", "filter --unique", games).out;

    let rich = with("WhiteElo \"2700\"");
    assert_eq!(unique(&(with("Site \"?\"") + &rich)), rich);
    let speeds = with("TimeControl \"900\"") + &with("TimeControl \"180\"");
    assert_eq!(
        unique(&(speeds.clone() + &with("TimeControl \"900+0\""))),
        speeds
    );
}

#[test]
fn lines_without_players_are_one_only_if_their_moves_and_tags_are() {
    let lines = format!(
        "[ECO \"A\"]\n\n{OPENING} *\n\n[ECO \"B\"]\n\n{OPENING} *\n\n[ECO \"A\"]\n\n{OPENING} h3 *\n\n"
    );
    let again = format!("[White \"?\"]\n[ECO \"B\"]\n\n{OPENING} *\n");
    let done = run_with_input(".", "filter --unique", lines.clone() + &again);
    assert_eq!(
        (done.out, done.err.as_str()),
        (lines, "Left out 1 duplicate\n")
    );
}

#[test]
fn two_names_of_one_player_are_one_conflict_however_many_games_have_them() {
    let game_of = |round: u32, black: &str| {
        let tags = format!(
            "[Date \"1959.??.??\"]\n[Round \"{round}\"]\n[White \"Tal\"]\n[Black \"{black}\"]"
        );
        let moves = "1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6 6. f3 f6 7. g3 g6 8. h3 h6 9. a4 a5 10. b4 b5 \
            11. c4 c5 12. d4 d5 13. e4 e5 14. f4 f5 15. g4 g5";
        format!("{tags}\n\n{moves} 1-0\n\n")
    };
    let games: String = ["Keres", "Paulo"]
        .iter()
        .flat_map(|name| (1..=3).map(|round| game_of(round, name)))
        .collect();
    let findings = run_with_input(
        ".",
        "validate --select conflicting-copy --format jsonl",
        games,
    )
    .json_lines();
    assert_eq!(findings.len(), 1);
}

#[test]
fn a_winner_with_compensation_is_not_suspected_and_keeps_the_move() {
    for (fen, moves) in [
        ("r5k1/q7/2P5/8/8/8/5PPP/6K1 w - - 0 40", "40. h3"),
        ("8/8/1b3kP1/1P3B2/4K3/8/8/8 w - - 5 73", "73. Kd5"),
    ] {
        assert_eq!(
            finding_codes(
                "--audit",
                &support::game(moves, "1-0", &[&format!("FEN={fen}")])
            ),
            json!([]),
            "{fen}"
        );
    }
}
