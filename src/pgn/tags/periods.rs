//! Time controls with units or words, such as `90 min + 30 sec`, `G/60` or `3 days per move`.

use crate::pgn::number::{clock_time, parse_decimal, parse_number, split_at_byte};

const MINUTE: f64 = 60.0;
const HOUR: f64 = 3600.0;
const DAY: f64 = 86_400.0;

/// The spellings of each unit, with its seconds.
const UNITS: [(&[&str], f64); 4] = [
    (&["day", "days"], DAY),
    (&["h", "hr", "hrs", "hour", "hours"], HOUR),
    (&["'", "’", "m", "min", "mins", "minute", "minutes"], MINUTE),
    (
        &[
            "\"", "\\\"", "''", "”", "s", "sec", "secs", "second", "seconds",
        ],
        1.0,
    ),
];

/// A number, with the text between it and its neighbours.
struct Quantity<'a> {
    before: &'a str,
    number: f64,
    after: &'a str,
}

impl Quantity<'_> {
    /// The seconds in the unit that follows, or that the customs of `G/90`, `SD/30` and `10|5` imply.
    fn unit(&self) -> Option<f64> {
        let word = self
            .after
            .split(|letter: char| letter.is_whitespace() || "+/,;&.(".contains(letter))
            .next()?;
        let stated = UNITS
            .iter()
            .find(|(spellings, _)| spellings.contains(&word))
            .map(|&(_, seconds)| seconds);
        let is_minutes = self.before.ends_with("g/")
            || self.before.ends_with("sd/")
            || self.before == "/"
            || self.after == "|";
        stated.or(is_minutes.then_some(MINUTE))
    }

    fn counts_moves(&self) -> bool {
        self.after == "/" || self.after.starts_with("moves") || self.after == "in"
    }
}

/// The periods of a time control. There are none if it is not understood.
pub(super) fn periods_in_words(value: &str) -> Vec<Period> {
    let text = value.to_lowercase();
    if let Some(base) = clock_time(text.as_bytes()).filter(|_| text.contains(':')) {
        return vec![Period {
            moves: None,
            base,
            increment: 0.0,
        }];
    }
    let mut periods: Vec<Period> = Vec::new();
    let mut moves = None;
    let mut increment = 0.0;
    for quantity in quantities(&text) {
        match (quantity.unit(), periods.last_mut()) {
            (None, Some(last)) if quantity.before.ends_with("for") => {
                last.moves = Some(quantity.number as u32);
            }
            (None, _) if quantity.counts_moves() => moves = Some(quantity.number as u32),
            (None, None) => return Vec::new(),
            (None, Some(_))
                if quantity.before.ends_with(['+', '|']) || quantity.before.ends_with("inc") =>
            {
                increment = quantity.number;
            }
            // A delay, as in `d5`, adds no time.
            (None, Some(_)) => {}
            (Some(1.0), Some(_)) => increment = quantity.number,
            (Some(MINUTE), Some(last)) if UNITS[1].0.contains(&quantity.before) => {
                last.base += quantity.number * MINUTE;
            }
            (Some(unit), last) => {
                let is_for_each_move =
                    last.is_none() && (unit == DAY || quantity.after.ends_with("move"));
                periods.push(Period {
                    moves: moves.take().or(is_for_each_move.then_some(1)),
                    base: quantity.number * unit,
                    increment: 0.0,
                });
            }
        }
    }
    for period in &mut periods {
        period.increment = increment;
    }
    periods
}

fn quantities(text: &str) -> Vec<Quantity<'_>> {
    let mut quantities = Vec::new();
    let (mut before, mut rest) = split_before_digit(text);
    while !rest.is_empty() {
        let (number, others) =
            split_before(rest, |letter| !letter.is_ascii_digit() && letter != '.');
        let after;
        (after, rest) = split_before_digit(others);
        quantities.extend(parse_decimal(number.as_bytes()).map(|number| Quantity {
            before,
            number,
            after,
        }));
        before = after;
    }
    quantities
}

fn split_before_digit(text: &str) -> (&str, &str) {
    let (words, rest) = split_before(text, |letter| letter.is_ascii_digit());
    (words.trim(), rest)
}

/// Splits a text before the first character that passes a test, or else at its end.
fn split_before(text: &str, starts_rest: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(starts_rest).unwrap_or(text.len()))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Period {
    /// The number of moves in the period, or `None` if it lasts for the rest of the game.
    pub(crate) moves: Option<u32>,
    /// The time for the period, in seconds.
    pub(crate) base: f64,
    /// The seconds added for each move.
    pub(crate) increment: f64,
}

impl Period {
    pub(super) fn parse(text: &[u8]) -> Option<Self> {
        let (moves, time) = match split_at_byte(text, b'/') {
            Some((moves, time)) => (Some(parse_number(moves)?), time),
            None => (None, text),
        };
        let (base, increment) = split_at_byte(time, b'+').unwrap_or((time, b"0"));
        Some(Self {
            moves,
            base: parse_decimal(base)?,
            increment: parse_decimal(increment)?,
        })
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn each_form_gives_its_moves_seconds_and_increment() {
        for (text, expected) in [
            ("60 mins", "3600+0"),
            ("90 min + 30 sec", "5400+30"),
            ("90'+30''", "5400+30"),
            ("15'/game & 10\"/move", "900+10"),
            ("1h30m", "5400+0"),
            ("1:30:00", "5400+0"),
            ("10m+5s", "600+5"),
            ("10|5", "600+5"),
            ("G/90+30", "5400+30"),
            ("G/60;d5", "3600+0"),
            ("40/90, SD/30 +30", "40/5400+30:1800+30"),
            (
                "90 minutes for 40 moves, then 30 minutes, 30 seconds increment",
                "40/5400+30:1800+30",
            ),
            ("40 moves in 2 hours", "40/7200+0"),
            ("3 days per move", "1/259200+0"),
            ("1 in 5 days", "1/432000+0"),
            ("24 hours per move", "1/86400+0"),
            ("blitz", ""),
            ("depth 12", ""),
        ] {
            let describe = |period: &Period| {
                let moves = period.moves.map(|moves| format!("{moves}/"));
                format!(
                    "{}{}+{}",
                    moves.unwrap_or_default(),
                    period.base,
                    period.increment
                )
            };
            let periods: Vec<String> = periods_in_words(text).iter().map(describe).collect();
            assert_eq!(periods.join(":"), expected, "{text}");
        }
    }
}
