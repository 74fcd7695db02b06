//! The ways to rank players who have equal points.

use super::system::PairingSystem;
use crate::names::named_enum;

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
            // Here Buchholz only mirrors the player's own points.
            PairingSystem::RoundRobin => &[Self::SonnebornBerger],
            PairingSystem::Swiss => &[Self::Buchholz, Self::SonnebornBerger],
        }
    }

    pub(super) fn goes_by_ratings(self) -> bool {
        matches!(self, Self::AverageRating | Self::Performance)
    }
}
