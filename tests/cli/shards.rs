//! `--shard` in the commands that write games.

use tempfile::TempDir;

use crate::support::{read_text, run, samples, write};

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
