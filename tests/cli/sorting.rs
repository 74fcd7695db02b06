//! `--sort`, `--split` and `--split-every`.

use std::fs;

use tempfile::TempDir;

use crate::support::{
    assert_contains, chesstool, read, read_text, run, run_with_input, samples, tag_values, write,
};

/// A game for each value of a tag. The Id tag counts them from 0.
fn games_with<T: AsRef<str>>(tag: &str, values: impl IntoIterator<Item = T>) -> String {
    let mut text = String::new();
    for (id, value) in values.into_iter().enumerate() {
        let value = value.as_ref();
        text += &format!("[Id \"{id}\"]\n[{tag} \"{value}\"]\n\n1. e4 *\n\n");
    }
    text
}

fn names_in(folder: &TempDir, name: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder.path().join(name)).unwrap() {
        names.push(entry.unwrap().file_name().into_string().unwrap());
    }
    names.sort();
    names
}

fn ids_in(folder: &TempDir, name: &str) -> String {
    tag_values(&read_text(folder, name), "Id").join(" ")
}

#[test]
fn sorting_is_stable_and_comes_before_the_limit() {
    let games = games_with("WhiteElo", ["?", "900", "2000", "900", "2000"]);
    let ids = |arguments| tag_values(&run_with_input(".", arguments, &games).out, "Id").join(" ");

    assert_eq!(ids("filter --sort WhiteElo"), "1 3 2 4 0");
    assert_eq!(ids("filter --sort whiteelo:desc"), "2 4 1 3 0");
    assert_eq!(ids("filter --sort WhiteElo,Id:desc"), "3 1 4 2 0");
    assert_eq!(ids("filter --sort WhiteElo:desc --limit 3"), "2 4 1");
}

#[test]
fn games_sort_by_their_length() {
    let sorted = run_with_input(".", "filter --sort plies", "1. e4 e5 *\n1. d4 *\n");
    assert_eq!(sorted.out, "1. d4 *\n\n1. e4 e5 *\n");
}

#[test]
fn sorting_by_a_tag_that_no_game_has_says_so() {
    let sorted = run(".", "filter --sort Date,Ruond testdata/games.pgn");
    assert_eq!(sorted.code, 0);
    assert_contains(&sorted.err, "value for Ruond");
    assert!(!sorted.err.contains("Date"));
}

#[cfg(unix)]
#[test]
fn a_sort_that_outgrows_memory_uses_the_temporary_folder_and_leaves_nothing_there() {
    let folder = tempfile::tempdir().unwrap();
    let comment = "x".repeat(100_000);
    let game = |id| format!("[Id \"{id}\"]\n[Site \"?\"]\n\n1. e4 {{{comment}}} *\n\n");
    write(&folder, "big.pgn", (0..600).map(game).collect::<String>());
    let sort = || {
        let mut command = chesstool(&folder, "filter --sort Id:desc -o out.pgn big.pgn");
        command.env("TMPDIR", folder.path().join("runs"));
        command.output().unwrap()
    };

    let refused = sort();
    assert_eq!(refused.status.code(), Some(2));
    assert_contains(&String::from_utf8_lossy(&refused.stderr), "set TMPDIR");
    assert_eq!(names_in(&folder, "."), ["big.pgn"]);

    fs::create_dir(folder.path().join("runs")).unwrap();
    assert!(sort().status.success());
    assert!(read_text(&folder, "out.pgn") == (0..600).rev().map(game).collect::<String>());
    assert!(names_in(&folder, "runs").is_empty());
}

#[test]
fn a_split_files_games_by_year_and_under_each_of_their_players() {
    let folder = tempfile::tempdir().unwrap();
    let games = r#"
[Id "0"]
[White "Tal"]
[Black "Keres"]
[Date "1959.??.??"]
1. e4 *
[Id "1"]
[White "Tal"]
[Black "Tal"]
[UTCDate "1959.09.07"]
1. e4 *
[Id "2"]
[Black "Tal"]
1. e4 *
"#;
    run_with_input(&folder, "filter --split {player}/{year}.pgn", games);
    assert_eq!(names_in(&folder, "."), ["Keres", "Tal", "unknown"]);
    assert_eq!(ids_in(&folder, "Keres/1959.pgn"), "0");
    assert_eq!(ids_in(&folder, "Tal/1959.pgn"), "0 1");
    assert_eq!(ids_in(&folder, "Tal/unknown.pgn"), "2");
}

