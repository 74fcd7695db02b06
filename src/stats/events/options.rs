//! Options for how events are ranked and shown.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::points::PointScale;
use super::system::PairingSystem;
use crate::base::named_enum;

/// Options for events. None changes what is counted, so they can also be chosen when statistics are merged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct EventOptions {
    /// The tie-breaks in order of priority. If there are none, the pairing system's defaults are used.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) tiebreaks: Vec<Tiebreak>,
    /// The pairing system, or `None` to detect it from the games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) system: Option<PairingSystem>,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) one_event: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) teams: bool,
    /// The points for each result, or `None` for the usual ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) points: Option<PointScale>,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) rating_list: bool,
}

impl EventOptions {
    /// Overrides these options with each one that is set in `other`.
    pub(crate) fn overlay(&mut self, other: &Self) {
        if !other.tiebreaks.is_empty() {
            self.tiebreaks.clone_from(&other.tiebreaks);
        }
        self.system = other.system.or(self.system);
        self.one_event |= other.one_event;
        self.teams |= other.teams;
        self.points = other.points.or(self.points);
        self.rating_list |= other.rating_list;
    }

    pub(super) fn points_of_games(&self) -> PointScale {
        self.points.unwrap_or(PointScale::OF_GAMES)
    }
}

named_enum! {
    pub(crate) enum Tiebreak {
        Buchholz = "buchholz",
        BuchholzCut1 = "buchholz-cut1",
        SonnebornBerger = "sonneborn-berger",
        DirectEncounter = "direct-encounter",
        Wins = "wins",
        AverageRating = "average-rating",
        Performance = "performance",
    }
}

impl Tiebreak {
    pub(super) fn usual_for(system: PairingSystem) -> &'static [Self] {
        match system {
            // In a round robin, Buchholz only mirrors the player's own points.
            PairingSystem::RoundRobin => &[Self::SonnebornBerger],
            PairingSystem::Knockout => &[],
            PairingSystem::Swiss => &[Self::Buchholz, Self::SonnebornBerger],
        }
    }

    pub(super) fn uses_ratings(self) -> bool {
        matches!(self, Self::AverageRating | Self::Performance)
    }
}
