//! Ranges as they are typed: `2000..2400`, `2000..`, `..2400`, or one value.

use std::str::FromStr;

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds<T> {
    least: Option<T>,
    most: Option<T>,
}

/// A year, month and day. A part that was left out is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(crate) struct Date([u16; 3]);

impl Bounds<u32> {
    pub(super) fn has(&self, value: u32) -> bool {
        self.least.is_none_or(|least| value >= least) && self.most.is_none_or(|most| value <= most)
    }
}

impl Bounds<Date> {
    /// Whether every day that the date may mean is within the bounds.
    pub(super) fn has_date(&self, date: [u16; 3]) -> bool {
        let first = |[year, month, day]: [u16; 3]| [year, month.max(1), day.max(1)];
        let last = |[year, month, day]: [u16; 3]| {
            [
                year,
                if month == 0 { 12 } else { month },
                if day == 0 { 31 } else { day },
            ]
        };
        self.least.is_none_or(|least| first(date) >= first(least.0))
            && self.most.is_none_or(|most| last(date) <= last(most.0))
    }
}

impl FromStr for Date {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let parts: Vec<_> = text
            .split(['.', '-', '/'])
            .map(str::parse::<u16>)
            .collect::<Result<_, _>>()
            .map_err(drop)?;
        match parts[..] {
            [year @ 1000..=9999] => Ok(Self([year, 0, 0])),
            [year @ 1000..=9999, month @ 1..=12] => Ok(Self([year, month, 0])),
            [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] => Ok(Self([year, month, day])),
            _ => Err(()),
        }
    }
}

impl FromStr for Bounds<u32> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bounds: Self = read(text)
            .ok_or("expected a number or a range, such as 2000..2400, 2000.. or ..2400")?;
        bounds
            .most
            .is_none_or(|most| bounds.has(most))
            .then_some(bounds)
            .ok_or(BACKWARDS)
    }
}

impl FromStr for Bounds<Date> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bounds: Self = read(text)
            .ok_or("expected a date or a range, such as 2024, 2024-05-01 or 2020..2024-06")?;
        let is_end_within = |end: Option<Date>| end.is_none_or(|end| bounds.has_date(end.0));
        (is_end_within(bounds.least) || is_end_within(bounds.most))
            .then_some(bounds)
            .ok_or(BACKWARDS)
    }
}

const BACKWARDS: &str = "the range ends before it starts";

fn read<T: FromStr>(text: &str) -> Option<Bounds<T>> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str| {
        if text.is_empty() {
            Some(None)
        } else {
            text.parse().ok().map(Some)
        }
    };
    Some(Bounds {
        least: end(least)?,
        most: end(most)?,
    })
    .filter(|bounds| bounds.least.is_some() || bounds.most.is_some())
}
