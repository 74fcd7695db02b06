//! What can be wrong with an input as a whole, as against a game in it.

use crate::pgn::Text;

#[derive(Clone, Copy)]
pub(crate) enum InputFault<'a> {
    /// It was read to its end, and no game was found.
    NoGames {
        /// The last batch of it.
        text: Text<'a>,
        is_whole_input: bool,
    },
    HoldsPositions,
    EmptyDirectory,
    EmptyZip,
    /// In the decompressor's words.
    DamagedArchive(&'a str),
    /// A game or a line is longer than so many bytes.
    Oversize(usize),
}

impl InputFault<'_> {
    /// Whether the input is not a file of games at all.
    pub(crate) fn means_no_games(&self) -> bool {
        !matches!(self, Self::DamagedArchive(_) | Self::Oversize(_))
    }
}
