//! Fills lines of movetext with words.

/// The standard wants lines of fewer than 80 characters.
const LINE_WIDTH: usize = 79;

pub(super) struct LineWrapper<'a> {
    out: &'a mut String,
    column: usize,
    /// Brackets that wait for the word after them, so that no line ends in one.
    pending_brackets: usize,
}

impl<'a> LineWrapper<'a> {
    pub(super) fn new(out: &'a mut String) -> Self {
        Self {
            out,
            column: 0,
            pending_brackets: 0,
        }
    }

    /// Writes text that must stay on one line, after a space or on a new line.
    pub(super) fn word(&mut self, word: &str) {
        let width = self.pending_brackets + word.chars().count();
        if self.column + 1 + width > LINE_WIDTH {
            self.end_line();
        }
        if self.column > 0 {
            self.out.push(' ');
            self.column += 1;
        }

        for _ in 0..self.pending_brackets {
            self.out.push('(');
        }
        self.pending_brackets = 0;
        self.out.push_str(word);
        self.column += width;
    }

    pub(super) fn open_bracket(&mut self) {
        self.pending_brackets += 1;
    }

    /// The bracket clings to the word before it, if there is one and there is room.
    pub(super) fn close_bracket(&mut self) {
        if self.pending_brackets > 0 || self.column == 0 || self.column >= LINE_WIDTH {
            return self.word(")");
        }
        self.out.push(')');
        self.column += 1;
    }

    /// Starts a new line, unless this one is empty.
    pub(super) fn end_line(&mut self) {
        if self.column > 0 {
            self.line_break();
        }
    }

    pub(super) fn line_break(&mut self) {
        self.out.push('\n');
        self.column = 0;
    }

    /// Writes text on a line of its own.
    pub(super) fn whole_line(&mut self, line: &str) {
        self.end_line();
        self.out.push_str(line);
        self.line_break();
    }
}
