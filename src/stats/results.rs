//! Wins, draws and losses, and the rating that they amount to.

use serde::{Deserialize, Serialize};

use crate::base::merge_fields;
use crate::chess::Color;
use crate::lint::CheckedGame;
use crate::pgn::Outcome;

/// The rating difference for each score from 50% to 100%: table 8.1.1 of the FIDE Rating Regulations.
const RATING_DIFFERENCES: [i64; 51] = [
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158,
    166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366,
    383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
];

/// FIDE gives a first rating after this many games against rated opponents.
const MIN_GAMES_OF_PARTIAL_PERFORMANCE: u64 = 5;

/// The results of some games, seen from one side: a player's, or White's in any other group of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Results {
    /// The number of games, including unfinished ones.
    pub(crate) games: u64,
    pub(crate) wins: u64,
    pub(crate) draws: u64,
    pub(crate) losses: u64,
    /// The number of finished games against a rated opponent.
    #[serde(skip_serializing_if = "is_zero")]
    rated_games: u64,
    #[serde(skip_serializing_if = "is_zero")]
    rated_half_points: u64,
    #[serde(skip_serializing_if = "is_zero")]
    opponent_rating_sum: u64,
}

merge_fields!(Results: games, wins, draws, losses, rated_games, rated_half_points, opponent_rating_sum);

pub(super) fn is_zero(count: &u64) -> bool {
    *count == 0
}

/// How a finished game went for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlayerResult {
    Win,
    Draw,
    Loss,
}

impl PlayerResult {
    /// `None` if the game was not finished.
    pub(super) fn of(outcome: Outcome, side: Color) -> Option<Self> {
        match outcome.winner() {
            Some(winner) if winner == side => Some(Self::Win),
            Some(_) => Some(Self::Loss),
            None if outcome == Outcome::Draw => Some(Self::Draw),
            None => None,
        }
    }

    /// Like [`PlayerResult::of`], but also for a result such as `1/2-0`, which is a draw for one side and a loss for the
    /// other.
    pub(super) fn with_uneven(
        outcome: Outcome,
        uneven_half_points: Option<[u8; 2]>,
        side: Color,
    ) -> Option<Self> {
        match uneven_half_points.map(|[white, black]| side.pick(white, black)) {
            None => Self::of(outcome, side),
            Some(0) => Some(Self::Loss),
            Some(_) => Some(Self::Draw),
        }
    }

    pub(super) fn in_game(checked: CheckedGame<'_>, side: Color) -> Option<Self> {
        let uneven_half_points = checked.game.uneven_half_points();
        Self::with_uneven(checked.replay.result, uneven_half_points, side)
    }

    pub(super) fn half_points(self) -> u64 {
        match self {
            Self::Win => 2,
            Self::Draw => 1,
            Self::Loss => 0,
        }
    }
}

impl Results {
    pub(super) fn unrated(games: u64, [wins, draws, losses]: [u64; 3]) -> Self {
        Self {
            games,
            wins,
            draws,
            losses,
            ..Self::default()
        }
    }

    /// Counts a game. Its result is `None` if it was not finished.
    pub(super) fn add(&mut self, result: Option<PlayerResult>, opponent_rating: Option<u32>) {
        self.games += 1;
        match result {
            Some(PlayerResult::Win) => self.wins += 1,
            Some(PlayerResult::Draw) => self.draws += 1,
            Some(PlayerResult::Loss) => self.losses += 1,
            None => {}
        }
        self.add_to_performance(result, opponent_rating);
    }

    pub(super) fn add_to_performance(
        &mut self,
        result: Option<PlayerResult>,
        opponent_rating: Option<u32>,
    ) {
        if let (Some(result), Some(rating)) = (result, opponent_rating) {
            self.rated_games += 1;
            self.rated_half_points += result.half_points();
            self.opponent_rating_sum += u64::from(rating);
        }
    }

    /// Wins, draws and losses.
    pub(crate) fn results(&self) -> [u64; 3] {
        [self.wins, self.draws, self.losses]
    }

    /// The share of the points of finished games.
    pub(crate) fn share(&self) -> Option<f64> {
        self.of_finished(self.wins as f64 + self.draws as f64 / 2.0)
    }

    pub(crate) fn draw_rate(&self) -> Option<f64> {
        self.of_finished(self.draws as f64)
    }

    pub(crate) fn finished_games(&self) -> u64 {
        self.results().into_iter().fold(0, u64::saturating_add)
    }

    fn of_finished(&self, part: f64) -> Option<f64> {
        let finished = self.finished_games() as f64;
        (finished > 0.0).then(|| part / finished)
    }

    /// The mean rating of the opponents in the games that count in the performance rating.
    pub(super) fn average_opponent(&self) -> Option<u64> {
        let mean = self.opponent_rating_sum as f64 / self.rated_games as f64;
        (self.rated_games > 0).then_some(mean.round() as u64)
    }

    /// The performance rating, unless it would stand on a few games and leave out most of the others.
    pub(crate) fn representative_performance(&self) -> Option<u64> {
        let is_representative = self.rated_games >= MIN_GAMES_OF_PARTIAL_PERFORMANCE
            || 2 * self.rated_games >= self.finished_games();
        self.performance().filter(|_| is_representative)
    }

    /// The performance rating: the opponents' average rating plus FIDE's difference for the score against them.
    pub(crate) fn performance(&self) -> Option<u64> {
        let average_opponent = self.average_opponent()?;
        let games = self.rated_games as f64;
        let percent = (50.0 * self.rated_half_points as f64 / games).round() as usize;
        Some(average_opponent.saturating_add_signed(rating_difference(percent)))
    }
}

/// How far above the opponents a player is who scores this percentage against them.
fn rating_difference(percent: usize) -> i64 {
    // Saved statistics come from outside, and may claim more points than games.
    let percent = percent.min(100);
    if percent >= 50 {
        RATING_DIFFERENCES[percent - 50]
    } else {
        -RATING_DIFFERENCES[50 - percent]
    }
}
