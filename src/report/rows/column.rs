//! What every column declares.

use super::half_move::HalfMove;
use super::leaf::{Leaf, Scratch, push_value};
use super::value::{Line, Value, ValueWriter};
use crate::chess::Cpu;
use crate::record::GameRecord;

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

/// Lets the compiler see the types of a closure that is to be a [`MoveGetter`].
pub(super) const fn getter<F>(get: F) -> F
where
    F: for<'a> Fn(&HalfMove<'a>) -> Value<'a>,
{
    get
}

/// The function that gives a move's value. Each gets its own copy of the loops that write a column, in
/// which its kind of value is known, and that is several times as fast as handing each [`Value`] back.
pub(super) trait MoveGetter: Sync {
    fn get<'a>(&self, half_move: &HalfMove<'a>) -> Value<'a>;

    /// Adds each half-move's value to its line. The column must be of a plain kind.
    fn write_each(&self, half_moves: &[HalfMove<'_>], writer: &mut ValueWriter, lines: &mut [Line]);

    fn push_each(&self, half_moves: &[HalfMove<'_>], scratch: &mut Scratch, leaves: &mut [Leaf]);
}

impl<F> MoveGetter for F
where
    F: for<'a> Fn(&HalfMove<'a>) -> Value<'a> + Sync,
{
    fn get<'a>(&self, half_move: &HalfMove<'a>) -> Value<'a> {
        self(half_move)
    }

    fn write_each(
        &self,
        half_moves: &[HalfMove<'_>],
        writer: &mut ValueWriter,
        lines: &mut [Line],
    ) {
        Cpu::chosen().run(
            #[inline(always)]
            || {
                for (half_move, line) in half_moves.iter().zip(lines) {
                    let value = self(half_move);
                    writer.write_plain(&value, line);
                    value.discard();
                }
            },
        );
    }

    fn push_each(&self, half_moves: &[HalfMove<'_>], scratch: &mut Scratch, leaves: &mut [Leaf]) {
        for half_move in half_moves {
            let value = self(half_move);
            push_value(leaves, &value, scratch);
            value.discard();
        }
    }
}

/// Room for most FENs.
pub(super) const FEN_WIDTH: Width = Width::Left(76);
/// Room for all 32 pieces.
pub(super) const MATERIAL_WIDTH: Width = Width::Left(33);

/// Any but a list can also be null.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Bool,
    Integer,
    Decimal,
    Date,
    /// Text of our own making, such as a name or a move.
    Word,
    Fen,
    /// It may come from the input, and so hold anything.
    Text,
    Integers,
    /// Objects in JSON, and elsewhere their codes.
    Findings,
    Tags,
}

impl Kind {
    /// Whether its values are single, and need no escapes in any format.
    pub(super) fn is_plain(self) -> bool {
        !matches!(
            self,
            Self::Text | Self::Integers | Self::Findings | Self::Tags
        )
    }
}
