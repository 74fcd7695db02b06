//! What a cell of a table can hold.

use std::borrow::Cow;
use std::mem::ManuallyDrop;

use crate::base::Named;
use crate::chess::{Board, GameState, MoveText, State};
use crate::pgn::Date;
use crate::report::findings::Fields;

#[derive(Clone)]
pub(crate) enum Value<'a> {
    Null,
    Bool(bool),
    Integer(i64),
    Decimal(f64),
    Date(Date),

    /// A number that people see with commas between its thousands, unlike a rating or a rank.
    Count(u64),
    /// A fraction from 0 to 1, which people see as a percentage.
    Share(f64),
    /// A number, and how many of its decimals people see.
    Rounded(f64, usize),

    Word(&'static str),
    Move(MoveText),
    Fen(&'a State),
    Material(Board),

    Text(Cow<'a, str>),
    Integers(Vec<i64>),
    Words(Vec<String>),
    Findings(Vec<Fields<'a>>),
    Tags(Vec<(Cow<'a, str>, Cow<'a, str>)>),
    /// Counts that belong together, which text has in brackets.
    Counts(Box<[u64]>),
    /// Results in a grid, which only people are shown.
    Results(Vec<ResultMark>),
}

/// A part of a cell of results, with what a page can link it to.
#[derive(Clone, Debug)]
pub(crate) struct ResultMark {
    pub(crate) text: String,
    /// The opponent's line in the table, from 1.
    pub(crate) opponent: Option<usize>,
    /// The number of the game on the page.
    pub(crate) game: Option<u64>,
}

impl ResultMark {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            opponent: None,
            game: None,
        }
    }

    /// The marks with commas between them.
    pub(crate) fn listed(marks: impl Iterator<Item = Self>) -> Vec<Self> {
        marks
            .flat_map(|mark| [Self::plain(","), mark])
            .skip(1)
            .collect()
    }
}

impl<'a> Value<'a> {
    pub(crate) fn integer(number: impl TryInto<i64>) -> Self {
        number.try_into().map_or(Self::Null, Self::Integer)
    }

    pub(crate) fn name(value: impl Named) -> Self {
        Self::Word(value.name())
    }

    pub(crate) fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text(text.into())
    }

    #[inline]
    pub(crate) fn fen(state: &'a GameState) -> Self {
        state
            .as_chess()
            .map_or_else(|| Self::text(state.fen()), Self::Fen)
    }

    /// A rating or a rank, if there is one.
    pub(crate) fn number(number: Option<impl TryInto<i64>>) -> Self {
        Self::or_null(number, Self::integer)
    }

    pub(crate) fn share(share: Option<f64>) -> Self {
        Self::or_null(share.filter(|share| share.is_finite()), Self::Share)
    }

    pub(crate) fn hundredths(number: Option<f64>) -> Self {
        // Adding zero takes the sign off a negative zero.
        Self::or_null(number, |number| {
            Self::Rounded((number * 100.0).round() / 100.0 + 0.0, 2)
        })
    }

    pub(crate) fn points(points: f64) -> Self {
        Self::Rounded(points, 1)
    }

    /// Points that are written without a fraction if they have none.
    pub(crate) fn whole_or_points(points: f64) -> Self {
        if points.fract() == 0.0 {
            Self::Integer(points as i64)
        } else {
            Self::points(points)
        }
    }

    /// Wraps a value, or returns null if there is none.
    pub(crate) fn or_null<T>(value: Option<T>, wrap: impl FnOnce(T) -> Self) -> Self {
        value.map_or(Self::Null, wrap)
    }

    /// Shows the value to `write`, and drops it. Where its variant is known, that compiles to nothing and the value stays
    /// in registers. A plain `drop` is too large to be inlined, and so is the one that a panic would need.
    #[inline(always)]
    pub(crate) fn consume(self, write: impl FnOnce(&Self)) {
        let value = ManuallyDrop::new(self);
        write(&value);
        match *value {
            Self::Text(_)
            | Self::Integers(_)
            | Self::Words(_)
            | Self::Findings(_)
            | Self::Tags(_)
            | Self::Counts(_)
            | Self::Results(_) => drop(ManuallyDrop::into_inner(value)),
            _ => {}
        }
    }
}
