//! What every column declares, and the values that it can have.

use std::borrow::Cow;
use std::fmt;

use serde::{Serialize, Serializer};

use super::half_move::HalfMove;
use crate::names::Named;
use crate::notation::Fen;
use crate::report::findings::Fields;
use crate::report::record::GameRecord;

pub(super) struct Column {
    pub(super) name: &'static str,
    /// For people.
    pub(super) heading: &'static str,
    /// Its width in a table, and the side to which it keeps there.
    pub(super) width: Width,
    pub(super) value: Getter,
}

#[derive(Clone, Copy)]
pub(super) enum Width {
    Left(usize),
    Right(usize),
    /// As wide as its value, so it goes last.
    Free,
}

#[derive(Clone, Copy)]
pub(super) enum Getter {
    Game(for<'a> fn(&GameRecord<'a>) -> Value<'a>),
    Move(fn(&HalfMove<'_>) -> Value<'static>),
}

/// What a row is about.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) game: &'a GameRecord<'a>,
    pub(super) half_move: Option<&'a HalfMove<'a>>,
}

impl Column {
    pub(super) fn value_in<'a>(&self, row: Row<'a>) -> Value<'a> {
        match (self.value, row.half_move) {
            (Getter::Game(get), _) => get(row.game),
            (Getter::Move(get), Some(half_move)) => get(half_move),
            (Getter::Move(_), None) => Value::Null,
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Value<'a> {
    Null,
    Bool(bool),
    Integer(i64),
    Decimal(f64),
    Text(Cow<'a, str>),
    Fen(Fen),
    /// Numbers of half-moves. JSON leaves an empty list out.
    Plies(Vec<usize>),
    Findings(Vec<Fields<'a>>),
    Tags(#[serde(serialize_with = "as_object")] Vec<TagPair<'a>>),
}

pub(super) type TagPair<'a> = (Cow<'a, str>, Cow<'a, str>);

fn as_object<S: Serializer>(tags: &[TagPair<'_>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter().map(|(name, value)| (name, value)))
}

impl Value<'_> {
    pub(super) fn count(count: impl TryInto<i64>) -> Self {
        count.try_into().map_or(Self::Null, Self::Integer)
    }

    pub(super) fn name(value: impl Named) -> Self {
        Self::Text(value.name().into())
    }

    pub(super) fn text(text: String) -> Self {
        Self::Text(text.into())
    }
}

/// As one cell of text.
impl fmt::Display for Value<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => Ok(()),
            Self::Bool(value) => write!(formatter, "{value}"),
            Self::Integer(value) => write!(formatter, "{value}"),
            // Always with a point, so that a reader which guesses types from the first rows guesses right.
            Self::Decimal(value) => write!(formatter, "{value:?}"),
            Self::Text(text) => formatter.write_str(text),
            Self::Fen(fen) => write!(formatter, "{fen}"),
            Self::Plies(plies) => write_spaced(formatter, plies),
            Self::Findings(findings) => write_spaced(formatter, findings.iter().map(Fields::code)),
            Self::Tags(tags) => write_spaced(
                formatter,
                tags.iter().map(|(name, value)| format!("{name}={value}")),
            ),
        }
    }
}

fn write_spaced(
    formatter: &mut fmt::Formatter<'_>,
    items: impl IntoIterator<Item = impl fmt::Display>,
) -> fmt::Result {
    let mut separator = "";
    for item in items {
        write!(formatter, "{separator}{item}")?;
        separator = " ";
    }
    Ok(())
}
