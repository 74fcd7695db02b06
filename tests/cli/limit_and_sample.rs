//! `--limit`, `--sample` and `--seed`.

use std::io::Write;

use tempfile::TempDir;

use crate::support::{chesstool, read_text, run, run_with_input, tag_values, write};

/// Enough games for several batches.
const GAMES: usize = 6000;

fn game(id: usize) -> String {
    let padding = "x".repeat(150);
    format!("[Id \"{id}\"]\n[Event \"{padding}\"]\n\n1. e4 e5 *\n\n")
}

fn archive() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(
        &folder,
        "all.pgn",
        (1..=GAMES).map(game).collect::<String>(),
    );
    folder
}

fn filtered_ids(folder: &TempDir, flags: &str) -> Vec<u64> {
    let out = run(folder, &format!("filter all.pgn {flags}")).out;
    let ids = tag_values(&out, "Id");
    ids.iter().map(|id| id.parse().unwrap()).collect()
}

fn replayed_ids(folder: &TempDir, flags: &str) -> Vec<u64> {
    let rows = run(folder, &format!("replay --format jsonl all.pgn {flags}")).json_lines();
    rows.iter()
        .map(|row| row["game"].as_u64().unwrap())
        .collect()
}

fn counted_games(folder: &TempDir, flags: &str) -> usize {
    let totals = run(folder, &format!("stats --format json all.pgn {flags}")).json();
    totals["games"].as_u64().unwrap() as usize
}

#[test]
fn a_limit_takes_the_first_chosen_games_on_any_number_of_threads() {
    let folder = archive();
    let expected: Vec<u64> = (2..=3001).collect();
    for threads in [1, 4] {
        let flags = format!("--tag Id=1 --invert --limit 3000 -j {threads}");
        assert_eq!(filtered_ids(&folder, &flags), expected);
        assert_eq!(replayed_ids(&folder, &flags), expected);
        assert_eq!(counted_games(&folder, &flags), 3000);
    }
    assert_eq!(counted_games(&folder, "all.pgn --limit 7000"), 7000);
    assert_eq!(counted_games(&folder, "--limit 7000"), GAMES);
}

#[test]
fn what_follows_the_limit_affects_neither_the_exit_code_nor_the_notes() {
    let games = "1. e4 *\n\nstray 12. Nf3 Nc6\n\n1. e4 Ke3 *\n";
    for command in ["filter", "replay", "stats"] {
        let limited = run_with_input(".", &format!("{command} --limit 1 - mistyped.pgn"), games);
        assert_eq!((limited.code, limited.err.as_str()), (0, ""), "{command}");

        let further = run_with_input(".", &format!("{command} --limit 2"), games);
        assert_eq!(further.code, 1, "{command}");
    }
}

#[test]
fn reading_stops_at_the_limit() {
    let mut child = chesstool(".", "filter --limit 2 -j 2").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let text = game(1);
    let is_cut_off = (0..500_000).any(|_| input.write_all(text.as_bytes()).is_err());
    drop(input);

    let output = child.wait_with_output().unwrap();
    assert!(is_cut_off && output.status.success());
    assert_eq!(output.stdout, text.repeat(2).as_bytes());
}

#[test]
fn the_rest_gets_the_games_past_the_limit() {
    let folder = archive();
    let first = run(&folder, "filter --limit 10 --rest rest.pgn all.pgn").out;
    assert!(first + &read_text(&folder, "rest.pgn") == read_text(&folder, "all.pgn"));

    let last = filtered_ids(&folder, "--sort Id:desc --limit 1 --rest rest.pgn");
    assert_eq!(last, [GAMES as u64]);
    let rest = read_text(&folder, "rest.pgn");
    assert_eq!(tag_values(&rest, "Id").len(), GAMES - 1);
}

#[test]
fn a_seed_gives_the_same_sample_in_every_command_on_any_threads_or_shards() {
    let folder = archive();
    let flags = "--sample 0.1 --seed 7";
    let sample = filtered_ids(&folder, &format!("{flags} -j 1"));
    assert!((500..700).contains(&sample.len()), "{}", sample.len());
    assert_ne!(filtered_ids(&folder, "--sample 0.1 --seed 8"), sample);
    for more in ["-j 4", "--select duplicate-game"] {
        assert_eq!(filtered_ids(&folder, &format!("{flags} {more}")), sample);
    }

    let mut from_shards = Vec::new();
    for shard in 1..=3 {
        let flags = format!("{flags} --shard {shard}/3");
        let ids = replayed_ids(&folder, &flags);
        assert_eq!(counted_games(&folder, &flags), ids.len());
        from_shards.extend(ids);
    }
    assert_eq!(from_shards, sample);
}

#[test]
fn invert_and_the_rest_give_the_games_outside_the_sample() {
    let folder = archive();
    let sample = filtered_ids(&folder, "--sample 0.5 --rest rest.pgn");
    let others = run(&folder, "filter --sample 0.5 --invert all.pgn").out;
    assert!(others == read_text(&folder, "rest.pgn"));
    assert_eq!(sample.len() + tag_values(&others, "Id").len(), GAMES);
}

#[test]
fn each_duplicate_of_a_game_has_a_chance_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "all.pgn", game(1).repeat(1000));
    assert!((400..600).contains(&counted_games(&folder, "--sample 0.5")));
    assert_eq!(counted_games(&folder, "--sample 1"), 1000);
}

#[test]
fn a_bad_limit_or_chance_is_refused_with_a_right_one() {
    for (flags, hint) in [
        ("--limit 0", "such as 1000"),
        ("--limit ten", "such as 1000"),
        ("--sample 10", "such as 0.01"),
        ("--sample 0", "such as 0.01"),
        ("--sample NaN", "such as 0.01"),
        ("--seed 1", "--sample"),
    ] {
        run(".", &format!("filter {flags}")).assert_failed_with(hint);
    }
}

#[test]
fn what_follows_the_one_game_that_was_asked_for_does_not_count() {
    let folder = TempDir::new().unwrap();
    write(&folder, "two.pgn", "1. e4 *\n\n<<<<<<< ours\n\n1. d4 *\n");
    assert_eq!(run(&folder, "replay --game 1 two.pgn").code, 0);
    assert_eq!(run(&folder, "replay two.pgn").code, 1);
}
