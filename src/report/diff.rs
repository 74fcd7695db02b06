//! A unified diff that is written as the files stream by.

use std::collections::VecDeque;
use std::io::Write;

use similar::{Algorithm, DiffTag, capture_diff_slices};

const CONTEXT: usize = 3;

/// A line with its `-`, `+` or space in front, and with its line end if it has one.
pub(crate) struct DiffLine(Vec<u8>);

/// Compares two versions of some whole lines.
pub(crate) fn compare(old: &[u8], new: &[u8]) -> Vec<DiffLine> {
    let mut lines = Vec::new();
    let [old, new] = [old, new].map(|text| {
        text.split_inclusive(|&byte| byte == b'\n')
            .collect::<Vec<_>>()
    });
    for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, gone, come) = change.as_tag_tuple();
        let mut add = |sign: &[u8], texts: &[&[u8]]| {
            lines.extend(texts.iter().map(|text| DiffLine([sign, text].concat())))
        };
        if tag == DiffTag::Equal {
            add(b" ", &old[gone]);
        } else {
            add(b"-", &old[gone]);
            add(b"+", &new[come]);
        }
    }
    lines
}

/// Gathers one file's lines into hunks.
pub(crate) struct Hunks {
    /// Taken when the first hunk is written.
    header: Option<String>,
    /// The open hunk, or the context for the next.
    lines: VecDeque<DiffLine>,
    /// The numbers of the first of those lines in the old file and the new.
    start: [usize; 2],
    /// How many unchanged lines have come since the last change, if a hunk is open.
    quiet: Option<usize>,
}

impl Hunks {
    pub(crate) fn new(name: &str) -> Self {
        let name = super::printable(name);
        Self {
            header: Some(format!("--- {name}\n+++ {name}\n")),
            lines: VecDeque::new(),
            start: [1, 1],
            quiet: None,
        }
    }

    pub(crate) fn push(&mut self, line: DiffLine, out: &mut Vec<u8>) {
        self.quiet = if line.0[0] == b' ' {
            self.quiet.map(|quiet| quiet + 1)
        } else {
            Some(0)
        };
        self.lines.push_back(line);
        if self.quiet.is_some_and(|quiet| quiet > 2 * CONTEXT) {
            self.flush(out);
        }
        while self.quiet.is_none() && self.lines.len() > CONTEXT {
            self.lines.pop_front();
            self.start = self.start.map(|number| number + 1);
        }
    }

    /// Writes the open hunk, if there is one.
    pub(crate) fn flush(&mut self, out: &mut Vec<u8>) {
        let Some(quiet) = self.quiet.take() else {
            return;
        };
        let hunk: Vec<DiffLine> = self
            .lines
            .drain(..self.lines.len() - quiet.saturating_sub(CONTEXT))
            .collect();
        let [old, new] =
            [b'+', b'-'].map(|other| hunk.iter().filter(|line| line.0[0] != other).count());
        let range =
            |start: usize, length: usize| format!("{},{length}", start - usize::from(length == 0));
        let header = self.header.take().unwrap_or_default();
        writeln!(
            out,
            "{header}@@ -{} +{} @@",
            range(self.start[0], old),
            range(self.start[1], new)
        )
        .unwrap_or_default();
        for DiffLine(line) in hunk {
            out.extend(&line);
            if !line.ends_with(b"\n") {
                out.extend(b"\n\\ No newline at end of file\n");
            }
        }
        self.start = [self.start[0] + old, self.start[1] + new];
    }
}
