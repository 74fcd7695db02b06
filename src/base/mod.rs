//! What any part of the program may need, and knows nothing of chess.

pub(crate) mod leftovers;
mod lock;
pub(crate) mod named;
pub(crate) mod wording;

pub(crate) use self::lock::lock;
