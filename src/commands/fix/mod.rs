//! `fix`: rewrites whole files, and prints, checks, compares or replaces them.

mod batch;

use std::io::{self, Write};

use anyhow::Result;

use super::doubtful_encoding::OnDoubtfulEncoding;
use super::output::{Edges, GameOutput};
use crate::cli::console::{Console, Exit};
use crate::edit::RewriteError;
use crate::pgn::{Parser, Text};
use crate::pipeline::OutputFile;
use crate::query::Job;
use crate::query::pass::BatchOutput;
use crate::report::diff::FileDiff;
use crate::report::printable;

pub(crate) use self::batch::{Changes, FixMode, FixedBatch, Fixer, Layout};

/// What is kept from one batch of a file to the next.
#[derive(Default)]
struct FileInProgress {
    changes: Changes,
    diff: Option<FileDiff>,
    /// The temporary file with the new text so far, or why it cannot be written.
    replacement: Option<io::Result<OutputFile>>,
}

impl Fixer {
    pub(crate) fn run(&self, mut job: Job, console: &mut Console) -> Result<()> {
        // With its own layout a file keeps its bytes, and only new names need its encoding.
        if self.layout == Layout::Standard || job.settings.names.is_some() {
            job.leave_out_doubtful_encodings();
        } else {
            job.on_doubtful_encoding = OnDoubtfulEncoding::ShowFindings;
        }
        let mut output = GameOutput::default();
        let mut parser = Parser::default();
        let mut file = FileInProgress::default();
        job.run(self, console, |batch, console| {
            file.changes.add(batch.output.changes);
            match self.mode {
                FixMode::Print => print(&batch, &mut output, &mut parser, console)?,
                FixMode::Check => file.check(&batch, console)?,
                FixMode::Diff => file.print_diff(&batch, console)?,
                FixMode::Write => file.write(&batch, console),
            }
            if batch.is_last {
                std::mem::take(&mut file).report_refusal(&batch, self.mode, console);
            }
            Ok(())
        })?;
        Ok(output.finish(console)?)
    }
}

fn print(
    batch: &BatchOutput<FixedBatch>,
    output: &mut GameOutput,
    parser: &mut Parser,
    console: &mut Console,
) -> io::Result<()> {
    let FixedBatch { text, records, .. } = &batch.output;
    let mut written = records
        .iter()
        .filter(|range| !range.is_empty())
        .map(|range| Text::new(&text[range.clone()]));
    let Some(first) = written.next() else {
        return Ok(());
    };
    let edges = Edges::of_records(first, written.next_back().unwrap_or(first), parser);
    output.write_text(batch.input.id, text, edges, console)
}

impl FileInProgress {
    fn check(&self, batch: &BatchOutput<FixedBatch>, console: &mut Console) -> io::Result<()> {
        if !batch.is_last || !self.changes.is_changed {
            return Ok(());
        }
        console.raise(Exit::InputHasErrors);
        if self.changes.refusal.is_some() && !self.changes.needs_only_encoding() {
            return Ok(());
        }
        console.print(&format!("would change {}\n", printable(&batch.input.name)))
    }

    fn print_diff(
        &mut self,
        batch: &BatchOutput<FixedBatch>,
        console: &mut Console,
    ) -> io::Result<()> {
        if self.changes.is_changed {
            console.raise(Exit::InputHasErrors);
        }
        let mut diff = self
            .diff
            .take()
            .unwrap_or_else(|| FileDiff::new(&batch.input.name));
        let mut print = |text: &[u8]| console.print_data(text);
        let fixed = &batch.output;
        for (old, new) in fixed.old_records.iter().zip(&fixed.records) {
            diff.add(old, &fixed.text[new.clone()], &mut print)?;
        }
        if batch.is_last {
            return diff.finish(&mut print);
        }
        self.diff = Some(diff);
        Ok(())
    }

    fn write(&mut self, batch: &BatchOutput<FixedBatch>, console: &mut Console) {
        if self.changes.refusal.is_some()
            || (batch.is_last && (!self.changes.is_changed || batch.failure.is_some()))
        {
            return;
        }
        let replacement = self
            .replacement
            .take()
            .unwrap_or_else(|| OutputFile::replacing(&batch.input));
        let replacement =
            replacement.and_then(|mut file| file.write_all(&batch.output.text).map(|()| file));
        if batch.is_last {
            self.replace(&batch.input.name, replacement, console);
        } else {
            self.replacement = Some(replacement);
        }
    }

    /// Says why a file that should change is not replaced, or would not be.
    fn report_refusal(self, batch: &BatchOutput<FixedBatch>, mode: FixMode, console: &mut Console) {
        let Some(refusal) = self.changes.refusal else {
            return;
        };
        if mode == FixMode::Print || (refusal == RewriteError::NoGames && !self.changes.is_changed)
        {
            return;
        }
        let name = printable(&batch.input.name);
        console.raise(Exit::InputHasErrors);
        console.note(&match mode {
            FixMode::Write => format!("left {name} as it was: {refusal}\n"),
            _ => format!("--write would leave {name} as it is: {refusal}\n"),
        });
    }

    fn replace(&self, name: &str, replacement: io::Result<OutputFile>, console: &mut Console) {
        if let Err(error) = replacement.and_then(OutputFile::commit) {
            return console.fail(&format!(
                "cannot rewrite {name}, which is left as it was: {error}"
            ));
        }
        console.advise(&match self.changes.code_page {
            Some(code_page) => format!("rewrote {name}, reading what was not UTF-8 as {code_page}"),
            None => format!("rewrote {name}"),
        });
    }
}
