//! A run that fails, is interrupted or is raced leaves every file as it was.

use std::fs;
use std::io::Write;

use tempfile::TempDir;

use crate::support::{chesstool, read, run, run_with_input, samples, write};

fn temporary_files(folder: &TempDir) -> usize {
    let names = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    names
        .filter(|name| name.to_string_lossy().starts_with(".chesstool"))
        .count()
}

#[test]
fn no_output_replaces_a_file_that_the_run_reads_or_cannot_finish() {
    let folder = samples();
    write(&folder, "ours.toml", "strict = true");
    let names = ["ours.toml", "openings.tsv", "games.pgn", "typo.pgn"];
    let before = names.map(|name| read(&folder, name));
    for arguments in [
        "validate --config ours.toml -o ours.toml games.pgn",
        "stats --openings openings.tsv -o openings.tsv games.pgn",
        "filter -o typo.pgn --rest nowhere/rest.pgn games.pgn",
        "filter -o typo.pgn games.pgn missing.pgn",
        "validate -o games.pgn/ games.pgn",
        "validate -o games.pgn/. games.pgn",
    ] {
        assert_eq!(run(&folder, arguments).code, 2, "{arguments}");
        assert_eq!(names.map(|name| read(&folder, name)), before, "{arguments}");
        assert_eq!(temporary_files(&folder), 0, "{arguments}");
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = samples();
    let path = folder.path().join("untidy.pgn");
    let before = read(&folder, "untidy.pgn");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    for arguments in [
        "fix --write --encoding latin1 untidy.pgn",
        "fix -o untidy.pgn games.pgn",
    ] {
        assert_eq!(run(&folder, arguments).code, 2, "{arguments}");
    }
    assert_eq!(read(&folder, "untidy.pgn"), before);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_the_old_output_and_no_temporary_file() {
    use rustix::process::{Pid, Signal, kill_process};

    let folder = samples();
    let before = read(&folder, "typo.pgn");
    let mut child = chesstool(folder.path(), "filter -o typo.pgn")
        .spawn()
        .unwrap();
    // More than a pipe holds, so the run is under way once this is written.
    let mut input = child.stdin.take().unwrap();
    input
        .write_all(&read(&folder, "games.pgn").repeat(2000))
        .unwrap();
    assert_eq!(temporary_files(&folder), 1);

    // A shell makes its background jobs ignore `INT`, and the command would inherit that.
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().code(), None);
    assert_eq!(
        (read(&folder, "typo.pgn"), temporary_files(&folder)),
        (before, 0)
    );
}

#[test]
fn a_save_during_fix_write_is_not_overwritten() {
    let folder = samples();
    // So many warnings fill the pipe of standard error, which holds the run up in the middle of the file.
    let text = "[Event \"a\"]\n[Site \"b\"]\n\n1.e4+ *\n\n".repeat(40_000);
    write(&folder, "many.pgn", &text);
    let mut child = chesstool(folder.path(), "fix --write many.pgn")
        .spawn()
        .unwrap();
    std::io::Read::read_exact(child.stderr.as_mut().unwrap(), &mut [0]).unwrap();

    let saved = text + "1. d4 {just typed} *\n";
    write(&folder, "saved.pgn", &saved);
    fs::rename(
        folder.path().join("saved.pgn"),
        folder.path().join("many.pgn"),
    )
    .unwrap();

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("it was changed while"));
    assert!(read(&folder, "many.pgn") == saved.as_bytes());
}

#[test]
fn the_configurations_language_is_about_input_only() {
    let folder = samples();
    write(&folder, "chesstool.toml", "lang = 'de'");
    for pgn in ["1. Nf3 *", "1. Sf3 *"] {
        assert!(
            run_with_input(&folder, "fix", pgn.as_bytes())
                .out
                .ends_with("1. Nf3 *\n\n")
        );
    }
}

#[test]
fn a_ci_command_in_movetext_stays_text() {
    let found = run_with_input(".", "validate", b"1. e4 ##[error]boom *");
    assert!(
        found.out.contains("error]boom") && !found.out.contains("##["),
        "{}",
        found.out
    );
}

#[test]
fn a_diff_is_the_same_from_a_file_and_a_pipe_and_has_exact_hunks() {
    let folder = samples();
    let tidy = read(&folder, "games.pgn");
    let text = [tidy.repeat(300), b"1.e4 *\n\n".to_vec(), tidy.repeat(300)].concat();
    write(&folder, "a.pgn", &text);

    let of_file = run(&folder, "fix --diff a.pgn").out;
    let of_pipe = run_with_input(&folder, "fix --diff", &text).out;
    assert_eq!(of_file.replace("a.pgn", "-"), of_pipe);

    let first_line = 300 * tidy.iter().filter(|&&byte| byte == b'\n').count() - 2;
    let hunks: Vec<&str> = of_file
        .lines()
        .filter(|line| line.starts_with("@@"))
        .collect();
    assert_eq!(hunks, [format!("@@ -{first_line},7 +{first_line},15 @@")]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_signal_that_can_be_caught_leaves_a_temporary_file() {
    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::TERM, Signal::USR1, Signal::ALARM] {
        let folder = tempfile::tempdir().unwrap();
        let mut child = chesstool(&folder, "convert -o out.pgn").spawn().unwrap();
        let _open_input = child.stdin.take();
        let count_files = || folder.path().read_dir().unwrap().count();
        while count_files() == 0 {
            std::thread::yield_now();
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        child.wait().unwrap();
        assert_eq!(count_files(), 0);
    }
}
