//! An item on its way to an output, and how it is serialised for a sorter.

use serde::{Deserialize, Serialize};

use super::seam::Edges;
use super::template::FileGroup;
use crate::base::{Error, Result};
use crate::web::games::GameKey;

/// Where in the run an item comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RecordIndex {
    /// The number of the input.
    pub(crate) input: u64,
    /// The number of the record. Games and the spans of text between them both count.
    pub(crate) record: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct OutputItem<'a> {
    pub(super) place: RecordIndex,
    pub(super) edges: Option<Edges>,
    pub(super) groups: Vec<FileGroup>,
    /// The text. It is encoded raw after the other fields, since serde would take it a byte at a time.
    #[serde(skip)]
    pub(super) text: &'a [u8],
}

impl<'a> OutputItem<'a> {
    /// Serialises the item into `bytes`, replacing what that holds.
    pub(crate) fn encode(&self, bytes: &mut Vec<u8>) -> Result<()> {
        bytes.clear();
        postcard::to_io(self, &mut *bytes).map_err(Error::bug)?;
        bytes.extend_from_slice(self.text);
        Ok(())
    }

    pub(crate) fn decode(bytes: &'a [u8]) -> Result<Self> {
        let (entry, text) = postcard::take_from_bytes(bytes).map_err(Error::bug)?;
        Ok(Self { text, ..entry })
    }

    pub(super) fn game_key(&self) -> GameKey {
        (self.place.input, self.place.record)
    }
}

/// Counts games. Items in a row that were made from one game count once.
#[derive(Default)]
pub(crate) struct GameCounter {
    last: Option<RecordIndex>,
    games: u64,
}

impl GameCounter {
    /// Counts the item, and returns the 1-based number of its game.
    pub(super) fn number_of(&mut self, entry: &OutputItem<'_>) -> u64 {
        if self.last != Some(entry.place) {
            self.last = Some(entry.place);
            self.games += 1;
        }
        self.games
    }
}
