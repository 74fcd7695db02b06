//! Games in other shapes: PGN, lines of moves, positions, opening books and a page.

mod book;
mod bulletin;
mod distinct;
mod format;
mod formats;
mod gatherer;
mod options;
mod positions;

pub(crate) use self::bulletin::PageFrame;
pub(crate) use self::format::Content;
pub(crate) use self::formats::GameFormat;
pub(crate) use self::gatherer::Gatherer;
pub(crate) use self::options::FormatOptions;
