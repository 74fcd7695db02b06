//! Pipes, missing files and threads.

use std::io::{BufRead, BufReader, Write};
use std::process::Output;

use tempfile::TempDir;

use crate::support::{assert_contains, chesstool, game, read, run, run_with_input, samples, write};

#[test]
fn legal_moves_answers_each_line_before_the_next_is_written() {
    let mut child = chesstool(".", "legal-moves --count").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();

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
    let mut child = chesstool(&folder, "replay -j 4 many.pgn").spawn().unwrap();
    drop(child.stdout.take());

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

#[test]
fn a_missing_file_fails_the_run_and_the_other_paths_are_still_done() {
    let found = run(".", "validate nowhere.pgn testdata/games.pgn");
    found.assert_failed_with("error: cannot read nowhere.pgn: ");
    assert!(found.out.starts_with("Checked 4 games"), "{}", found.out);
}

/// How often the archive repeats the four sound and the four damaged sample games.
const COPIES: usize = 1000;
const THREADS: usize = 5;

/// A command, and what shows that it did all its work.
struct Job {
    arguments: &'static str,
    exit_code: i32,
    /// The output holds this text so many `times`.
    marker: String,
    times: usize,
}

#[test]
fn output_is_the_same_on_any_number_of_threads_and_any_instruction_set() {
    let folder = samples();
    let games = [read(&folder, "games.pgn"), read(&folder, "damaged.pgn")].concat();
    let archive = games.repeat(COPIES);
    assert_has_a_batch_for_each_thread(&archive);
    write(&folder, "many.pgn", archive);

    let jobs = [
        Job {
            arguments: "validate --select duplicate-game",
            exit_code: 1,
            marker: "error[illegal-move]".into(),
            times: COPIES,
        },
        Job {
            arguments: "replay --format jsonl",
            exit_code: 1,
            marker: "\n".into(),
            times: 8 * COPIES,
        },
        Job {
            arguments: "stats --by player --format json",
            exit_code: 0,
            marker: format!("\"games\": {},", 8 * COPIES),
            times: 1,
        },
        Job {
            arguments: "fix",
            exit_code: 1,
            marker: "[Event ".into(),
            times: 8 * COPIES,
        },
    ];
    for job in jobs {
        let arguments = job.arguments;
        let serial = run_on(&folder, arguments, 1, "portable");
        let printed = String::from_utf8_lossy(&serial.stdout);
        assert_eq!(serial.status.code(), Some(job.exit_code), "{arguments}");
        assert_eq!(
            printed.matches(&job.marker).count(),
            job.times,
            "{arguments}"
        );

        // An empty name leaves the choice of instruction set to the command.
        let parallel = run_on(&folder, arguments, THREADS, "");
        // Not `assert_eq!`, which would print megabytes.
        assert!(parallel == serial, "{arguments}");
    }
}

/// The shards of a pipe take its batches in turn, so the last shard has games only if there are enough batches.
fn assert_has_a_batch_for_each_thread(archive: &[u8]) {
    let arguments = format!("stats --format json --shard {THREADS}/{THREADS}");
    let last_shard = run_with_input(".", &arguments, archive).json();
    let games = last_shard["games"].as_u64().unwrap();
    assert!(games > 0, "the archive makes too few batches");
}

fn run_on(folder: &TempDir, arguments: &str, threads: usize, cpu: &str) -> Output {
    chesstool(folder, &format!("{arguments} -j {threads} many.pgn"))
        .env("CHESSTOOL_CPU", cpu)
        .output()
        .unwrap()
}

#[test]
fn validate_checks_to_the_end_when_its_reader_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    write(
        &folder,
        "games.pgn",
        game("1. e4+", "*", &[]).repeat(30_000) + &game("1. e4 e5 2. Ke3", "*", &[]),
    );
    let mut child = chesstool(&folder, "validate games.pgn").spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_database_gets_one_message_that_names_its_program() {
    for (name, program) in [("games.cbv", "ChessBase"), ("games.si4", "Scid")] {
        let folder = tempfile::tempdir().unwrap();
        write(
            &folder,
            name,
            (0..=255).cycle().take(50_000).collect::<Vec<u8>>(),
        );
        let report = run(&folder, &format!("validate -q --format short {name}")).out;
        assert_eq!(report.lines().count(), 1);
        assert_contains(&report, program);
    }
}
