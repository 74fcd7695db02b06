//! What a win, a draw and a loss are worth. Points are counted in tenths, so that sums are exact.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::list;

const TENTHS: f64 = 10.0;

/// The most that a game can be worth.
const MAX_POINTS: f64 = 100.0;

/// The tenths of a point for each result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PointScale {
    win: u16,
    draw: u16,
    loss: u16,
}

impl PointScale {
    pub(super) const OF_GAMES: Self = Self {
        win: 10,
        draw: 5,
        loss: 0,
    };
    pub(super) const OF_TEAM_MATCHES: Self = Self {
        win: 20,
        draw: 10,
        loss: 0,
    };

    pub(super) fn win(self) -> u64 {
        self.win.into()
    }

    pub(super) fn draw(self) -> u64 {
        self.draw.into()
    }

    /// The tenths for a result. A game that was not played gives nothing to its loser.
    pub(super) fn tenths(self, half_points: u64, was_played: bool) -> u64 {
        match half_points {
            0 if was_played => self.loss.into(),
            0 => 0,
            1 => self.draw(),
            _ => self.win(),
        }
    }

    /// Such as `3 for a win and 1 for a draw`.
    pub(super) fn in_words(self) -> String {
        let parts = [(self.win, "win"), (self.draw, "draw"), (self.loss, "loss")]
            .into_iter()
            .filter(|&(tenths, _)| tenths > 0);
        let parts: Vec<String> = parts
            .map(|(tenths, result)| format!("{} for a {result}", in_points(tenths.into())))
            .collect();
        list(&parts, "and")
    }
}

pub(super) fn in_points(tenths: u64) -> f64 {
    tenths as f64 / TENTHS
}

impl FromStr for PointScale {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let values: Option<Vec<u16>> = text.split(',').map(read_tenths).collect();
        match values.as_deref() {
            Some(&[win, draw, loss]) if win > loss && (loss..=win).contains(&draw) => {
                Ok(Self { win, draw, loss })
            }
            _ => Err(
                "expected the points for a win, a draw and a loss, the most first, up to 100 and with one decimal at most, such as 3,1,0",
            ),
        }
    }
}

fn read_tenths(text: &str) -> Option<u16> {
    let points = text
        .trim()
        .parse()
        .ok()
        .filter(|points| (0.0..=MAX_POINTS).contains(points))?;
    let tenths = (points * TENTHS).round() as u16;
    (in_points(tenths.into()) == points).then_some(tenths)
}
