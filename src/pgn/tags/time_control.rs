//! The time control of a game, and the speed of play that it means.

use crate::names::named_enum;
use crate::pgn::number::{parse_decimal, parse_number, split_at_byte};

named_enum! {
    pub(crate) enum Speed {
        UltraBullet = "ultrabullet",
        Bullet = "bullet",
        Blitz = "blitz",
        Rapid = "rapid",
        Classical = "classical",
        Correspondence = "correspondence",
    }
}

/// The number of moves assumed when an increment is added to the base time to classify a game's speed.
const USUAL_MOVES: f64 = 40.0;
const SECONDS_IN_DAY: f64 = 86_400.0;

/// The value of a `TimeControl` tag, such as `300+3` or `40/7200:1800`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TimeControl {
    /// The periods in order. There are none for `-`, a game with no clock.
    pub(crate) periods: Vec<Period>,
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

impl TimeControl {
    /// Reads a tag's value, up to the first period that cannot be read. `None` if there is no period, except for `-`.
    pub(crate) fn from_tag(value: &[u8]) -> Option<Self> {
        let parts = value.split(|&byte| byte == b':');
        let periods: Vec<Period> = parts.map_while(Period::parse).collect();
        let is_known = !periods.is_empty() || value.trim_ascii() == b"-";
        is_known.then_some(Self { periods })
    }

    /// Whether every period of a tag's value can be read, with no space in it.
    pub(crate) fn is_standard(value: &str) -> bool {
        let is_period = |part: &str| match part.strip_prefix('*') {
            // A sand clock, such as `*180`.
            Some(seconds) => parse_decimal(seconds.as_bytes()).is_some(),
            None => Period::parse(part.as_bytes()).is_some(),
        };
        !value.contains(char::is_whitespace) && value.split(':').all(is_period)
    }

    /// The speed of play, judged by the first period.
    pub(crate) fn speed(&self) -> Speed {
        let Some(first) = self.periods.first() else {
            return Speed::Correspondence;
        };
        let seconds = first.base + USUAL_MOVES * first.increment;

        // chess.com writes a day for each move as `1/86400`.
        if first.moves == Some(1) && seconds >= SECONDS_IN_DAY {
            return Speed::Correspondence;
        }
        match seconds {
            ..30.0 => Speed::UltraBullet,
            ..180.0 => Speed::Bullet,
            ..480.0 => Speed::Blitz,
            ..1500.0 => Speed::Rapid,
            _ => Speed::Classical,
        }
    }

    /// The seconds that a player gets for the move with this number.
    pub(crate) fn increment_at(&self, move_number: u32) -> f64 {
        let mut last_move = 0u32;
        let current = self.periods.iter().find(|period| {
            last_move = last_move.saturating_add(period.moves.unwrap_or(u32::MAX));
            move_number <= last_move
        });
        let period = current.or(self.periods.last());
        period.map_or(0.0, |period| period.increment)
    }
}

impl Period {
    fn parse(text: &[u8]) -> Option<Self> {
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
