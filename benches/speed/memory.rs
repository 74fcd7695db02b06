//! Measures peak memory with GNU time, if that is installed.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use crate::timing::CHESSTOOL;

pub(crate) fn heading(title: &str) -> io::Result<()> {
    writeln!(io::stdout(), "\n| {title} | MB |\n|---|--:|")
}

/// Runs a job on two threads, with the path as its last argument.
pub(crate) fn row(job: &str, path: &str) -> io::Result<()> {
    let megabytes = peak_kibibytes(job, path).map(|size| (size * 1024 / 1_000_000).to_string());
    writeln!(
        io::stdout(),
        "| `{job}` | {} |",
        megabytes.unwrap_or_default()
    )
}

fn peak_kibibytes(job: &str, path: &str) -> Option<u64> {
    let output = Command::new("time")
        .args(["--format", "%M", CHESSTOOL])
        .args(job.split(' '))
        .args([path, "-j", "2"])
        .stdout(Stdio::null())
        .output()
        .ok()?;
    // Exit 1 only means that there were findings.
    if !matches!(output.status.code(), Some(0 | 1)) {
        return None;
    }
    let report = String::from_utf8_lossy(&output.stderr);
    report.lines().last()?.parse().ok()
}
