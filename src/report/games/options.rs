//! What the formats go by.

use std::str::FromStr;

use crate::pgn::PgnStyle;

#[derive(Clone, Copy)]
pub(crate) struct FormatOptions {
    pub(crate) style: PgnStyle,
    /// `None` takes every position.
    pub(crate) ply: Option<PlyChoice>,
    pub(crate) is_distinct: bool,
}

/// One position of a mainline.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PlyChoice {
    /// After so many half-moves.
    After(usize),
    Last,
}

impl FromStr for PlyChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "last" {
            return Ok(Self::Last);
        }
        text.parse()
            .map(Self::After)
            .map_err(|_| "expected a number of half-moves, such as 16, or `last`")
    }
}
