//! `--shard` in the commands that write games.

use tempfile::TempDir;

use crate::support::{read, read_text, run, samples, write};

/// A folder with an archive of several batches, whose last game is a duplicate of the first.
fn folder_with_archive() -> TempDir {
    let folder = samples();
    let padding = "word ".repeat(2000);
    let game = |number: usize| {
        format!(
            "[Event \"E\"]\n[Site \"?\"]\n[Date \"2024.05.01\"]\n[Round \"{number}\"]\n[White \"W{number}\"]\n\
             [Black \"B{number}\"]\n[Result \"1-0\"]\n\n1. e4 {{{padding}}} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
        )
    };
    let archive: String = (1..150).chain([1]).map(game).collect();
    write(&folder, "archive.pgn", archive);
    folder
}

#[test]
fn the_shards_in_order_are_the_whole() {
    let folder = folder_with_archive();
    for command in [
        "filter",
        "filter --unique",
        "fix",
        "convert --strip comments",
        "replay --format jsonl",
    ] {
        let whole = run(&folder, &format!("{command} archive.pgn")).out;
        let parts = [1, 2, 3]
            .map(|shard| run(&folder, &format!("{command} --shard {shard}/3 archive.pgn")).out);
        assert!(parts.iter().all(|part| !part.is_empty()), "{command}");
        assert!(parts.concat() == whole, "{command}");
    }
}

#[test]
fn a_shard_never_replaces_or_judges_a_whole_file() {
    let folder = folder_with_archive();
    let before = read_text(&folder, "archive.pgn");
    for mode in ["--write", "--check", "--diff"] {
        run(&folder, &format!("fix {mode} --shard 1/3 archive.pgn")).assert_failed_with("--shard");
    }
    assert!(read_text(&folder, "archive.pgn") == before);
}

#[test]
fn a_shard_replaces_no_file_of_a_split() {
    let folder = samples();
    write(&folder, "out/1.pgn", "another shard's");
    run(
        &folder,
        "filter --shard 1/1 --split out/{n}.pgn --split-every 9 games.pgn",
    )
    .assert_failed_with("each shard needs");
    assert_eq!(read_text(&folder, "out/1.pgn"), "another shard's");
}

#[test]
fn shards_are_merged_only_if_each_is_there_once() {
    let folder = samples();
    for shard in 1..=3 {
        run(
            &folder,
            &format!("stats --shard {shard}/3 -o {shard}.json games.pgn"),
        );
    }
    write(&folder, "copy.json", read(&folder, "2.json"));
    assert_eq!(run(&folder, "stats --merge 3.json 1.json 2.json").code, 0);
    run(&folder, "stats --merge 1.json 3.json").assert_failed_with("shard 2/3 is missing");
    run(&folder, "stats --merge 1.json 2.json copy.json 3.json")
        .assert_failed_with("shard 2/3 is given more than once");
}
