//! `fix`: rewrites whole files, and prints, checks, compares or replaces them.

mod batch;

use std::io::{self, Write};

use super::output::{Edges, GameOutput, Output};
use crate::base::Result;
use crate::edit::RewriteError;
use crate::pgn::{Parser, Text};
use crate::pipeline::OutputFile;
use crate::query::{BatchOutput, Diagnostics, Job, OnDoubtfulEncoding};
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
    pub(crate) fn run(&self, mut job: Job, out: &mut Output) -> Result<()> {
        job.options.skips_rules_across_games = true;
        // With its own layout a file keeps its bytes, and only new names need its encoding.
        if self.layout == Layout::Standard || job.settings.names.is_some() {
            job.leave_out_doubtful_encodings();
        } else {
            job.on_doubtful_encoding = OnDoubtfulEncoding::ShowFindings;
        }
        let mut output = GameOutput::default();
        let mut parser = Parser::default();
        let mut file = FileInProgress::default();
        job.run(self, |batch| {
            file.changes.add(batch.output.changes);
            match self.mode {
                FixMode::Print => print(&batch, &mut output, &mut parser, out)?,
                FixMode::Check => file.check(&batch, out)?,
                FixMode::Diff => file.print_diff(&batch, out)?,
                FixMode::Write => file.write(&batch, &job.diagnostics),
            }
            if batch.is_last {
                std::mem::take(&mut file).report_refusal(&batch, self.mode, &job.diagnostics);
            }
            Ok(())
        })?;
        output.finish(out)
    }
}

fn print(
    batch: &BatchOutput<FixedBatch>,
    output: &mut GameOutput,
    parser: &mut Parser,
    out: &mut Output,
) -> Result<()> {
    let FixedBatch { text, records, .. } = &batch.output;
    let mut written = records
        .iter()
        .filter(|range| !range.is_empty())
        .map(|range| Text::new(&text[range.clone()]));
    let Some(first) = written.next() else {
        return Ok(());
    };
    let edges = Edges::of_records(first, written.next_back().unwrap_or(first), parser);
    output.write_text(batch.input.id, text, edges, out)
}

impl FileInProgress {
    fn check(&self, batch: &BatchOutput<FixedBatch>, out: &mut Output) -> Result<()> {
        if !batch.is_last || !self.changes.is_changed {
            return Ok(());
        }
        out.diagnostics.found_errors();
        if self.changes.refusal.is_some() && !self.changes.needs_only_encoding() {
            return Ok(());
        }
        out.print(&format!("would change {}\n", printable(&batch.input.name)))
    }

    fn print_diff(&mut self, batch: &BatchOutput<FixedBatch>, out: &mut Output) -> Result<()> {
        if self.changes.is_changed {
            out.diagnostics.found_errors();
        }
        let new_diff = || FileDiff::new(&batch.input.name);
        let mut diff = self.diff.take().unwrap_or_else(new_diff);
        let mut print = |text: &[u8]| out.print_data(text);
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

    fn write(&mut self, batch: &BatchOutput<FixedBatch>, diagnostics: &Diagnostics) {
        if self.changes.refusal.is_some()
            || (batch.is_last && (!self.changes.is_changed || batch.failure.is_some()))
        {
            return;
        }
        let open = || OutputFile::replacing(&batch.input);
        let replacement = self.replacement.take().unwrap_or_else(open);
        let replacement =
            replacement.and_then(|mut file| file.write_all(&batch.output.text).map(|()| file));
        if batch.is_last {
            self.replace(&batch.input.name, replacement, diagnostics);
        } else {
            self.replacement = Some(replacement);
        }
    }

    /// Says why a file that should change is not replaced, or would not be.
    fn report_refusal(
        self,
        batch: &BatchOutput<FixedBatch>,
        mode: FixMode,
        diagnostics: &Diagnostics,
    ) {
        let Some(refusal) = self.changes.refusal else {
            return;
        };
        if mode == FixMode::Print || (refusal == RewriteError::NoGames && !self.changes.is_changed)
        {
            return;
        }
        let name = &batch.input.name;
        diagnostics.found_errors();
        diagnostics.note(&match mode {
            FixMode::Write => format!("left {name} as it was: {refusal}"),
            _ => format!("--write would leave {name} as it is: {refusal}"),
        });
    }

    fn replace(&self, name: &str, replacement: io::Result<OutputFile>, diagnostics: &Diagnostics) {
        if let Err(error) = replacement.and_then(OutputFile::commit) {
            return diagnostics.fail(&format!(
                "cannot rewrite {name}, which is left as it was: {error}"
            ));
        }
        diagnostics.advise(&match self.changes.code_page {
            Some(code_page) => format!("rewrote {name}, reading what was not UTF-8 as {code_page}"),
            None => format!("rewrote {name}"),
        });
    }
}
