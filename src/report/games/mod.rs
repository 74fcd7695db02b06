//! Games in other shapes: PGN, lines of moves, positions and opening books.

mod book;
mod distinct;
mod format;
mod formats;
mod gatherer;
mod options;
mod positions;

pub(crate) use self::format::Content;
pub(crate) use self::formats::GameFormat;
pub(crate) use self::gatherer::Gatherer;
pub(crate) use self::options::FormatOptions;
