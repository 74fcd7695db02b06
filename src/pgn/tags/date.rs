//! A date, of which the month and the day may be unknown.

use std::fmt;
use std::sync::LazyLock;
use std::time::SystemTime;

use chrono::{Month, NaiveDate};

use crate::pgn::number::parse_number;

/// The days from which Windows, SQL Server, Delphi, spreadsheets, Unix and DOS count.
const DAY_ZEROS: [Date; 8] = [
    Date::new(1601, 1, 1),
    Date::new(1753, 1, 1),
    Date::new(1899, 12, 30),
    Date::new(1899, 12, 31),
    Date::new(1900, 1, 1),
    Date::new(1904, 1, 1),
    Date::new(1970, 1, 1),
    Date::new(1980, 1, 1),
];

/// A date with a known year. Dates are ordered by time, with an unknown month or day before every known one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date {
    pub(crate) year: u16,
    pub(crate) month: Option<u8>,
    pub(crate) day: Option<u8>,
}

const SEPARATORS: [char; 3] = ['.', '-', '/'];
/// Stands in for an unknown year, which may have a 29 February.
const SOME_LEAP_YEAR: u16 = 2000;

impl Date {
    pub(crate) const fn new(year: u16, month: u8, day: u8) -> Self {
        Self {
            year,
            month: Some(month),
            day: Some(day),
        }
    }

    /// Reads a tag's value. It needs a year; a month or day that makes no sense is unknown.
    pub(crate) fn from_tag(value: &[u8]) -> Option<Self> {
        let mut parts = value
            .split(|&byte| SEPARATORS.contains(&char::from(byte)))
            .map(parse_number);
        Some(Self {
            year: as_year(parts.next()??)?,
            month: parts.next().flatten().and_then(as_month),
            day: parts.next().flatten().and_then(as_day),
        })
    }

    /// Reads `2024`, `2024-05` or `2024-05-01`, in which every part must make sense.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let date = Self::from_tag(text.as_bytes())?;
        let is_whole = match text.split(SEPARATORS).count() {
            1 => true,
            2 => date.month.is_some(),
            3 => date.month.is_some() && date.day.is_some(),
            _ => false,
        };
        is_whole.then_some(date)
    }

    /// Whether a value is a real date as YYYY.MM.DD, with `?` for each unknown digit.
    pub(crate) fn is_standard(value: &str) -> bool {
        let parts: Vec<&str> = value.split('.').collect();
        let [year, month, day] = parts[..] else {
            return false;
        };
        if !has_digits(year, 4) || !has_digits(month, 2) || !has_digits(day, 2) {
            return false;
        }

        let Some(days) = days_in_month(year.parse().ok(), month.parse().ok()) else {
            return false;
        };
        let day: Option<u8> = day.parse().ok();
        day.is_none_or(|day| (1..=days).contains(&day))
    }

    /// The standard form of a value that starts with its year, such as `2022-11-17` or `2022.3`.
    /// `None` if it is standard already, or could be read in another way.
    pub(crate) fn standardise(value: &str) -> Option<String> {
        let mut parts = value.trim().split(SEPARATORS);
        let year = parts.next().filter(|year| has_digits(year, 4))?;
        let month = in_two_digits(parts.next())?;
        let day = in_two_digits(parts.next())?;
        let standard = format!("{year}.{month}.{day}");
        // `2010-11` may be a season.
        let may_be_season = day == "??" && !value.contains('.') && month != "??";
        let is_sound = parts.next().is_none() && !may_be_season && Self::is_standard(&standard);
        (is_sound && standard != value).then_some(standard)
    }

    /// Whether the month and the day are both known, and the calendar has that day.
    pub(crate) fn is_real_day(self) -> bool {
        let days = days_in_month(Some(self.year), self.month);
        self.month.is_some() && self.day.is_some() && self.day <= days
    }

    /// The earliest day that this date may mean.
    pub(crate) fn first_day(self) -> Self {
        Self::new(self.year, self.month.unwrap_or(1), self.day.unwrap_or(1))
    }

    /// The latest day that this date may mean.
    pub(crate) fn last_day(self) -> Self {
        let month = self.month.unwrap_or(12);
        let day = self.day.or(days_in_month(Some(self.year), Some(month)));
        Self::new(self.year, month, day.unwrap_or(31))
    }

    /// The days from 1 January 1970 to the earliest day that this date may mean. A day that its month
    /// lacks, such as 30 February, runs on into the next.
    pub(crate) fn days_since_1970(self) -> i32 {
        let month = self.month.unwrap_or(1);
        let first_of_month = NaiveDate::from_ymd_opt(self.year.into(), month.into(), 1)
            .expect("a date's month is from 1 to 12");
        first_of_month.to_epoch_days() + i32::from(self.day.unwrap_or(1)) - 1
    }

    /// Whether the two dates agree in every part that both know.
    pub(crate) fn may_equal(self, other: Self) -> bool {
        let agree =
            |one: Option<u8>, other: Option<u8>| one.is_none() || other.is_none() || one == other;
        self.year == other.year && agree(self.month, other.month) && agree(self.day, other.day)
    }

    /// The number YYYYMMDD with 00 for an unknown part, as saved statistics hold it.
    pub(crate) fn to_number(self) -> u32 {
        let month = u32::from(self.month.unwrap_or(0));
        let day = u32::from(self.day.unwrap_or(0));
        u32::from(self.year) * 10_000 + month * 100 + day
    }

    /// The reverse of [`Date::to_number`].
    pub(crate) fn from_number(number: u32) -> Self {
        Self {
            year: (number / 10_000).min(9999) as u16,
            month: as_month(number / 100 % 100),
            day: as_day(number % 100),
        }
    }

    /// Whether it is a day that programs write when they have no date.
    pub(crate) fn is_day_zero(self) -> bool {
        DAY_ZEROS.contains(&self)
    }
}

