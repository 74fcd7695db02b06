//! FEN, SAN, UCI and piece letters, in and out. Nothing here knows about games.

mod epd;
mod fen;
mod language;
mod material;
mod move_number;
mod move_reader;
mod move_text;
mod move_writer;
mod resolve;
mod san_parser;
pub(crate) mod shakmaty_types;
mod short_text;
#[cfg(test)]
mod tests;
mod typography;
mod written_move;

pub(crate) use self::epd::{Operand, Operation, expected_counts, find_operation, read_operations};
pub(crate) use self::fen::{
    CastlingLetters, Epd, Fen, FenProblem, FenWriter, MAX_COUNTER, is_board_like, read_fen,
};
pub(crate) use self::language::Language;
pub(crate) use self::material::write_material;
pub(crate) use self::move_number::{MoveNumber, without_number_and_glyphs};
pub(crate) use self::move_reader::{EN_PASSANT_MARKS, read_move};
pub(crate) use self::move_text::MoveText;
pub(crate) use self::move_writer::{Notation, Speller, UciCastling, san, san_without_mate};
pub(crate) use self::resolve::Unresolved;
pub(crate) use self::short_text::ShortText;
pub(crate) use self::typography::{fold, is_dash, is_invisible};
pub(crate) use self::written_move::{CheckMark, MoveForm, WrittenMove};
