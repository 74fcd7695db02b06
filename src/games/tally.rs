//! How many games a pass has read and chosen.

use crate::report::{Body, GameRecord, Record};
use crate::select::Selection;

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) games: u64,
    pub(crate) chosen: u64,
    /// Whether a name that was asked for is only a part of some player's. It is looked into only
    /// while nothing is chosen.
    pub(crate) has_partial_name: bool,
}

impl Tally {
    pub(super) fn count(
        &mut self,
        record: &Record<'_>,
        is_chosen: bool,
        selection: Option<&Selection>,
    ) {
        let (Body::Game(GameRecord { game, .. }) | Body::Unplayed(game, _)) = record.body else {
            return;
        };
        self.games += 1;
        self.chosen += u64::from(is_chosen);
        if self.chosen == 0 && !self.has_partial_name {
            self.has_partial_name =
                selection.is_some_and(|selection| selection.names_part_of_player(game));
        }
    }

    pub(super) fn add(&mut self, later: Self) {
        self.games += later.games;
        self.chosen += later.chosen;
        self.has_partial_name |= later.has_partial_name;
    }
}
