//! Fills lines of movetext with words.
//!
//! A word goes straight into the output, after a space. If its line then proves too long, that space
//! becomes a line break.

use std::hint::select_unpredictable;

use crate::chess::ShortText;

pub(super) struct LineWrapper<'a> {
    /// The UTF-8 output. Between `begin_word` and `end_word`, the caller adds the word to it.
    pub(super) out: &'a mut Vec<u8>,
    /// The most characters that a line should have.
    width: usize,
    /// The spaces that each new line starts with.
    indentation: usize,
    line_start: usize,
    /// Up to this length of the output, the line fits without its characters being counted.
    fits_until: usize,
    /// Where the space before the current word is, or `line_start` for a line's first word.
    word_start: usize,
    /// The number of opening brackets that wait for the word after them, so that no line ends in one.
    pending_brackets: usize,
    /// Whether the next word starts a line. A closing bracket may still come before it.
    is_break_pending: bool,
}

impl<'a> LineWrapper<'a> {
    pub(super) fn new(out: &'a mut Vec<u8>, width: usize) -> Self {
        let line_start = out.len();
        Self {
            out,
            width,
            indentation: 0,
            line_start,
            fits_until: line_start.saturating_add(width),
            word_start: line_start,
            pending_brackets: 0,
            is_break_pending: false,
        }
    }

    /// Writes text that must stay on one line, after a space or on a new line.
    pub(super) fn word(&mut self, word: &str) {
        self.begin_word();
        self.push(word);
        self.end_word();
    }

    /// Lets `write` add up to `count` words of ASCII to a line that has a word already, and is not indented.
    pub(super) fn write_run<T>(
        &mut self,
        count: usize,
        write: impl FnOnce(&mut WordRun<'_>) -> T,
    ) -> T {
        let start = self.out.len();
        let end = start + count * WordRun::ROOM_FOR_WORD;
        // Where no word can reach the end of the line, which may be very long, its characters need no counting.
        let columns = if end <= self.fits_until {
            0
        } else {
            self.columns()
        };
        self.out.resize(end, 0);
        let mut run = WordRun {
            room: &mut self.out[start..],
            length: 0,
            columns,
            width: self.width,
        };
        let outcome = write(&mut run);

        let WordRun {
            length,
            columns: last_columns,
            ..
        } = run;
        self.out.truncate(start + length);
        if last_columns < columns + length {
            self.start_line_at(self.out.len() - last_columns);
        }
        outcome
    }

    /// Starts a word. It is inlined because nearly every word only needs a space, which is less work than a call.
    #[inline(always)]
    pub(super) fn begin_word(&mut self) {
        if self.is_break_pending || self.is_line_empty() || self.pending_brackets > 0 {
            return self.begin_line_or_variation();
        }
        self.word_start = self.out.len();
        self.out.push(b' ');
    }

    fn begin_line_or_variation(&mut self) {
        if self.is_break_pending {
            self.end_line();
        }

        self.word_start = self.out.len();
        if self.is_line_empty() {
            self.push_repeated(b' ', self.indentation);
        } else {
            self.out.push(b' ');
        }

        self.push_repeated(b'(', self.pending_brackets);
        self.pending_brackets = 0;
    }

    /// Adds to the current word.
    #[inline]
    pub(super) fn push(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }

    fn push_repeated(&mut self, byte: u8, count: usize) {
        self.out.resize(self.out.len() + count, byte);
    }

    #[inline]
    pub(super) fn end_word(&mut self) {
        if self.out.len() > self.fits_until {
            self.wrap_if_too_long();
        }
    }

    fn wrap_if_too_long(&mut self) {
        let columns = self.columns();
        if columns <= self.width {
            self.fits_until = self.out.len() + (self.width - columns);
        } else if self.word_start > self.line_start {
            self.out[self.word_start] = b'\n';
            self.start_line_at(self.word_start + 1);
            if self.indentation > 0 {
                let spaces = std::iter::repeat_n(b' ', self.indentation);
                self.out.splice(self.line_start..self.line_start, spaces);
            }
        }
    }

    /// The number of characters on the current line.
    fn columns(&self) -> usize {
        let line = &self.out[self.line_start..];
        if line.is_ascii() {
            return line.len();
        }
        let is_continuation = |byte: u8| byte & 0b1100_0000 == 0b1000_0000;
        line.iter().filter(|&&byte| !is_continuation(byte)).count()
    }

    pub(super) fn open_bracket(&mut self) {
        self.pending_brackets += 1;
    }

    /// Closes a variation. The bracket attaches to the word before it, if there is one and there is room.
    pub(super) fn close_bracket(&mut self) {
        let is_full = self.out.len() >= self.fits_until && self.columns() >= self.width;
        if self.pending_brackets > 0 || self.is_line_empty() || is_full {
            return self.word(")");
        }
        self.out.push(b')');
    }

    /// Makes the next word start a line, and indents the lines from there on.
    pub(super) fn indent(&mut self, indentation: usize) {
        self.indentation = indentation;
        self.is_break_pending = true;
    }

    #[inline]
    fn is_line_empty(&self) -> bool {
        self.out.len() == self.line_start
    }

    /// Starts a new line, unless this one is empty.
    pub(super) fn end_line(&mut self) {
        self.is_break_pending = false;
        if !self.is_line_empty() {
            self.line_break();
        }
    }

    pub(super) fn line_break(&mut self) {
        self.out.push(b'\n');
        self.start_line_at(self.out.len());
    }

    fn start_line_at(&mut self, offset: usize) {
        self.line_start = offset;
        self.fits_until = offset.saturating_add(self.width);
    }

    /// Writes text on a line of its own.
    pub(super) fn whole_line(&mut self, line: &str) {
        self.end_line();
        self.push(line);
        self.line_break();
    }
}

/// Room in the output for many short words. Unlike a vector's, its length stays in a register.
#[derive(Default)]
pub(super) struct WordRun<'a> {
    room: &'a mut [u8],
    length: usize,
    /// The number of characters on the current line.
    columns: usize,
    width: usize,
}

impl WordRun<'_> {
    /// A space, and the whole capacity of both parts.
    const ROOM_FOR_WORD: usize = 1 + 8 + 16;

    /// Writes a word that comes in two parts, after a space or on a new line.
    #[inline(always)]
    pub(super) fn word(&mut self, head: &ShortText<8>, tail: &ShortText<16>) {
        let length = head.len() + tail.len();
        let fits = self.columns + 1 + length <= self.width;
        let room = &mut self.room[self.length..][..Self::ROOM_FOR_WORD];
        room[0] = select_unpredictable(fits, b' ', b'\n');
        head.copy_to(&mut room[1..]);
        tail.copy_to(&mut room[1 + head.len()..]);

        self.length += 1 + length;
        self.columns = length + select_unpredictable(fits, self.columns + 1, 0);
    }
}
