//! What every column declares.

use super::half_move::HalfMove;
use super::kind::Kind;
use super::leaf::{Leaf, push_value};
use super::value::{Value, ValueWriter};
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

#[derive(Clone, Copy)]
pub(super) enum Width {
    Left(usize),
    Right(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Getter {
    Game(for<'a> fn(&GameRecord<'a>) -> Value<'a>),
    Move(&'static dyn MoveGetter),
}

impl Getter {
    pub(super) const fn of_move<F>(get: &'static F) -> Self
    where
        F: for<'a> Fn(&HalfMove<'a>) -> Value<'a> + Sync,
    {
        Self::Move(get)
    }
}

/// The function that gives a move's value. Each gets its own copy of the code that writes the value, in
/// which its kind is known, and that is several times as fast as handing a [`Value`] back.
pub(super) trait MoveGetter: Sync {
    fn get<'a>(&self, half_move: &HalfMove<'a>) -> Value<'a>;

    fn write(&self, half_move: &HalfMove<'_>, writer: &mut ValueWriter, out: &mut Vec<u8>);

    fn push(&self, half_move: &HalfMove<'_>, writer: &mut ValueWriter, leaves: &mut [Leaf]);
}

impl<F> MoveGetter for F
where
    F: for<'a> Fn(&HalfMove<'a>) -> Value<'a> + Sync,
{
    fn get<'a>(&self, half_move: &HalfMove<'a>) -> Value<'a> {
        self(half_move)
    }

    fn write(&self, half_move: &HalfMove<'_>, writer: &mut ValueWriter, out: &mut Vec<u8>) {
        let value = self(half_move);
        writer.write(&value, out);
        value.discard();
    }

    fn push(&self, half_move: &HalfMove<'_>, writer: &mut ValueWriter, leaves: &mut [Leaf]) {
        let value = self(half_move);
        push_value(leaves, &value, writer);
        value.discard();
    }
}

/// Room for most FENs.
pub(super) const FEN_WIDTH: Width = Width::Left(76);
/// Room for all 32 pieces.
pub(super) const MATERIAL_WIDTH: Width = Width::Left(33);
