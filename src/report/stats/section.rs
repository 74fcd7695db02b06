//! A table of figures, before it has a format.

use indicatif::HumanCount;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Cell {
    Text(String),
    Count(u64),
    /// A rating or a rank, which takes no thousands separator.
    Number(u64),
    /// From 0 to 1.
    Share(f64),
    /// In halves.
    Points(f64),
    Quarters(f64),
    Empty,
}

impl Cell {
    /// A share rounded to the hundredth of a percent.
    pub(super) fn share(share: Option<f64>) -> Self {
        share
            .filter(|share| share.is_finite())
            .map_or(Self::Empty, |share| {
                Self::Share((share * 1e4).round() / 1e4)
            })
    }

    pub(super) fn number(number: Option<impl Into<u64>>) -> Self {
        number.map_or(Self::Empty, |number| Self::Number(number.into()))
    }

    /// For people.
    pub(super) fn display(&self) -> String {
        match self {
            Self::Count(count) => HumanCount(*count).to_string(),
            Self::Share(share) => format!("{:.1}%", share * 100.0),
            Self::Points(points) => format!("{points:.1}"),
            Self::Quarters(points) => format!("{points:.2}"),
            _ => self.plain(),
        }
    }

    /// For programs.
    pub(super) fn plain(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(number) | Self::Number(number) => number.to_string(),
            Self::Share(number) | Self::Points(number) | Self::Quarters(number) => {
                number.to_string()
            }
            Self::Empty => String::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Column {
    /// In JSON and CSV. A column without one is only for people.
    pub(super) key: Option<&'static str>,
    /// In the terminal and on the page. A column without one is only for programs.
    pub(super) heading: Option<String>,
}

impl Column {
    pub(super) fn new(key: &'static str, heading: &str) -> Self {
        Self {
            key: Some(key),
            heading: Some(heading.into()),
        }
    }
}

/// How the first count of each row is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Plot {
    None,
    /// A bar beside each name.
    Bars,
    /// The rows are the steps of a scale.
    Histogram,
}

pub(super) struct Section {
    pub(super) id: &'static str,
    pub(super) title: String,
    pub(super) columns: Vec<Column>,
    pub(super) rows: Vec<Vec<Cell>>,
    pub(super) plot: Plot,
    pub(super) notes: Vec<String>,
}

impl Section {
    pub(super) fn is_blank(&self) -> bool {
        self.rows.is_empty() && self.notes.is_empty()
    }

    /// The index and heading of each column for people, and whether it holds text rather than numbers.
    pub(super) fn visible(&self) -> Vec<(usize, &str, bool)> {
        let is_text = |index: usize| {
            self.rows
                .iter()
                .any(|row| matches!(row[index], Cell::Text(_)))
        };
        let is_used = |index: usize| {
            self.rows
                .iter()
                .any(|row| !matches!(row[index], Cell::Empty))
        };
        let columns = self
            .columns
            .iter()
            .enumerate()
            .filter(|&(index, _)| is_used(index));
        columns
            .filter_map(|(index, column)| Some((index, column.heading.as_deref()?, is_text(index))))
            .collect()
    }

    /// A row's cells for programs, with their keys.
    pub(super) fn keyed<'a>(
        &'a self,
        row: &'a [Cell],
    ) -> impl Iterator<Item = (&'static str, &'a Cell)> {
        self.columns
            .iter()
            .zip(row)
            .filter_map(|(column, cell)| Some((column.key?, cell)))
    }

    /// Each row's first count, as a share of the largest.
    pub(super) fn heights(&self) -> Vec<f64> {
        let count = |row: &Vec<Cell>| {
            row.iter().find_map(|cell| {
                if let Cell::Count(count) = cell {
                    Some(*count)
                } else {
                    None
                }
            })
        };
        let largest = self.rows.iter().filter_map(count).max().unwrap_or(0).max(1);
        self.rows
            .iter()
            .map(|row| count(row).unwrap_or(0) as f64 / largest as f64)
            .collect()
    }
}
