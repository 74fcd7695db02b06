//! The fields of a row: columns and tags.

use super::column::{Column, Getter, MoveGetter};
use super::half_move::HalfMove;
use super::leaf::Kind;
use super::references::References;
use crate::pgn::is_unknown;
use crate::query::GameRecord;
use crate::report::table::Value;

pub(super) enum Field {
    Column(&'static Column),
    /// A list that is left out of a JSON object where it is empty.
    UnlessEmpty(&'static Column),
    /// The tag of this name, or null if its value is unknown.
    Tag(String),
    /// The tag of this name as it is written, or empty.
    RawTag(String),
    /// These tags together, each as it is written.
    RawTags(Vec<String>),
}

/// The data from which the rows of one game are written.
#[derive(Clone, Copy)]
pub(super) struct GameRows<'a> {
    pub(super) game: &'a GameRecord<'a>,
    /// [`Field::game_value`] of each field.
    pub(super) game_values: &'a [Value<'a>],
    /// The half-moves that each get a row. With `None`, the game itself gets one row.
    pub(super) half_moves: Option<&'a [HalfMove<'a>]>,
}

impl Field {
    /// Makes a list of fields: some columns, then some tags, then more columns.
    pub(super) fn list(
        before: &[&'static Column],
        tags: impl IntoIterator<Item = Self>,
        after: &[&'static Column],
    ) -> Vec<Self> {
        let mut fields: Vec<Self> = before.iter().copied().map(Self::Column).collect();
        fields.extend(tags);
        fields.extend(after.iter().copied().map(Self::Column));
        fields
    }

    pub(super) fn raw_tags(names: &[String]) -> impl Iterator<Item = Self> {
        names.iter().cloned().map(Self::RawTag)
    }

    pub(super) fn column(&self) -> Option<&'static Column> {
        match self {
            Self::Column(column) | Self::UnlessEmpty(column) => Some(column),
            _ => None,
        }
    }

    pub(super) fn is(&self, column: &Column) -> bool {
        self.column().is_some_and(|own| own.name == column.name)
    }

    pub(super) fn name(&self) -> &str {
        match self {
            Self::Column(column) | Self::UnlessEmpty(column) => column.name,
            Self::Tag(name) | Self::RawTag(name) => name,
            Self::RawTags(_) => "tags",
        }
    }

    pub(super) fn kind(&self) -> Kind {
        match self {
            Self::Column(column) | Self::UnlessEmpty(column) => column.kind,
            Self::Tag(_) | Self::RawTag(_) => Kind::Text,
            Self::RawTags(_) => Kind::Tags,
        }
    }

    /// The field's value for a game. It is null for a column of a move.
    pub(super) fn game_value<'a>(
        &'a self,
        record: &GameRecord<'a>,
        references: &'a References,
    ) -> Value<'a> {
        let raw_tag = |name: &str| record.game.value_named(name).unwrap_or_default();
        match self {
            Self::Column(column) | Self::UnlessEmpty(column) => match column.value {
                Getter::Game(get) => get(record),
                Getter::Lookup(get) => get(record, references),
                Getter::Move(_) => Value::Null,
            },
            Self::Tag(name) => {
                let value = Some(raw_tag(name)).filter(|value| !is_unknown(name, value));
                Value::or_null(value, Value::Text)
            }
            Self::RawTag(name) => Value::Text(raw_tag(name)),
            Self::RawTags(names) => {
                let pairs = names.iter().map(|name| (name.into(), raw_tag(name)));
                Value::Tags(pairs.collect())
            }
        }
    }

    /// The function that gives the field's value for a move, or `None` for a field of the game.
    pub(super) fn move_getter(&self) -> Option<&'static dyn MoveGetter> {
        match self.column()?.value {
            Getter::Move(getter) => Some(getter),
            Getter::Game(_) | Getter::Lookup(_) => None,
        }
    }
}
