//! Finds duplicate games, even if the names are spelt differently, one game is cut short, or the two disagree.

mod annotations;
mod conflict;
mod fingerprint;
mod identity;
mod index;
mod keyed_name;
mod positions;
mod relation;
mod summary;

pub(crate) use self::fingerprint::Fingerprint;
pub(crate) use self::index::{CopyKind, DuplicateIndex, EarlierGame};
pub(crate) use self::positions::DistinctPositions;
