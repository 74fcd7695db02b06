//! What was asked for.

use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::events::EventOptions;
use super::grouping::Grouping;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) by: BTreeSet<Grouping>,
    /// Of the opening tree, in half-moves.
    pub(crate) depth: Option<u8>,
    pub(crate) standings: bool,
    /// The checksum of the list of opening names.
    pub(crate) openings: Option<u32>,
    #[serde(rename = "match", default, skip_serializing_if = "Not::not")]
    pub(crate) matches: bool,
    #[serde(flatten)]
    pub(crate) events: EventOptions,
}

impl Request {
    /// The groupings that every request has, and then the others that were asked for.
    pub(super) fn groupings(&self) -> impl Iterator<Item = Grouping> {
        let asked_for = self.by.iter().copied();
        let others = asked_for.filter(|grouping| !Grouping::ALWAYS.contains(grouping));
        Grouping::ALWAYS.into_iter().chain(others)
    }

    /// Whether each game is kept, in brief, under its event.
    pub(crate) fn keeps_games(&self) -> bool {
        self.standings || self.events.teams || self.matches
    }

    /// Only statistics that counted the same things can be merged.
    pub(crate) fn counts_the_same_as(&self, other: &Self) -> bool {
        self.by == other.by
            && self.depth == other.depth
            && self.openings == other.openings
            && self.matches == other.matches
            && self.keeps_games() == other.keeps_games()
    }

    /// Also shows the events as `other` does.
    pub(crate) fn show_events_as(&mut self, other: &Self) {
        self.standings |= other.standings;
        self.events.overlay(&other.events);
    }
}
