//! The flags of `replay` that say how its rows are written.

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use super::ending::chosen_format;
use super::global::{CsvArgs, OutputArgs};
use super::values::{WithWords, one_of};
use crate::cli::console::Console;
use crate::report::rows::{FieldChoice, RowFormat, RowSubject, column_meant_by};

#[derive(Args)]
pub(crate) struct RowArgs {
    /// table, csv, jsonl or parquet [default: by -o's extension, or table]
    #[arg(long, value_name = "NAME", value_parser = one_of::<RowFormat>(), hide_possible_values = true)]
    format: Option<RowFormat>,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
    /// Show only these columns and tags, in this order, such as White,plies
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = column_name(), hide_possible_values = true)]
    columns: Option<Vec<String>>,
    /// Show these tags beside the default columns, such as Event,Date
    #[arg(
        long,
        value_name = "NAMES",
        value_delimiter = ',',
        conflicts_with = "columns"
    )]
    tags: Option<Vec<String>>,
    #[command(flatten)]
    pub(crate) csv: CsvArgs,
}

impl RowArgs {
    pub(crate) fn format(&self) -> Result<RowFormat> {
        if self.format.is_none() && self.output.extension().as_deref() == Some("json") {
            return Ok(RowFormat::Jsonl);
        }
        Ok(chosen_format(self.format, self.output.file())?.unwrap_or(RowFormat::Table))
    }

    pub(crate) fn fields(&self) -> FieldChoice<'_> {
        match &self.columns {
            Some(names) => FieldChoice::Named(names),
            None => FieldChoice::Usual(self.tags.as_deref()),
        }
    }

    pub(crate) fn note_columns_with_capitals(&self, console: &Console) {
        for name in self.columns.iter().flatten() {
            if let Some(column) = column_meant_by(name) {
                console.advise(&format!(
                    "note: `{name}` is read as a tag; the column is `{column}`"
                ));
            }
        }
    }

    pub(crate) fn has_usual_columns(&self) -> bool {
        self.columns.is_none()
    }
}

/// The paragraphs of the help that list the columns.
pub(crate) fn list_of_columns() -> String {
    let names = |subject: RowSubject| {
        let names: Vec<&str> = subject.described_columns().map(|(name, _)| name).collect();
        names.join(", ")
    };
    format!(
        "Columns of a game: {}, and any tag.\n\nOf a move: {}, and those of its game.\n\n",
        names(RowSubject::Game),
        names(RowSubject::Move)
    )
}

/// A parser that accepts any name, since other flags decide which are valid, and offers columns to completions.
fn column_name() -> impl TypedValueParser<Value = String> {
    let mut words: Vec<PossibleValue> = Vec::new();
    for subject in [RowSubject::Game, RowSubject::Move] {
        for (name, help) in subject.described_columns() {
            if words.iter().all(|word| word.get_name() != name) {
                words.push(PossibleValue::new(name).help(help.replace('`', "")));
            }
        }
    }
    WithWords {
        parser: StringValueParser::new(),
        words,
    }
}
