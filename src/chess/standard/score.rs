//! How far one side is ahead.

use std::fmt;
use std::ops::{Add, Neg};

use serde::{Deserialize, Serialize};

use super::color::Color;

/// A lead in centipawns, or a forced mate, which outweighs any number of them. A quicker mate is the greater score.
///
/// It is from White's side unless its name or its comment says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "StoredScore", into = "StoredScore")]
pub(crate) struct Score(i32);

/// The limit both of centipawns and of the moves to a mate. It leaves room to add two scores.
const MAX_SIZE: i32 = 100_000_000;

impl Score {
    pub(crate) const LEVEL: Self = Self(0);
    /// Mate is on the board.
    pub(crate) const MATE: Self = Self(10 * MAX_SIZE);

    pub(crate) const fn from_centipawns(centipawns: i32) -> Self {
        match centipawns {
            MAX_SIZE.. => Self(MAX_SIZE),
            _ if centipawns < -MAX_SIZE => Self(-MAX_SIZE),
            _ => Self(centipawns),
        }
    }

    /// Rounds to the centipawn.
    pub(crate) fn from_pawns(pawns: f64) -> Self {
        Self::from_centipawns((pawns * 100.0).round() as i32)
    }

    /// Mate in this many moves, by the other side if it is negative.
    pub(crate) fn mate_in(moves: i32) -> Self {
        let size = Self::MATE.0 - moves.saturating_abs().min(MAX_SIZE);
        Self(if moves < 0 { -size } else { size })
    }

    /// `None` for a forced mate.
    pub(crate) fn centipawns(self) -> Option<i32> {
        (self.0.abs() <= MAX_SIZE).then_some(self.0)
    }

    /// `None` for a forced mate.
    pub(crate) fn pawns(self) -> Option<f64> {
        Some(f64::from(self.centipawns()?) / 100.0)
    }

    /// The moves to a forced mate, negative if the other side gives it. Text writes no side for a mate in 0.
    pub(crate) fn moves_to_mate(self) -> Option<i32> {
        let moves = Self::MATE.0 - self.0.abs();
        self.centipawns()
            .is_none()
            .then_some(self.0.signum() * moves)
    }

    /// Turns White's score into that of this side, or that of this side into White's.
    pub(crate) fn for_side(self, side: Color) -> Self {
        side.pick(self, -self)
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Formats as `+0.17` or `#-3`.
impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match StoredScore::from(*self) {
            StoredScore::Pawns(pawns) => write!(formatter, "{pawns:+.2}"),
            StoredScore::Mate(moves) => write!(formatter, "#{moves}"),
        }
    }
}

/// A score as the journal of `analyse` spells it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredScore {
    Pawns(f64),
    Mate(i32),
}

impl From<StoredScore> for Score {
    fn from(stored: StoredScore) -> Self {
        match stored {
            StoredScore::Pawns(pawns) => Self::from_pawns(pawns),
            StoredScore::Mate(moves) => Self::mate_in(moves),
        }
    }
}

impl From<Score> for StoredScore {
    fn from(score: Score) -> Self {
        match score.moves_to_mate() {
            Some(moves) => Self::Mate(moves),
            None => Self::Pawns(score.pawns().unwrap_or_default()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_ordered_from_being_mated_to_mating_and_keep_their_text() {
        let mates = |moves: [i32; 2]| moves.map(Score::mate_in);
        let leads = [-1e30, -0.004, 0.17, 1e30].map(Score::from_pawns);
        let scores = [&mates([-1, -9])[..], &leads, &mates([9, 0])].concat();
        assert!(scores.is_sorted_by(|one, other| one < other));
        let texts: Vec<String> = scores.iter().map(Score::to_string).collect();
        assert_eq!(
            texts,
            [
                "#-1",
                "#-9",
                "-1000000.00",
                "+0.00",
                "+0.17",
                "+1000000.00",
                "#9",
                "#0"
            ]
        );
    }
}
