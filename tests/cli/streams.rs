//! Pipes, and outputs that fail.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use crate::{chesstool, read, run, samples, write};

#[test]
fn legal_moves_answers_each_line_before_the_next_is_written() {
    let mut child = chesstool(Path::new("."), "legal-moves --count")
        .spawn()
        .unwrap();
    let (mut input, mut answers) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    for (question, answer) in [
        ("x", ""),
        ("startpos", "20"),
        ("\n7k/8/8/8/8/8/8/K7 w - -", "3"),
    ] {
        writeln!(input, "{question}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = samples();
    write(&folder, "many.pgn", read(&folder, "games.pgn").repeat(2000));
    let mut child = chesstool(folder.path(), "replay -j 4 many.pgn")
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_fails_the_run_with_the_cause() {
    for command in ["validate", "replay", "stats", "fix", "filter"] {
        let found = run(".", &format!("{command} -o /dev/full testdata/games.pgn"));
        assert!(
            found.code == 2 && found.err.contains("cannot write /dev/full: No space left"),
            "{command}: {}",
            found.err
        );
    }
}

#[test]
fn a_missing_file_fails_the_run_and_the_other_paths_are_still_done() {
    let found = run(".", "validate nowhere.pgn testdata/games.pgn");
    assert!(
        found.code == 2
            && found.err.starts_with("error: cannot read nowhere.pgn: ")
            && found.out.starts_with("Checked 4 games")
    );
}

#[test]
fn output_is_the_same_on_any_number_of_threads_and_any_instruction_set() {
    let folder = samples();
    write(
        &folder,
        "many.pgn",
        [read(&folder, "games.pgn"), read(&folder, "damaged.pgn")]
            .concat()
            .repeat(400),
    );
    for command in [
        "validate --select duplicate-game",
        "replay --format jsonl",
        "stats --by player --format json",
        "fix",
    ] {
        let output = |threads, cpu| {
            chesstool(folder.path(), &format!("{command} -j {threads} many.pgn"))
                .env("CHESSTOOL_CPU", cpu)
                .output()
                .unwrap()
        };
        assert!(output(1, "portable") == output(5, ""), "{command}");
    }
}
