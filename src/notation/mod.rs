//! FEN, SAN, UCI and piece letters, in and out. Nothing here knows about games.

mod fen;
mod fen_reader;
mod language;
mod resolve;
mod spell;
mod spelling;
mod suite;
#[cfg(test)]
mod tests;
mod written;

pub(crate) use self::fen::{Epd, Fen};
pub(crate) use self::fen_reader::{CastlingLetters, FenProblem, ReadFen, is_board_like, read_fen};
pub(crate) use self::language::Language;
pub(crate) use self::resolve::Unresolved;
pub(crate) use self::spell::{MoveNumber, Notation, Speller, UciCastling, san};
pub(crate) use self::spelling::{fold, is_invisible, read_move};
pub(crate) use self::suite::expected_counts;
pub(crate) use self::written::{CheckMark, Shape, WrittenMove};
