//! One value of a table, and how it is written for people and for programs.

use serde::{Serialize, Serializer};

use crate::base::wording::HumanCount;

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Cell {
    Text(String),
    Count(u64),
    /// A rating or a rank, which takes no thousands separator.
    Number(u64),
    /// A fraction from 0 to 1, which people see as a percentage.
    #[serde(serialize_with = "serialize_share")]
    Share(f64),
    /// Points, with one decimal.
    Points(f64),
    /// A number with up to two decimals.
    Hundredths(f64),
    Counts(Box<[u64]>),
    /// Results in a grid, which only people are shown.
    #[serde(skip)]
    Results(Vec<ResultMark>),
    Empty,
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

impl Cell {
    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub(crate) fn share(share: Option<f64>) -> Self {
        match share {
            Some(share) if share.is_finite() => Self::Share(share),
            _ => Self::Empty,
        }
    }

    pub(crate) fn hundredths(number: Option<f64>) -> Self {
        // Adding zero takes the sign off a negative zero.
        number.map_or(Self::Empty, |number| {
            Self::Hundredths((number * 100.0).round() / 100.0 + 0.0)
        })
    }

    pub(crate) fn number(number: Option<impl Into<u64>>) -> Self {
        match number {
            Some(number) => Self::Number(number.into()),
            None => Self::Empty,
        }
    }

    /// Formats the value for people.
    pub(crate) fn display(&self) -> String {
        match self {
            Self::Count(count) => HumanCount(*count).to_string(),
            Self::Share(share) => format!("{:.1}%", share * 100.0),
            Self::Points(points) => format!("{points:.1}"),
            Self::Hundredths(number) => format!("{number:.2}"),
            Self::Results(_) | Self::Text(_) | Self::Number(_) | Self::Counts(_) | Self::Empty => {
                self.plain()
            }
        }
    }

    /// Formats the value for programs.
    pub(crate) fn plain(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(number) | Self::Number(number) => number.to_string(),
            Self::Share(share) => rounded_share(*share).to_string(),
            Self::Points(number) | Self::Hundredths(number) => number.to_string(),
            Self::Counts(counts) => format!("{counts:?}"),
            Self::Results(marks) => marks.iter().map(|mark| mark.text.as_str()).collect(),
            Self::Empty => String::new(),
        }
    }

    /// Points that are written without a fraction if they have none.
    pub(crate) fn whole_or_points(points: f64) -> Self {
        if points.fract() == 0.0 {
            Self::Number(points as u64)
        } else {
            Self::Points(points)
        }
    }
}

/// A share as programs get it, to the hundredth of a percent.
fn rounded_share(share: f64) -> f64 {
    (share * 1e4).round() / 1e4
}

fn serialize_share<S: Serializer>(share: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(rounded_share(*share))
}
