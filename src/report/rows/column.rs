//! What every column declares.

use super::half_move::HalfMove;
use super::value::Value;
use crate::report::record::GameRecord;

pub(super) struct Column {
    pub(super) name: &'static str,
    pub(super) kind: Kind,
    /// For the manual and for completions.
    pub(super) help: &'static str,
    /// For people.
    pub(super) heading: &'static str,
    /// Its least width in a table, and the side to which it keeps there.
    pub(super) width: Width,
    pub(super) value: Getter,
}

/// The type of a column. Any but a list can also be null.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Bool,
    Integer,
    Decimal,
    Date,
    Text,
    /// Text that is so seldom repeated that a dictionary would be wasted on it.
    UniqueText,
    Integers,
    /// Objects in JSON, and elsewhere their codes.
    Findings,
    Tags,
}

#[derive(Clone, Copy)]
pub(super) enum Width {
    Left(usize),
    Right(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Getter {
    Game(for<'a> fn(&GameRecord<'a>) -> Value<'a>),
    Move(for<'a> fn(&HalfMove<'a>) -> Value<'a>),
}

/// Room for most FENs.
pub(super) const FEN_WIDTH: Width = Width::Left(76);
/// Room for all 32 pieces.
pub(super) const MATERIAL_WIDTH: Width = Width::Left(33);
