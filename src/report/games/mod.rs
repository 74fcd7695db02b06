//! The formats of `replay`.

mod csv;
mod half_move;
mod jsonl;
mod table;
pub(crate) mod walkthrough;

use std::borrow::Cow;

use self::half_move::HalfMove;
use super::Palette;
use crate::names::named_enum;
use crate::notation::Language;
use crate::pipeline::GameRecord;

named_enum! {
    pub(crate) enum Format {
        Table = "table",
        Csv = "csv",
        Jsonl = "jsonl",
    }
}

/// How games are turned into rows.
pub(crate) struct Rows {
    pub(crate) format: Format,
    /// The tags that get a column. `None` leaves the choice to the format.
    pub(crate) tags: Option<Vec<String>>,
    pub(crate) is_per_move: bool,
    /// Of the rows for half-moves, only this one.
    pub(crate) only_ply: Option<usize>,
    pub(crate) language: Language,
    pub(crate) palette: Palette,
}

impl Rows {
    pub(crate) fn header(&self) -> String {
        match self.format {
            Format::Table => table::header(self),
            Format::Csv => csv::header(self),
            Format::Jsonl => String::new(),
        }
    }

    pub(crate) fn push(&self, out: &mut String, record: GameRecord<'_>) {
        if !self.is_per_move {
            return match self.format {
                Format::Table => table::game(out, self, record),
                Format::Csv => csv::game(out, self, record),
                Format::Jsonl => jsonl::game(out, record),
            };
        }
        for half_move in HalfMove::all(record, self.language)
            .filter(|row| self.only_ply.is_none_or(|ply| ply == row.ply))
        {
            match self.format {
                Format::Table => table::half_move(out, self, record, &half_move),
                Format::Csv => csv::half_move(out, self, record, &half_move),
                Format::Jsonl => jsonl::half_move(out, self, record, &half_move),
            }
        }
    }

    fn tag_names(&self) -> Vec<&str> {
        match (&self.tags, self.format) {
            (Some(names), _) => names.iter().map(String::as_str).collect(),
            (None, _) if self.is_per_move => Vec::new(),
            (None, Format::Csv) => vec!["Event", "Site", "Date", "Round", "White", "Black"],
            (None, _) => vec!["White", "Black"],
        }
    }

    fn tag_values<'a>(&self, record: GameRecord<'a>) -> impl Iterator<Item = Cow<'a, str>> {
        self.tag_names()
            .into_iter()
            .map(move |name| record.game.value_named(name).unwrap_or_default())
    }
}
