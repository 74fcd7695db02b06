//! One value of a table, and how it is written for people and for programs.

use indicatif::HumanCount;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Cell {
    Text(String),
    Count(u64),
    /// A rating or a rank, which takes no thousands separator.
    Number(u64),
    /// A fraction from 0 to 1, which people see as a percentage.
    Share(f64),
    /// Points that come in halves.
    Points(f64),
    /// A number with up to two decimals.
    Hundredths(f64),
    Counts(Box<[u64]>),
    Empty,
}

impl Cell {
    pub(super) fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    /// A share rounded to the hundredth of a percent.
    pub(super) fn share(share: Option<f64>) -> Self {
        match share {
            Some(share) if share.is_finite() => Self::Share((share * 1e4).round() / 1e4),
            _ => Self::Empty,
        }
    }

    pub(super) fn hundredths(number: Option<f64>) -> Self {
        // Adding zero takes the sign off a negative zero.
        number.map_or(Self::Empty, |number| {
            Self::Hundredths((number * 100.0).round() / 100.0 + 0.0)
        })
    }

    pub(super) fn number(number: Option<impl Into<u64>>) -> Self {
        match number {
            Some(number) => Self::Number(number.into()),
            None => Self::Empty,
        }
    }

    /// Formats the value for people.
    pub(super) fn display(&self) -> String {
        match self {
            Self::Count(count) => HumanCount(*count).to_string(),
            Self::Share(share) => format!("{:.1}%", share * 100.0),
            Self::Points(points) => format!("{points:.1}"),
            Self::Hundredths(number) => format!("{number:.2}"),
            Self::Text(_) | Self::Number(_) | Self::Counts(_) | Self::Empty => self.plain(),
        }
    }

    /// Formats the value for programs.
    pub(super) fn plain(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(number) | Self::Number(number) => number.to_string(),
            Self::Share(number) | Self::Points(number) | Self::Hundredths(number) => {
                number.to_string()
            }
            Self::Counts(counts) => format!("{counts:?}"),
            Self::Empty => String::new(),
        }
    }
}
