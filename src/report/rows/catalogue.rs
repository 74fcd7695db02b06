//! The columns by their names: for `--columns`, for the help and for the manual.

use super::column::Column;
use super::field::Field;
use super::{game_columns, move_columns};
use crate::base::{Named, unknown};
use crate::pgn::KnownTag;

/// What each row is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowSubject {
    Game,
    Move,
}

impl RowSubject {
    fn columns(self) -> &'static [&'static Column] {
        match self {
            Self::Game => game_columns::ALL,
            Self::Move => move_columns::ALL,
        }
    }

    fn column(self, name: &str) -> Option<&'static Column> {
        let mut columns = self.columns().iter().copied();
        columns.find(|column| column.name == name)
    }

    /// The name and the meaning of each of its own columns.
    pub(crate) fn described_columns(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let columns = self.columns().iter();
        columns.map(|column| (column.name, column.help))
    }
}

/// Looks up the fields with these names, in this order.
pub(super) fn choose(names: &[String], subject: RowSubject) -> Result<Vec<Field>, String> {
    names
        .iter()
        .map(|name| field_named(name.trim(), subject))
        .collect()
}

/// Looks up one field. In a move's row, a column of the move wins over a column of the game with the same name.
fn field_named(name: &str, subject: RowSubject) -> Result<Field, String> {
    if let Some(column) = subject.column(name).or(RowSubject::Game.column(name)) {
        return Ok(Field::Column(column));
    }
    if RowSubject::Move.column(name).is_some() {
        return Err(format!("`{name}` is a column of a move; add --per-move"));
    }
    if is_tag_name(name) {
        return Ok(Field::Tag(name.to_owned()));
    }

    let names = column_names().chain(KnownTag::NAMES.iter().copied());
    let problem = unknown("column", name, names);
    Err(format!(
        "{problem} (a tag starts with a capital, as in WhiteTitle)"
    ))
}

/// The column that a name such as `Plies` was probably meant for, though it is read as a tag.
pub(crate) fn column_meant_by(name: &str) -> Option<&'static str> {
    if !is_tag_name(name) || KnownTag::find(name.as_bytes()).is_some() {
        return None;
    }
    column_names().find(|column| column.eq_ignore_ascii_case(name))
}

fn column_names() -> impl Iterator<Item = &'static str> + Clone {
    let columns = game_columns::ALL.iter().chain(move_columns::ALL);
    columns.map(|column| column.name)
}

/// Whether a name is taken as a tag's. Any tag may be asked for, so only a capital tells one from a misspelt column.
fn is_tag_name(name: &str) -> bool {
    let has_capital = name.starts_with(|first: char| first.is_ascii_uppercase());
    (has_capital && !name.contains(char::is_whitespace))
        || KnownTag::find(name.as_bytes()).is_some()
}

/// The text of `docs/columns.md`.
#[cfg(test)]
pub(crate) fn manual_page() -> String {
    let mut page = "# Columns\n\n\
        What `replay --columns` takes, with the types that Parquet gives them. Any but a list or a map can be null.\n\
        [Rows](rows.md) says how to use them. This page is generated from the source.\n"
        .to_owned();
    for (subject, title) in [
        (RowSubject::Game, "Of a game"),
        (RowSubject::Move, "Of a move"),
    ] {
        put!(
            page,
            "\n## {title}\n\n| Column | Type | Value |\n|---|---|---|\n"
        );
        for Column {
            name, kind, help, ..
        } in subject.columns()
        {
            put!(page, "| `{name}` | {} | {help} |\n", type_name(*kind));
        }
    }
    page
}

#[cfg(test)]
fn type_name(kind: super::leaf::Kind) -> &'static str {
    use super::leaf::Kind;

    match kind {
        Kind::Bool => "boolean",
        Kind::Integer => "int64",
        Kind::Decimal => "double",
        Kind::Date => "date",
        Kind::Word | Kind::Fen | Kind::Text => "string",
        Kind::Integers => "list of int64",
        Kind::Words | Kind::Findings => "list of string",
        Kind::Tags => "map of string to string",
    }
}
