//! Reads a typed selector character by character, and points at the one that is wrong.

#[derive(Debug, thiserror::Error)]
#[error(
    "expected {expected}\n\n    {text}\n    {:column$}^\n\nA right one is '{example}'.",
    ""
)]
pub(crate) struct SyntaxError {
    text: String,
    /// How many characters stand before the fault.
    column: usize,
    expected: &'static str,
    example: &'static str,
}

pub(super) struct Scanner {
    letters: Vec<char>,
    at: usize,
    example: &'static str,
}

impl Scanner {
    pub(super) fn new(text: &str, example: &'static str) -> Self {
        Self {
            letters: text.chars().collect(),
            at: 0,
            example,
        }
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.letters.get(self.at).copied()
    }

    /// Takes the next character if `read` can make something of it.
    pub(super) fn take<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let value = read(self.peek()?)?;
        self.at += 1;
        Some(value)
    }

    /// Like [`Scanner::take`], for a character that must be there.
    pub(super) fn expect<T>(
        &mut self,
        read: impl FnOnce(char) -> Option<T>,
        expected: &'static str,
    ) -> Result<T, SyntaxError> {
        self.take(read).ok_or_else(|| self.expected(expected))
    }

    /// Takes this character, and says whether it was next.
    pub(super) fn skip(&mut self, wanted: char) -> bool {
        self.take(|letter| (letter == wanted).then_some(()))
            .is_some()
    }

    /// Skips white space, and says whether there was any.
    pub(super) fn skip_spaces(&mut self) -> bool {
        self.skip_while(char::is_whitespace)
    }

    /// Skips the characters that pass a test, and says whether there were any.
    pub(super) fn skip_while(&mut self, is_skipped: fn(char) -> bool) -> bool {
        let start = self.at;
        while self.peek().is_some_and(is_skipped) {
            self.at += 1;
        }
        self.at > start
    }

    /// Whether the word that starts here holds this character.
    pub(super) fn word_holds(&self, wanted: char) -> bool {
        let mut word = self.letters[self.at..]
            .iter()
            .take_while(|letter| !letter.is_whitespace());
        word.any(|&letter| letter == wanted)
    }

    /// An error at the next character.
    pub(super) fn expected(&self, expected: &'static str) -> SyntaxError {
        let printable = |&letter: &char| if letter.is_control() { ' ' } else { letter };
        SyntaxError {
            text: self.letters.iter().map(printable).collect(),
            column: self.at,
            expected,
            example: self.example,
        }
    }
}
