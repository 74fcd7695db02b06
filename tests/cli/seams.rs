//! Games that become adjacent in the output of `filter` stay two games.

use tempfile::TempDir;

use crate::support::{column, game, read_text, run, run_with_input, write};

const LEFT_OUT: &str = "[Event \"out\"]\n[Site \"?\"]\n\n1. h4 *\n\n";

/// Games that start and end in every way.
const AWKWARD_GAMES: [&str; 16] = [
    "[Event \"a\"]\n[Site \"?\"]\n\n1. e4 e5 1-0\n\n",
    "[Event \"b\"]\n[Result \"0-1\"]\n\n1. d4 d5\n",
    "[Round \"1\"]\n\n1. c4 ; to the end of the line",
    "[White \"w\"]\n[Result \"1-0\"]\n\n",
    "[Black \"b\"]",
    "[Event \"c\"]\n[Site \"cut",
    "[Event \"d\"]\n\n1. f4 {never closed\n",
    "[Event \"e\"]\n\n1. f3 * {never closed",
    "[Event \"f\"]\n\n1. g3 (1. g4",
    "[Result \"+/-\"]\n\n1. b3 +/-\n",
    "[Event \"g\"]\r\n\r\n1. b4 e5\r\n",
    "Event \"h\"]\n[Site \"?\"]\n\n1. a3 *",
    "1. Nf3 Nf6 *\n",
    "1. Nc3 {last word}",
    "e3 e6",
    "{first word} 1. d3 *",
];

/// A description of each game in these files, without its location.
fn games_in(folder: &TempDir, names: &str) -> Vec<String> {
    let rows = run(folder, &format!("replay --format jsonl {names}")).json_lines();
    rows.iter()
        .map(|row| format!("{} {} {}", row["tags"], row["plies"], row["result"]))
        .collect()
}

#[test]
fn any_game_may_follow_any_other_from_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut names = String::new();
    for (first, game) in AWKWARD_GAMES.iter().enumerate() {
        write(&folder, &first.to_string(), game);
        for second in 0..AWKWARD_GAMES.len() {
            names += &format!(" {first} {second}");
        }
    }
    let expected = games_in(&folder, &names);
    assert_eq!(expected.len(), 2 * AWKWARD_GAMES.len().pow(2));

    for flags in [
        "-o out1",
        "-o out1 --sort Absent",
        "--split out{n} --split-every 1000",
        "--invert --rest out1",
    ] {
        run(&folder, &format!("filter {flags} {names}"));
        let found = games_in(&folder, "out1");
        for (index, game) in expected.iter().enumerate() {
            assert_eq!(found.get(index), Some(game), "{flags}: game {index}");
        }
    }
}

#[test]
fn a_game_gets_its_own_result_only_where_it_would_run_into_the_next() {
    let unfinished = "[Result \"1-0\"]\n\n1. e4 e5\n";
    let tags_alone = "[Event \"a\"]\r\n[Result \"0-1\"]\r\n\r\n";
    for (first, second, expected_first) in [
        (
            unfinished,
            "1. d4 *\n",
            "[Result \"1-0\"]\n\n1. e4 e5\n1-0\n\n",
        ),
        (
            unfinished,
            "[Site \"b\"]\n*\n",
            "[Result \"1-0\"]\n\n1. e4 e5\n\n",
        ),
        (
            tags_alone,
            "[Site \"b\"]\n*\n",
            &format!("{tags_alone}0-1\r\n\r\n"),
        ),
        ("1. e4 *\n", "1. d4 *\n", "1. e4 *\n\n"),
    ] {
        let games = [first, LEFT_OUT, second].concat();
        let filtered = run_with_input(".", "filter --event out --invert", games);
        assert_eq!(filtered.out, [expected_first, second].concat());
    }
}

#[test]
fn sorting_keeps_a_game_without_a_result_apart_from_one_without_tags() {
    let games = "1. d4 d5 *\n[Event \"a\"]\n\n1. e4";
    let sorted = run_with_input(".", "filter --sort plies", games);
    assert_eq!(sorted.out, "[Event \"a\"]\n\n1. e4\n*\n\n1. d4 d5 *\n");
}

#[test]
fn stray_moves_in_the_rest_do_not_swallow_a_game_without_tags() {
    let folder = tempfile::tempdir().unwrap();
    for stray in ["12. Nf6 Nc3 {lost}\n\n", "{never closed\n\n"] {
        let games = [stray, LEFT_OUT, "1. d4 *\n"].concat();
        run_with_input(&folder, "filter --event out --rest rest.pgn", games);
        assert_eq!(games_in(&folder, "rest.pgn").len(), 1, "{stray}");
    }
}

#[test]
fn neighbours_are_copied_byte_for_byte_also_across_batches() {
    let folder = tempfile::tempdir().unwrap();
    let games = "[Event \"a\"]\n\n[Event \"b\"]\n1. e4\n[Event \"c\"] 1. d4 * ".repeat(15_000);
    write(&folder, "all.pgn", &games);
    for flags in ["", "--limit 99999"] {
        run(&folder, &format!("filter {flags} -o out.pgn all.pgn"));
        assert!(read_text(&folder, "out.pgn") == games, "{flags}");
    }
}

#[test]
fn a_sorted_file_has_a_blank_line_before_each_game_and_keeps_comments_with_theirs() {
    let games = "[White \"B\"]\n\n1. e4 1-0\n; on time\n[White \"C\"]\n\n1. c4 *\n[White \"A\"]\n\n1. d4 0-1\n";
    assert_eq!(
        run_with_input(".", "filter --sort White", games).out,
        "[White \"A\"]\n\n1. d4 0-1\n\n[White \"B\"]\n\n1. e4 1-0\n; on time\n\n[White \"C\"]\n\n1. c4 *\n"
    );
}

#[test]
fn a_truncated_game_stays_truncated_when_another_follows_it() {
    let folder = tempfile::tempdir().unwrap();
    for cut in ["1. e4 e5 2. Nf3", "1. e4 e5 {the usual"] {
        write(&folder, "cut.pgn", format!("[Result \"1-0\"]\n\n{cut}"));
        write(&folder, "next.pgn", "1. d4 *\n");
        let joined = run(&folder, "filter cut.pgn next.pgn").out;
        let checked = run_with_input(".", "validate --format short", &joined);
        assert!(checked.out.contains("error[truncated-game]"), "{joined}");
        assert!(checked.err.contains("2 games"), "{joined}");
    }
    write(&folder, "cut.pgn", "[Result \"1-0\"]\n\n1. e4 e5 2. Nf3");
    assert!(
        run(&folder, "filter cut.pgn")
            .err
            .contains("cut.pgn:1: note: game 1 is truncated")
    );
}

#[test]
fn moves_that_continue_a_game_on_a_later_line_are_its_error() {
    assert_eq!(
        column(
            "status",
            "",
            game("1. e4 e5", "1-0", &[]) + "2. Nf3 Nc6 1-0\n"
        ),
        ["invalid"]
    );
    assert_eq!(
        column(
            "status",
            "",
            game("1. e4 e5", "1-0", &[]) + "1. d4 d5 1-0\n"
        ),
        ["valid", "valid"]
    );
}
