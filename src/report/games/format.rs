//! What every format of games declares.

use super::gatherer::Gatherer;
use super::options::FormatOptions;
use crate::pgn::GameTree;

pub(crate) struct Format {
    pub(crate) name: &'static str,
    pub(crate) content: Content,
    /// Adds one game to the output, on a worker.
    pub(crate) write: fn(&mut Vec<u8>, &GameTree, &FormatOptions),
    /// With `None`, what the workers write is final.
    pub(crate) new_gatherer: fn(&FormatOptions) -> Option<Box<dyn Gatherer>>,
}

/// What a format shows of a game, and so which options mean something to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// Tags, comments and variations too.
    WholeGames,
    /// Whole games too, which need a [`super::PageFrame`] around them.
    Page,
    Moves,
    Positions,
    /// Binary data.
    Book,
}
