//! The value of a Round tag.

use super::number::parse_number;

/// `6.2` is round 6, on the second board or as its second game. Rounds sort in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Round {
    pub(crate) number: Option<u32>,
    game: Option<u32>,
}

impl Round {
    /// A part that is no number is unknown.
    pub(crate) fn from_tag(value: &[u8]) -> Self {
        let mut parts = value.split(|&byte| byte == b'.').map(parse_number);
        Self {
            number: parts.next().flatten(),
            game: parts.next().flatten(),
        }
    }
}
