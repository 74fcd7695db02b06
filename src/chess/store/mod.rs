//! The one store of positions: a tally for each move in each position. Books, the opening tree and repertoires use it.

mod key;
mod polyglot;
mod position_store;

pub(crate) use self::key::{MoveKey, hashes_of_line, move_code, polyglot_hash, position_hash};
pub(crate) use self::polyglot::PolyglotEntry;
pub(crate) use self::position_store::{Entry, PositionStore};
