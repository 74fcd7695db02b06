//! The time control of a game, and the speed of play that it means.

use crate::names::named_enum;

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

/// The length of game by which an increment is weighed.
const USUAL_MOVES: f64 = 40.0;
const SECONDS_IN_DAY: f64 = 86_400.0;

impl Speed {
    /// Goes by the first period, as in `300+3` or `40/7200:1800`.
    pub(crate) fn from_tag(value: &str) -> Option<Self> {
        let period = value.trim().split(':').next()?;
        if period == "-" {
            return Some(Self::Correspondence);
        }
        let (moves, time) = period.split_once('/').unwrap_or(("", period));
        let (base, increment) = time.split_once('+').unwrap_or((time, "0"));
        let seconds = read_seconds(base)? + USUAL_MOVES * read_seconds(increment)?;

        // chess.com writes a day for each move as `1/86400`.
        if moves == "1" && seconds >= SECONDS_IN_DAY {
            return Some(Self::Correspondence);
        }
        Some(match seconds {
            ..30.0 => Self::UltraBullet,
            ..180.0 => Self::Bullet,
            ..480.0 => Self::Blitz,
            ..1500.0 => Self::Rapid,
            _ => Self::Classical,
        })
    }
}

fn read_seconds(text: &str) -> Option<f64> {
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    text.parse().ok()
}
