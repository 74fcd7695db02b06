//! Positions as text.
//!
//! What every FEN passes through is `#[inline(always)]`, so that a file of positions is read under
//! `Cpu::run`. What only a faulty one needs is `#[cold]`.

mod counters;
mod fields;
mod placement;
mod rank_text;
mod reader;
mod rights;
mod writer;

pub(crate) use self::counters::MAX_COUNTER;
pub(crate) use self::fields::FenProblem;
pub(crate) use self::placement::is_board_like;
#[cfg(test)]
pub(super) use self::reader::ReadFen;
pub(crate) use self::reader::read_fen;
pub(crate) use self::rights::CastlingLetters;
pub(crate) use self::writer::{Epd, Fen, FenWriter};
