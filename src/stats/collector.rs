//! Adds games to statistics.

use super::archive::{LENGTH_STEP, Stats};
use super::events::{InputPlace, is_bye};
use super::grouping::{Grouping, rating_class};
use super::request::Request;
use super::tree;
use crate::chess::Color;
use crate::lint::{CheckedGame, Status};
use crate::openings::OpeningNames;
use crate::pgn::Game;
use crate::replay::{GamePosition, Lines, Replay};

/// The settings that say what to count. Workers share one collector, and each adds to statistics of its own.
pub(crate) struct Collector {
    pub(crate) request: Request,
    pub(crate) openings: Option<OpeningNames>,
    /// Which lines of each game go into the opening tree.
    pub(crate) lines: Lines,
}

impl Collector {
    /// Counts one game. Its part of the opening tree starts from `found`, or else from its first position.
    pub(crate) fn add(
        &self,
        stats: &mut Stats,
        checked: CheckedGame<'_>,
        place: InputPlace<'_>,
        found: Option<GamePosition>,
    ) {
        let CheckedGame {
            game,
            replay,
            verdict,
        } = checked;
        stats.totals.add(checked);
        stats.add_findings(&verdict.findings);
        if self.request.keeps_games() {
            let place = self.request.matches.then_some(place);
            stats.tournaments.add_game(checked, place);
        }
        let is_by_player = self.request.by.contains(&Grouping::Player);
        if is_by_player {
            stats.moveless.add_game(checked);
        }
        if verdict.status != Status::Valid {
            return;
        }

        if is_bye(checked) {
            if is_by_player {
                Grouping::Player.add(
                    stats.groups.entry(Grouping::Player).or_default(),
                    checked,
                    None,
                );
            }
            return;
        }
        add_to_counts(stats, game, replay);
        self.add_to_groups(stats, checked);
        if is_by_player {
            stats.move_quality.add_game(game, replay);
        }
        let start = replay.start().map(|state| GamePosition { ply: 0, state });
        if let (Some(depth), Some(root)) = (self.request.depth, found.or(start))
            && !replay.is_variant()
        {
            let visits = match self.lines {
                Lines::Mainline => tree::visits_of_mainline(replay, root, depth.into()),
                Lines::All => tree::visits_of_steps(&replay.steps(game), root, depth.into()),
            };
            tree::add(
                &mut stats.tree,
                root.state,
                &visits,
                replay.result,
                self.openings.as_ref(),
            );
        }
    }

    fn add_to_groups(&self, stats: &mut Stats, checked: CheckedGame<'_>) {
        for grouping in self.request.groupings() {
            let table = stats.groups.entry(grouping).or_default();
            grouping.add(table, checked, self.openings.as_ref());
        }
    }
}

fn add_to_counts(stats: &mut Stats, game: &Game<'_>, replay: &Replay) {
    stats.endings.add(replay.ending);
    stats.reasons.add(replay.reason);
    stats.evidence.add(replay.evidence);

    let plies = replay.ply_count() as u32;
    stats.plies += u64::from(plies);
    stats.lengths.add(plies / LENGTH_STEP * LENGTH_STEP);

    for side in Color::ALL {
        if let Some(rating) = game.rating(side)
            && !replay.is_variant()
        {
            stats.ratings.add(rating_class(rating));
        }
    }
    if let Some(date) = game.date() {
        stats.add_date(date);
    }
}
