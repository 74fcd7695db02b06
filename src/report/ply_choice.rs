//! One position of each game, as `--ply` names it.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlyChoice {
    /// The position after this many half-moves of the mainline.
    After(usize),
    Last,
    /// The position that the selectors found.
    Match,
}

impl FromStr for PlyChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "last" => Ok(Self::Last),
            "match" => Ok(Self::Match),
            _ => text
                .parse()
                .map(Self::After)
                .map_err(|_| "expected a number of half-moves, such as 16, or `last` or `match`"),
        }
    }
}
