//! Ranges as they are typed: `2000..2400`, `2000..`, `..2400`, or one value.

use std::str::FromStr;

use crate::pgn::{Date, Eco, Round};

const BACKWARDS: &str = "the range ends before it starts";

/// An inclusive range, either end of which may be open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds<T> {
    min: Option<T>,
    max: Option<T>,
}

impl<T> Bounds<T> {
    /// Parses a range or one value. `None` if an end cannot be read, or if both are left open.
    fn parse(text: &str, parse_end: fn(&str) -> Option<T>) -> Option<Self> {
        let (min, max) = text.split_once("..").unwrap_or((text, text));
        if min.is_empty() && max.is_empty() {
            return None;
        }

        let end = |text: &str| match text {
            "" => Some(None),
            _ => parse_end(text).map(Some),
        };
        let (min, max) = (end(min)?, end(max)?);
        Some(Self { min, max })
    }
}

impl<T: Copy + Ord> Bounds<T> {
    pub(super) fn contains(&self, value: T) -> bool {
        self.min.is_none_or(|min| value >= min) && self.max.is_none_or(|max| value <= max)
    }

    fn if_in_order(self) -> Result<Self, &'static str> {
        match (self.min, self.max) {
            (Some(min), Some(max)) if min > max => Err(BACKWARDS),
            _ => Ok(self),
        }
    }
}

impl Bounds<Date> {
    /// Whether every day that the date may mean is within the bounds.
    pub(super) fn surely_contains(&self, date: Date) -> bool {
        self.min
            .is_none_or(|min| date.first_day() >= min.first_day())
            && self.max.is_none_or(|max| date.last_day() <= max.last_day())
    }
}

impl Bounds<Round> {
    /// Whether a round, or the round that a board belongs to, is within the bounds.
    pub(super) fn contains_round(&self, round: Round) -> bool {
        let is_up_to = |max| round <= max || round.is_within(max);
        round.is_numbered()
            && self.min.is_none_or(|min| round >= min)
            && self.max.is_none_or(is_up_to)
    }
}

impl FromStr for Bounds<Round> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bounds = Self::parse(text, Round::parse)
            .ok_or("expected a round or a range, such as 3, 3.1, 3..5 or 4..")?;
        match bounds.min {
            Some(min) if !bounds.contains_round(min) => Err(BACKWARDS),
            _ => Ok(bounds),
        }
    }
}

impl FromStr for Bounds<u32> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, |end| end.parse().ok())
            .ok_or("expected a number or a range, such as 2000..2400, 2000.. or ..2400")?
            .if_in_order()
    }
}

impl FromStr for Bounds<Eco> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, Eco::parse)
            .ok_or("expected a code from A00 to E99 or a range, such as C42 or B20..B99")?
            .if_in_order()
    }
}

impl FromStr for Bounds<Date> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bounds = Self::parse(text, Date::parse)
            .ok_or("expected a date or a range, such as 2024, 2024-05-01 or 2020..2024-06")?;
        match (bounds.min, bounds.max) {
            (Some(min), Some(max)) if min.first_day() > max.last_day() => Err(BACKWARDS),
            _ => Ok(bounds),
        }
    }
}