/// Writes `2024-05-01`, or as much of it as is known.
impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let year = self.year;
        match (self.month, self.day) {
            (None, _) => write!(formatter, "{year}"),
            (Some(month), None) => write!(formatter, "{year}-{month:02}"),
            (Some(month), Some(day)) => write!(formatter, "{year}-{month:02}-{day:02}"),
        }
    }
}

fn as_year(number: u32) -> Option<u16> {
    (1000..=9999).contains(&number).then_some(number as u16)
}

fn as_month(number: u32) -> Option<u8> {
    (1..=12).contains(&number).then_some(number as u8)
}

fn as_day(number: u32) -> Option<u8> {
    (1..=31).contains(&number).then_some(number as u8)
}

fn in_two_digits(part: Option<&str>) -> Option<String> {
    match part {
        None | Some("?") => Some("??".to_owned()),
        Some("") => None,
        Some(digits) => Some(format!("{digits:0>2}")),
    }
}

/// Whether a part has exactly `count` digits, each of which may be `?`.
fn has_digits(part: &str, count: usize) -> bool {
    part.len() == count
        && part
            .bytes()
            .all(|byte| byte == b'?' || byte.is_ascii_digit())
}

/// The most days that the month can have. `None` if there is no such month.
fn days_in_month(year: Option<u16>, month: Option<u8>) -> Option<u8> {
    let Some(number) = month else {
        return Some(31);
    };
    let year = year.unwrap_or(SOME_LEAP_YEAR);
    Month::try_from(number).ok()?.num_days(year.into())
}

/// The day on which the run began, in UTC, as [`Date::days_since_1970`] counts.
pub(crate) fn today() -> i32 {
    const SECONDS_IN_DAY: u64 = 86_400;
    static TODAY: LazyLock<i32> = LazyLock::new(|| {
        let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        (elapsed.as_secs() / SECONDS_IN_DAY) as i32
    });
    *TODAY
}
