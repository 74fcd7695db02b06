//! What every format of rows declares.

use super::column::{Column, Row, Value};
use crate::report::palette::Palette;

pub(crate) struct Format {
    pub(super) name: &'static str,
    /// The fields of a game's row, given the tags that were asked for.
    pub(super) game_fields: fn(Option<&[String]>) -> Vec<Field>,
    /// The same for a half-move's row.
    pub(super) move_fields: fn(Option<&[String]>) -> Vec<Field>,
    /// Each batch gets a writer of its own.
    pub(super) new_writer: fn(Palette) -> Box<dyn FormatWriter>,
}

pub(super) trait FormatWriter: Send {
    fn write_header(&mut self, fields: &[Field]);

    fn write_row(&mut self, fields: &[Field], row: Row<'_>);

    /// All that was written since the last call.
    fn take_text(&mut self) -> String;
}

/// One place in a row.
pub(super) enum Field {
    Column(&'static Column),
    /// The tag of this name.
    Tag(String),
    /// These tags together.
    Tags(Vec<String>),
}

impl Field {
    /// Some columns, then a field for each tag, then more columns.
    pub(super) fn list(
        before: &[&'static Column],
        tags: &[String],
        after: &[&'static Column],
    ) -> Vec<Self> {
        let mut fields: Vec<Self> = before.iter().copied().map(Self::Column).collect();
        fields.extend(tags.iter().cloned().map(Self::Tag));
        fields.extend(after.iter().copied().map(Self::Column));
        fields
    }

    pub(super) fn name(&self) -> &str {
        match self {
            Self::Column(column) => column.name,
            Self::Tag(name) => name,
            Self::Tags(_) => "tags",
        }
    }

    pub(super) fn value_in<'a>(&'a self, row: Row<'a>) -> Value<'a> {
        let tag = |name: &str| row.game.game.value_named(name).unwrap_or_default();
        match self {
            Self::Column(column) => column.value_in(row),
            Self::Tag(name) => Value::Text(tag(name)),
            Self::Tags(names) => {
                Value::Tags(names.iter().map(|name| (name.into(), tag(name))).collect())
            }
        }
    }
}
