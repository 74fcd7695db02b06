//! Keeps the games of one input from running into those of the next.

use crate::pipeline::InputId;

#[derive(Default)]
pub(crate) struct Separator {
    last_input: Option<InputId>,
    /// What the text so far lacks to end in a blank line.
    missing: &'static str,
}

impl Separator {
    /// What to write before this text: line ends if it is the first of another input, else nothing.
    pub(crate) fn before(&mut self, input: InputId, text: &[u8]) -> &'static [u8] {
        if text.is_empty() {
            return b"";
        }
        let separator = if self.last_input == Some(input) {
            ""
        } else {
            self.missing
        };
        self.last_input = Some(input);

        let mut backwards = text.iter().rev().filter(|&&byte| byte != b'\r');
        self.missing = match (backwards.next(), backwards.next()) {
            (Some(b'\n'), Some(b'\n')) => "",
            (Some(b'\n'), _) => "\n",
            _ => "\n\n",
        };
        separator.as_bytes()
    }
}
