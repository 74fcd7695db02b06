//! Writes games in each format: PGN, lines of moves, positions, opening books and an HTML page.

mod book;
mod bulletin;
mod distinct;
mod format;

pub(crate) use self::bulletin::{
    GameKey, GamesOfEvents, PageEntry, PageOptions, PageWriter, RankedEvents,
};
pub(crate) use self::format::{Aggregator, FormatOptions, GameFormat, Print};
