//! Times programs, and prints their speeds as Markdown tables.

use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;

pub(crate) const CHESSTOOL: &str = env!("CARGO_BIN_EXE_chesstool");
const RUNS: usize = 7;

/// The shortest time of some work, in seconds, since other work on the machine only ever adds time.
/// `None` if the work says that it failed.
pub(crate) fn best_time(mut work: impl FnMut() -> bool) -> Option<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..RUNS {
        let start = Instant::now();
        if !work() {
            return None;
        }
        best = best.min(start.elapsed().as_secs_f64());
    }
    Some(best)
}

/// `None` if the program fails or is not installed.
pub(crate) fn time_program(program: &str, arguments: &[&str], input: &str) -> Option<f64> {
    best_time(|| run(program, arguments, input).is_ok_and(|status| status.success()))
}

pub(crate) fn time_chesstool(arguments: &[&str], threads: usize) -> Option<f64> {
    let threads = threads.to_string();
    let arguments = [arguments, &["-j", &threads]].concat();
    best_time(|| {
        // Exit 1 only means that there were findings.
        run(CHESSTOOL, &arguments, "").is_ok_and(|status| matches!(status.code(), Some(0 | 1)))
    })
}

fn run(program: &str, arguments: &[&str], input: &str) -> io::Result<ExitStatus> {
    let mut child = Command::new(program)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    if let Some(mut pipe) = child.stdin.take() {
        pipe.write_all(input.as_bytes())?;
    }
    child.wait()
}

pub(crate) fn heading(title: &str) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "\n| {title} | One thread | Two |\n|---|--:|--:|"
    )
}

/// Measures chesstool at so much work, on one thread and on two.
pub(crate) fn chesstool_row(name: &str, amount: f64, arguments: &[&str]) -> io::Result<()> {
    let one = speed(amount, time_chesstool(arguments, 1));
    let two = speed(amount, time_chesstool(arguments, 2));
    writeln!(io::stdout(), "| {name} | {one} | {two} |")
}

pub(crate) fn one_thread_row(name: &str, amount: f64, seconds: Option<f64>) -> io::Result<()> {
    writeln!(io::stdout(), "| {name} | {} |  |", speed(amount, seconds))
}

fn speed(amount: f64, seconds: Option<f64>) -> String {
    match seconds {
        Some(seconds) => format!("{:.1}", amount / seconds),
        None => String::new(),
    }
}
