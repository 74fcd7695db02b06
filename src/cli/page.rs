//! What a worker makes of one batch, and how it reaches the console.

use std::io;

use super::console::{Console, Exit};
use crate::judge::Finding;
use crate::pipeline::{Chunk, Record, Survey};
use crate::report::findings::{Diagnostic, Format};

#[derive(Default)]
pub(super) struct Page<T = ()> {
    /// For the output.
    pub(super) text: String,
    /// For standard error.
    pub(super) notes: String,
    pub(super) has_errors: bool,
    /// Whatever else the command gathers.
    pub(super) own: T,
}

impl<T> Page<T> {
    /// Lets these findings decide the exit code.
    #[inline]
    pub(super) fn count(&mut self, findings: &[Finding]) {
        self.has_errors |= findings.iter().any(Finding::is_error);
    }

    /// Counts these findings, and sends them to standard error.
    #[inline]
    pub(super) fn note(&mut self, record: &Record<'_>, findings: &[Finding], format: &impl Format) {
        self.count(findings);
        for finding in findings {
            format.finding(&mut self.notes, &Diagnostic::new(record, finding));
        }
    }
}

/// Runs a survey whose pages need only be printed.
pub(super) fn print(
    survey: &Survey<'_>,
    console: &mut Console,
    render: impl Fn(&Record<'_>, &mut Page) + Sync,
) -> io::Result<()> {
    run(survey, console, render, |console, chunk| {
        console.print(&chunk.output.text)
    })
}

/// Runs a survey. Notes, failures and the exit code are dealt with here, and the rest of each page by `deliver`.
pub(super) fn run<T: Default + Send>(
    survey: &Survey<'_>,
    console: &mut Console,
    render: impl Fn(&Record<'_>, &mut Page<T>) + Sync,
    mut deliver: impl FnMut(&mut Console, Chunk<Page<T>>) -> io::Result<()> + Send,
) -> io::Result<()> {
    survey.run(render, |mut chunk: Chunk<Page<T>>| {
        if chunk.output.has_errors {
            console.raise(Exit::InputHasErrors);
        }
        let notes = std::mem::take(&mut chunk.output.notes);
        let failure = chunk
            .failure
            .as_ref()
            .map(|why| format!("cannot read {}: {why}", chunk.input.name));
        let delivered = deliver(console, chunk);
        console.note(&notes);
        failure.iter().for_each(|message| console.fail(message));
        delivered
    })
}
