//! Dates as numbers of days.

use std::sync::LazyLock;
use std::time::SystemTime;

use crate::pgn::Date;

const SECONDS_IN_DAY: u64 = 86_400;
const DAYS_BEFORE_MONTH: [i32; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];

/// The days from 1 January 1970 to the first day that a date may mean.
pub(super) fn day_number(date: Date) -> i32 {
    let year = i32::from(date.year);
    let month = usize::from(date.month.unwrap_or(1));
    let leap_days_up_to = |year: i32| year / 4 - year / 100 + year / 400;
    let last_february = if month > 2 { year } else { year - 1 };

    let leap_days = leap_days_up_to(last_february) - leap_days_up_to(1969);
    let day = i32::from(date.day.unwrap_or(1));
    (year - 1970) * 365 + leap_days + DAYS_BEFORE_MONTH[month - 1] + day - 1
}

/// The number of the day on which the run began, in UTC.
pub(super) fn today() -> i32 {
    static TODAY: LazyLock<i32> = LazyLock::new(|| {
        let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        (elapsed.as_secs() / SECONDS_IN_DAY) as i32
    });
    *TODAY
}
