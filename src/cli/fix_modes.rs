//! The four things that `fix` can do with rewritten text: print, check, diff and write.

use std::io::{self, Write};

use super::console::{Console, Exit};
use super::notes::Notes;
use crate::edit::RewriteOptions;
use crate::games::{BatchOutput, Changes, Remarks, RewrittenBatch, Separator};
use crate::pgn::Span;
use crate::pipeline::{Input, OutputFile};
use crate::report::diff::FileDiff;
use crate::report::findings::FindingFormat;
use crate::report::{Palette, Record, printable};

/// What a worker makes of one batch.
pub(super) struct FixedBatch {
    pub(super) rewritten: RewrittenBatch,
    pub(super) notes: Notes,
    /// Each record's old text, and the length of its new one. Only a diff needs them.
    old_records: Option<Vec<(Vec<u8>, usize)>>,
}

impl FixedBatch {
    pub(super) fn new(options: RewriteOptions, palette: Palette, keeps_old_text: bool) -> Self {
        Self {
            rewritten: RewrittenBatch::new(options),
            notes: Notes::new(palette),
            old_records: keeps_old_text.then(Vec::new),
        }
    }

    pub(super) fn add(&mut self, record: &Record<'_>) {
        let start = self.rewritten.text.len();
        let Remarks {
            findings,
            repair,
            loss,
        } = self.rewritten.add(record);
        self.notes.report(record, &findings, FindingFormat::Short);
        if let Some(suggested) = repair {
            self.add_note(
                record,
                suggested.first_word,
                &format!("repaired: {}", suggested.description),
            );
        }
        if let Some(loss) = loss {
            self.notes.count_error();
            self.add_note(record, record.span, &format!("left as it is: {loss}"));
        }

        if let Some(old_records) = &mut self.old_records {
            old_records.push((record.bytes().to_vec(), self.rewritten.text.len() - start));
        }
    }

    fn add_note(&mut self, record: &Record<'_>, span: Span, note: &str) {
        let place = record.source.locate(span.start());
        let line = format!(
            "{}:{}:{}: {note}",
            record.source.input.name, place.line, place.column
        );
        self.notes.add_line(&printable(&line));
    }
}

type Batch = BatchOutput<FixedBatch>;

pub(super) trait FixMode: Send {
    /// `changes` are those of the batch's file, up to the end of the batch.
    fn deliver(&mut self, batch: &Batch, changes: Changes, console: &mut Console)
    -> io::Result<()>;

    fn needs_old_text(&self) -> bool {
        false
    }
}

#[derive(Default)]
pub(super) struct PrintGames(Separator);

impl FixMode for PrintGames {
    fn deliver(&mut self, batch: &Batch, _: Changes, console: &mut Console) -> io::Result<()> {
        let text = &batch.output.rewritten.text;
        console.print_data(self.0.before(batch.input.id, text))?;
        console.print_data(text)
    }
}

pub(super) struct CheckFiles;

impl FixMode for CheckFiles {
    fn deliver(
        &mut self,
        batch: &Batch,
        changes: Changes,
        console: &mut Console,
    ) -> io::Result<()> {
        if !batch.is_last || !changes.is_changed {
            return Ok(());
        }
        console.raise(Exit::InputHasErrors);
        if changes.refusal.is_some() {
            return Ok(());
        }
        console.print(&format!("would change {}\n", printable(&batch.input.name)))
    }
}

#[derive(Default)]
pub(super) struct DiffFiles(Option<FileDiff>);

impl FixMode for DiffFiles {
    fn deliver(
        &mut self,
        batch: &Batch,
        changes: Changes,
        console: &mut Console,
    ) -> io::Result<()> {
        if changes.is_changed {
            console.raise(Exit::InputHasErrors);
        }

        let mut diff = self
            .0
            .take()
            .unwrap_or_else(|| FileDiff::new(&batch.input.name));
        let mut print = |text: &[u8]| console.print_data(text);
        let mut rest = &batch.output.rewritten.text[..];
        for (old, new_length) in batch.output.old_records.iter().flatten() {
            let (new, later) = rest.split_at(*new_length);
            diff.add(old, new, &mut print)?;
            rest = later;
        }

        if batch.is_last {
            return diff.finish(&mut print);
        }
        self.0 = Some(diff);
        Ok(())
    }

    fn needs_old_text(&self) -> bool {
        true
    }
}

/// A file that cannot be replaced is reported, and the others are still done.
#[derive(Default)]
pub(super) struct ReplaceFiles {
    /// The new file so far, or why it cannot be written.
    draft: Option<io::Result<OutputFile>>,
}

impl FixMode for ReplaceFiles {
    fn deliver(
        &mut self,
        batch: &Batch,
        changes: Changes,
        console: &mut Console,
    ) -> io::Result<()> {
        let draft = self.draft.take();
        if batch.is_last && (!changes.is_changed || batch.failure.is_some()) {
            return Ok(());
        }

        let draft = draft.unwrap_or_else(|| OutputFile::replacing(&batch.input));
        let draft = draft.and_then(|mut file| {
            file.write_all(&batch.output.rewritten.text)?;
            Ok(file)
        });
        if batch.is_last {
            replace(&batch.input, draft, changes, console);
        } else {
            self.draft = Some(draft);
        }
        Ok(())
    }
}

fn replace(input: &Input, draft: io::Result<OutputFile>, changes: Changes, console: &mut Console) {
    let name = printable(&input.name);
    if let Some(refusal) = changes.refusal {
        console.raise(Exit::InputHasErrors);
        return console.note(&format!("left {name} as it was: {refusal}\n"));
    }
    if let Err(error) = draft.and_then(OutputFile::commit) {
        return console.fail(&format!(
            "cannot rewrite {}, which is left as it was: {error}",
            input.name
        ));
    }

    if !console.is_quiet {
        console.note(&match changes.code_page {
            Some(code_page) => {
                format!("rewrote {name}, reading what was not UTF-8 as {code_page}\n")
            }
            None => format!("rewrote {name}\n"),
        });
    }
}
