//! What can be wrong with an input as a whole, rather than with a game in it.

use crate::pgn::Text;

#[derive(Clone, Copy)]
pub(crate) enum InputFault<'a> {
    /// The input was read to its end, and no game was found.
    NoGames {
        /// The text of the input's last batch.
        text: Text<'a>,
        is_whole_input: bool,
    },
    HoldsPositions,
    EmptyDirectory,
    EmptyZip,
    /// The file is of another format. It holds what to tell the user.
    OtherFormat(&'static str),
    /// A compressed file is truncated or corrupt. It holds the decompressor's message.
    DamagedArchive(&'a str),
    /// A game or a line is longer than this many bytes.
    Oversize(usize),
}

impl InputFault<'_> {
    /// Whether the input is not a file of games at all.
    pub(crate) fn means_no_games(&self) -> bool {
        !matches!(self, Self::DamagedArchive(_) | Self::Oversize(_))
    }
}
