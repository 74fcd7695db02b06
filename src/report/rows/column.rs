//! What every column declares.

use super::half_move::HalfMove;
use super::leaf::{Kind, Leaf, Scratch, push_value};
use super::references::References;
use crate::chess::Cpu;
use crate::query::GameRecord;
use crate::report::table::{Line, Value, ValueWriter, Width};

pub(super) struct Column {
    pub(super) name: &'static str,
    pub(super) kind: Kind,
    /// The column's description, for the manual and for completions.
    pub(super) help: &'static str,
    /// The column's heading in the table format.
    pub(super) heading: &'static str,
    /// The column's minimum width and its alignment in the table format.
    pub(super) width: Width,
    pub(super) value: Getter,
}

#[derive(Clone, Copy)]
pub(super) enum Getter {
    Game(for<'a> fn(&GameRecord<'a>) -> Value<'a>),
    Lookup(for<'a> fn(&GameRecord<'a>, &'a References) -> Value<'a>),
    Move(&'static dyn MoveGetter),
}

/// Lets the compiler see the types of a closure that is to be a [`MoveGetter`].
pub(super) const fn getter<F>(get: F) -> F
where
    F: for<'a> Fn(&HalfMove<'a>) -> Value<'a>,
{
    get
}

/// A function that gives a column's value for a move. Each gets its own copy of the loops that write a column, in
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
                    self(half_move).consume(
                        #[inline(always)]
                        |value| writer.write_plain(value, line),
                    );
                }
            },
        );
    }

    fn push_each(&self, half_moves: &[HalfMove<'_>], scratch: &mut Scratch, leaves: &mut [Leaf]) {
        Cpu::chosen().run(
            #[inline(always)]
            || {
                for half_move in half_moves {
                    self(half_move).consume(
                        #[inline(always)]
                        |value| push_value(leaves, value, scratch),
                    );
                }
            },
        );
    }
}

/// A width that fits most FENs.
pub(super) const FEN_WIDTH: Width = Width::Left(76);
/// A width that fits all 32 pieces.
pub(super) const MATERIAL_WIDTH: Width = Width::Left(33);
