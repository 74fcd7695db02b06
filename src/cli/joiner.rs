//! Keeps the games of one input from running into those of the next.

use std::borrow::Cow;

use crate::pipeline::Input;

#[derive(Default)]
pub(super) struct Joiner {
    /// The ordinal of the input that was written last, and how many line ends it lacked for a blank line.
    last: Option<(u64, usize)>,
}

impl Joiner {
    /// The bytes to write: these, after a blank line if they are the first of another input.
    pub(super) fn join<'a>(&mut self, input: &Input, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        if bytes.is_empty() {
            return bytes.into();
        }
        let line_ends = bytes
            .iter()
            .rev()
            .filter(|&&byte| byte != b'\r')
            .take(2)
            .take_while(|&&byte| byte == b'\n')
            .count();
        match self.last.replace((input.ordinal, 2 - line_ends)) {
            Some((ordinal, lacking)) if ordinal != input.ordinal => {
                [&b"\n\n"[..lacking], bytes].concat().into()
            }
            _ => bytes.into(),
        }
    }
}
