//! Tests of the built command.

mod config;
mod engine;
mod files;
mod formats;
mod streams;
mod transcripts;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

struct Run {
    code: i32,
    out: String,
    err: String,
}

/// The command, with words split as a shell would.
fn chesstool(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chesstool"));
    command
        .args(shlex::split(arguments).unwrap())
        .current_dir(folder)
        .env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run_with_input(folder: impl AsRef<Path>, arguments: &str, input: &[u8]) -> Run {
    let mut child = chesstool(folder.as_ref(), arguments).spawn().unwrap();
    // A run that is refused never reads its input.
    child.stdin.take().unwrap().write_all(input).ok();
    let output = child.wait_with_output().unwrap();
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Run {
        code: output.status.code().unwrap(),
        out,
        err,
    }
}

fn run(folder: impl AsRef<Path>, arguments: &str) -> Run {
    run_with_input(folder, arguments, b"")
}

/// A scratch folder with a copy of every sample.
fn samples() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in std::fs::read_dir("testdata")
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_file())
    {
        std::fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    folder
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    std::fs::read(folder.path().join(name)).unwrap()
}

fn write(folder: &TempDir, name: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.path().join(name);
    std::fs::create_dir_all(path.parent().unwrap())
        .and_then(|()| std::fs::write(path, bytes))
        .unwrap();
}

/// The example program that stands in for a user's engine. `cargo test` builds it beside the command.
fn faulty_engine() -> std::path::PathBuf {
    let name = format!("faulty-engine{}", std::env::consts::EXE_SUFFIX);
    Path::new(env!("CARGO_BIN_EXE_chesstool"))
        .with_file_name("examples")
        .join(name)
}
