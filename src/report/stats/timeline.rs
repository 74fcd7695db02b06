//! Sorts dates into days, months or years, whichever gives a plot of a readable size.

use crate::pgn::Date;
use crate::stats::Counts;

const MAX_STEPS: u32 = 31;

/// `2024-05-01`, or as much of it as is known. `date` is YYYYMMDD.
pub(super) fn date_label(date: u32) -> String {
    Date::from_number(date).to_string()
}

/// The games of each step from the first date to the last, empty steps included.
pub(super) fn steps(dates: &Counts<u32>) -> Vec<(String, u64)> {
    let (Some((&first, _)), Some((&last, _))) = (dates.iter().next(), dates.iter().next_back())
    else {
        return Vec::new();
    };
    let sum = |from: u32, to: u32| {
        dates
            .iter()
            .filter(|(date, _)| (from..=to).contains(date))
            .fold(0u64, |sum, (_, games)| sum.saturating_add(games))
    };
    let month_index = |date: u32| date / 10_000 * 12 + (date / 100 % 100).saturating_sub(1);
    let has_months = dates.iter().all(|(date, _)| date / 100 % 100 != 0);

    if has_months && first / 100 == last / 100 && first % 100 != 0 {
        (first..=last)
            .map(|day| (date_label(day), dates.get(&day)))
            .collect()
    } else if has_months && month_index(last).abs_diff(month_index(first)) < MAX_STEPS {
        let starts = (month_index(first)..=month_index(last))
            .map(|index| index / 12 * 10_000 + (index % 12 + 1) * 100);
        starts
            .map(|start| (date_label(start), sum(start, start + 99)))
            .collect()
    } else {
        let (first, last) = (first / 10_000, (last / 10_000).min(9999));
        let width = [1, 2, 5, 10, 25, 100]
            .into_iter()
            .find(|width| last.saturating_sub(first) / width < MAX_STEPS)
            .unwrap_or(500);
        let label = |year: u32| {
            if width == 1 {
                year.to_string()
            } else {
                format!("{year}-{}", year + width - 1)
            }
        };
        let starts = (first / width..=last / width).map(|step| step * width);
        starts
            .map(|year| (label(year), sum(year * 10_000, (year + width) * 10_000 - 1)))
            .collect()
    }
}
