//! Adds games to statistics.

use super::archive::{LENGTH_STEP, Request, Stats};
use super::grouping::rating_class;
use super::openings::OpeningNames;
use super::{tags, tournament, tree};
use crate::chess::Color;
use crate::judge::{Status, Verdict};
use crate::pgn::Game;

/// What to count. Workers share one, and each adds to statistics of its own.
pub(crate) struct Collector {
    pub(crate) request: Request,
    pub(crate) openings: Option<OpeningNames>,
}

impl Collector {
    pub(crate) fn add(&self, stats: &mut Stats, game: &Game<'_>, verdict: &Verdict) {
        stats.totals.add(verdict);
        stats.add_findings(&verdict.findings);
        if self.request.standings {
            tournament::add(&mut stats.tournaments, game, verdict);
        }
        if verdict.status != Status::Valid {
            return;
        }

        add_to_counts(stats, game, verdict);
        self.add_to_groups(stats, game, verdict);
        if let Some(depth) = self.request.depth {
            let names = self.openings.as_ref();
            tree::add(&mut stats.tree, verdict, depth.into(), names);
        }
    }

    fn add_to_groups(&self, stats: &mut Stats, game: &Game<'_>, verdict: &Verdict) {
        for grouping in self.request.groupings() {
            let table = stats.groups.entry(grouping).or_default();
            grouping.add(table, game, verdict, self.openings.as_ref());
        }
    }
}

fn add_to_counts(stats: &mut Stats, game: &Game<'_>, verdict: &Verdict) {
    stats.endings.add(verdict.ending);
    stats.reasons.add(verdict.reason);
    stats.evidence.add(verdict.evidence);

    let plies = verdict.moves.len() as u32;
    stats.plies += u64::from(plies);
    stats.lengths.add(plies / LENGTH_STEP * LENGTH_STEP);

    for side in Color::ALL {
        if let Some(rating) = tags::rating(game, side) {
            stats.ratings.add(rating_class(rating));
        }
    }
    if let Some(date) = game.date() {
        stats.add_date(date);
    }
}