#[test]
fn split_every_numbers_the_files_of_each_value_after_sorting_and_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let games = games_with("Event", ["a", "a", "b", "a", "a"]);

    run_with_input(&folder, "filter --split n/{n}.pgn --split-every 3", &games);
    assert_eq!(names_in(&folder, "n"), ["1.pgn", "2.pgn"]);
    assert_eq!(
        read_text(&folder, "n/1.pgn") + &read_text(&folder, "n/2.pgn"),
        games
    );

    let arguments = "filter --split e/{Event}{n} --split-every 2 --sort Id:desc --limit 4";
    run_with_input(&folder, arguments, &games);
    assert_eq!(names_in(&folder, "e"), ["a1", "a2", "b1"]);
    assert_eq!(ids_in(&folder, "e/a1"), "4 3");
    assert_eq!(ids_in(&folder, "e/a2"), "1");
}

#[test]
fn every_value_gets_a_harmless_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let long = "é".repeat(5000);
    let longer = long.clone() + "x";
    let values = [
        "../../x", "..x", "CON", &long, &longer, "a/b", "a:b", "A_B", "a_b~2", "?", "unknown",
    ];
    let games = games_with("Event", values);
    let split = run_with_input(&folder, "filter --split a/b/{Event}.pgn", games);
    assert_eq!(split.code, 0, "{}", split.err);

    assert_eq!(names_in(&folder, "."), ["a"]);
    let mut names = names_in(&folder, "a/b");
    assert!(names.contains(&"_CON.pgn".to_owned()));
    let mut ids: Vec<usize> = Vec::new();
    for name in &names {
        ids.push(ids_in(&folder, &format!("a/b/{name}")).parse().unwrap());
    }
    ids.sort_unstable();
    assert_eq!(ids, Vec::from_iter(0..values.len()));

    names.sort_by_key(|name| name.to_lowercase());
    names.dedup_by_key(|name| name.to_lowercase());
    assert_eq!(names.len(), values.len());
}

#[cfg(unix)]
#[test]
fn a_split_makes_more_files_than_may_be_open() {
    let folder = tempfile::tempdir().unwrap();
    let events = (0..600).map(|id| (id % 300).to_string());
    write(&folder, "all.pgn", games_with("Event", events));

    let script = "ulimit -n 32 && exec \"$0\" filter --split 'out/{Event}.pgn' all.pgn";
    crate::support::start_time_limit();
    let status = std::process::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_chesstool")])
        .current_dir(&folder)
        .status();
    assert!(status.unwrap().success());
    assert_eq!(names_in(&folder, "out").len(), 300);
    assert_eq!(ids_in(&folder, "out/7.pgn"), "7 307");
}

#[test]
fn a_split_that_would_overwrite_an_input_the_configuration_or_the_rest_writes_nothing() {
    for (name, why) in [
        ("in.pgn", "is also an input"),
        ("chesstool.toml", "is also an input"),
        ("rest.pgn", "another output goes to the same file"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let games = games_with("Event", ["a", name]);
        write(&folder, "in.pgn", &games);
        write(&folder, "chesstool.toml", "");

        run(&folder, "filter --split {Event} --rest rest.pgn in.pgn").assert_failed_with(why);
        assert_eq!(names_in(&folder, "."), ["chesstool.toml", "in.pgn"]);
        assert_eq!(read_text(&folder, "in.pgn"), games);
        assert!(read(&folder, "chesstool.toml").is_empty());
    }
}

#[test]
fn a_split_leaves_the_old_files_if_an_input_cannot_be_read() {
    let folder = samples();
    write(&folder, "out/1.pgn", "old");
    let arguments = "filter --split out/{n}.pgn --split-every 1 games.pgn mistyped.pgn";
    run(&folder, arguments).assert_failed_with("did not write the files of --split");
    assert_eq!(names_in(&folder, "out"), ["1.pgn"]);
    assert_eq!(read_text(&folder, "out/1.pgn"), "old");
}

#[test]
fn a_bad_key_or_template_is_refused_with_a_right_one() {
    let folder = samples();
    for (flags, hint) in [
        ("--sort Date:down", "WhiteElo:desc"),
        ("--sort Date,", "WhiteElo:desc"),
        ("--split out.pgn", "{Event}"),
        ("--split {Event", "{Event}"),
        ("--split {}.pgn", "{Event}"),
        ("--split {Site}/", "{Event}"),
        ("--split {Event}.zip", ".zst"),
        ("--split {n}.pgn", "--split-every 1000"),
        ("--split-every 5", "part-{n}.pgn"),
        ("--split {n} --split-every 0", "such as 1000"),
        ("--split {Event} -o out.pgn", "cannot be used with"),
    ] {
        run(&folder, &format!("filter {flags} games.pgn")).assert_failed_with(hint);
    }
}
