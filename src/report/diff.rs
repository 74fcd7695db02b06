//! A unified diff that is written as the files stream by, in bounded memory.
//!
//! Each game is compared with its own new text, so the time is linear, and the hunks do not depend on
//! where the batches were cut.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Seek, Write};

use similar::{Algorithm, DiffTag, capture_diff_slices};
use tempfile::SpooledTempFile;

use super::Print;
use super::safe::printable;
use crate::base::{Error, Result};

const CONTEXT_LINES: usize = 3;
/// Comparing takes quadratic time, so a longer span that has changed is shown as replaced whole.
const MAX_COMPARED_LINES: usize = 4000;
/// A hunk's header gives its length, so its body is buffered. Past this size it goes to a temporary file.
const MAX_HELD_IN_MEMORY: usize = 4 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineChange {
    Kept,
    Removed,
    Added,
}

/// A count, or a line number, in each of the two files.
#[derive(Clone, Copy)]
struct LineNumbers {
    old: usize,
    new: usize,
}

impl LineNumbers {
    fn count(&mut self, change: LineChange) {
        self.old += usize::from(change != LineChange::Added);
        self.new += usize::from(change != LineChange::Removed);
    }
}

/// The diff of one file.
pub(crate) struct FileDiff {
    /// The `---` and `+++` lines, until they are written with the first hunk.
    header: Option<String>,
    /// Text that has not been compared yet, because it ends within a line.
    old_pending: Vec<u8>,
    new_pending: Vec<u8>,
    /// The latest unchanged lines. They close one hunk or open the next.
    context: VecDeque<Vec<u8>>,
    /// The line numbers of the first line in `context`.
    next: LineNumbers,
    hunk: Option<Hunk>,
}

struct Hunk {
    start: LineNumbers,
    body: io::BufWriter<SpooledTempFile>,
}

impl FileDiff {
    pub(crate) fn new(name: &str) -> Self {
        let name = printable(name);
        Self {
            header: Some(format!("--- {name}\n+++ {name}\n")),
            old_pending: Vec::new(),
            new_pending: Vec::new(),
            context: VecDeque::new(),
            next: LineNumbers { old: 1, new: 1 },
            hunk: None,
        }
    }

    /// Adds the next span of the file, as its old text and its new text.
    pub(crate) fn add(&mut self, old: &[u8], new: &[u8], print: Print<'_>) -> Result<()> {
        self.old_pending.extend_from_slice(old);
        self.new_pending.extend_from_slice(new);
        let is_whole_lines = |text: &[u8]| text.is_empty() || text.ends_with(b"\n");
        if is_whole_lines(&self.old_pending) && is_whole_lines(&self.new_pending) {
            self.compare_pending(print)?;
        }
        Ok(())
    }

    pub(crate) fn finish(mut self, print: Print<'_>) -> Result<()> {
        self.compare_pending(print)?;
        self.close_hunk(print)
    }

    fn compare_pending(&mut self, print: Print<'_>) -> Result<()> {
        let old_text = std::mem::take(&mut self.old_pending);
        let new_text = std::mem::take(&mut self.new_pending);
        let old = split_lines(&old_text);
        let new = split_lines(&new_text);
        if old == new {
            return self.push_kept(&old, print);
        }
        if old.len() + new.len() > MAX_COMPARED_LINES {
            return self.push_changed(&old, &new);
        }

        for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
            match operation.as_tag_tuple() {
                (DiffTag::Equal, kept, _) => self.push_kept(&old[kept], print)?,
                (_, removed, added) => self.push_changed(&old[removed], &new[added])?,
            }
        }
        Ok(())
    }

    fn push_kept(&mut self, lines: &[&[u8]], print: Print<'_>) -> Result<()> {
        for line in lines {
            self.context.push_back(line.to_vec());
            if self.context.len() > 2 * CONTEXT_LINES {
                self.close_hunk(print)?;
            }
            while self.hunk.is_none() && self.context.len() > CONTEXT_LINES {
                self.context.pop_front();
                self.next.count(LineChange::Kept);
            }
        }
        Ok(())
    }

    fn push_changed(&mut self, removed: &[&[u8]], added: &[&[u8]]) -> Result<()> {
        self.write_context(self.context.len())?;
        for line in removed {
            self.write_line(LineChange::Removed, line)?;
        }
        for line in added {
            self.write_line(LineChange::Added, line)?;
        }
        Ok(())
    }

    fn write_context(&mut self, count: usize) -> Result<()> {
        let lines: Vec<_> = self.context.drain(..count).collect();
        for line in lines {
            self.write_line(LineChange::Kept, &line)?;
        }
        Ok(())
    }

    /// Adds a line to the hunk, which it opens if need be.
    fn write_line(&mut self, change: LineChange, line: &[u8]) -> Result<()> {
        let start = self.next;
        let new_hunk = || Hunk {
            start,
            body: io::BufWriter::new(SpooledTempFile::new(MAX_HELD_IN_MEMORY)),
        };
        let body = &mut self.hunk.get_or_insert_with(new_hunk).body;
        let sign = match change {
            LineChange::Kept => b" ",
            LineChange::Removed => b"-",
            LineChange::Added => b"+",
        };
        let remark: &[u8] = if line.ends_with(b"\n") {
            b""
        } else {
            b"\n\\ No newline at end of file\n"
        };
        for part in [sign, line, remark] {
            body.write_all(part).map_err(Error::TemporaryFile)?;
        }
        self.next.count(change);
        Ok(())
    }

    fn close_hunk(&mut self, print: Print<'_>) -> Result<()> {
        if self.hunk.is_some() {
            self.write_context(self.context.len().min(CONTEXT_LINES))?;
        }
        let Some(Hunk { start, mut body }) = self.hunk.take() else {
            return Ok(());
        };

        let header = self.header.take().unwrap_or_default();
        let old = range(start.old, self.next.old);
        let new = range(start.new, self.next.new);
        print(format!("{header}@@ -{old} +{new} @@\n").as_bytes())?;

        body.rewind().map_err(Error::TemporaryFile)?;
        print_whole_lines(BufReader::new(body.get_mut()), print)
    }
}

fn split_lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

/// Formats a range for a hunk's header. An empty range is named by the line before it.
fn range(start: usize, end: usize) -> String {
    let length = end - start;
    let first = if length == 0 { start - 1 } else { start };
    format!("{first},{length}")
}

/// Prints in chunks that end at line ends, because text for a screen is escaped line by line.
fn print_whole_lines(mut text: impl BufRead, print: Print<'_>) -> Result<()> {
    const PIECE_BYTES: usize = 64 << 10;

    let mut piece = Vec::new();
    while text
        .read_until(b'\n', &mut piece)
        .map_err(Error::TemporaryFile)?
        > 0
    {
        if piece.len() >= PIECE_BYTES {
            print(&piece)?;
            piece.clear();
        }
    }
    print(&piece)
}
