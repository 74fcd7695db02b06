//! Fits strengths to results: a player expects `1 / (1 + exp(-d))` against one who is weaker by `d`.

use super::laplacian::{Edge, Laplacian, add_scaled};

/// Exact errors take a system of equations for each player.
pub(super) const MAX_PLAYERS_FOR_EXACT_ERRORS: usize = 1000;

const MAX_NEWTON_STEPS: usize = 100;

/// A step that changes no pair's difference by more than this is sure to improve the fit.
const SAFE_CHANGE: f64 = 1.0;

/// The fit has converged when no strength changes by more than this, which is 0.0002 points of Elo.
const TOLERANCE: f64 = 1e-6;

/// The games between two players.
pub(super) struct PairResults {
    pub(super) one: usize,
    pub(super) other: usize,
    /// How many of them the first lost, drew and won.
    pub(super) counts: [f64; 3],
}

impl PairResults {
    fn games(&self) -> f64 {
        self.counts.iter().sum()
    }

    fn expected_score(&self, strengths: &[f64]) -> f64 {
        1.0 / (1.0 + (strengths[self.other] - strengths[self.one]).exp())
    }

    fn log_likelihood(&self, strengths: &[f64]) -> f64 {
        let lead = strengths[self.one] - strengths[self.other];
        // This is the logarithm of the expected score, in a form that cannot overflow.
        let log_expected = |lead: f64| lead.min(0.0) - (-lead.abs()).exp().ln_1p();
        let [losses, draws, wins] = self.counts;
        (wins + draws / 2.0) * log_expected(lead) + (losses + draws / 2.0) * log_expected(-lead)
    }

    /// The sum over the games of some function of how far the first player's score was above the expected one.
    fn sum_of_surprises(&self, strengths: &[f64], function: impl Fn(f64) -> f64) -> f64 {
        let expected = self.expected_score(strengths);
        self.counts
            .iter()
            .zip([0.0, 0.5, 1.0])
            .map(|(count, score)| count * function(score - expected))
            .sum()
    }
}

/// The results of a group whose most likely strengths are finite.
pub(super) struct RatingModel {
    pub(super) players: usize,
    pub(super) pairs: Vec<PairResults>,
}

impl RatingModel {
    /// The strengths, with a mean of 0, by Newton's method. `None` if that does not converge.
    pub(super) fn most_likely_strengths(&self) -> Option<Vec<f64>> {
        let mut strengths = vec![0.0; self.players];
        for _ in 0..MAX_NEWTON_STEPS {
            let mut surpluses = vec![0.0; self.players];
            for pair in &self.pairs {
                let surplus = pair.sum_of_surprises(&strengths, |surprise| surprise);
                surpluses[pair.one] += surplus;
                surpluses[pair.other] -= surplus;
            }

            let step = Laplacian::new(self.players, &self.information(&strengths)).solve(surpluses);
            if !step.iter().all(|change| change.is_finite()) {
                return None;
            }
            strengths = self.advance(&strengths, &step);
            if step.iter().all(|change| change.abs() < TOLERANCE) {
                return Some(strengths);
            }
        }
        None
    }

    /// Takes as much of a step as improves the fit, since Newton's method overshoots far from the answer.
    fn advance(&self, strengths: &[f64], step: &[f64]) -> Vec<f64> {
        let changes = self
            .pairs
            .iter()
            .map(|pair| (step[pair.one] - step[pair.other]).abs());
        let largest_change = changes.fold(0.0, f64::max);
        let likelihood = self.log_likelihood(strengths);
        let mut share = 1.0;
        loop {
            let mut next = strengths.to_vec();
            add_scaled(&mut next, step, share);
            if share * largest_change <= SAFE_CHANGE || self.log_likelihood(&next) > likelihood {
                return next;
            }
            share /= 2.0;
        }
    }

    fn log_likelihood(&self, strengths: &[f64]) -> f64 {
        self.pairs
            .iter()
            .map(|pair| pair.log_likelihood(strengths))
            .sum()
    }

    /// The standard error of each strength against the mean of all.
    pub(super) fn standard_errors(&self, strengths: &[f64]) -> Vec<f64> {
        let information = self.information(strengths);
        let variances = if self.players > MAX_PLAYERS_FOR_EXACT_ERRORS {
            self.variances_among_certain_opponents(&information)
        } else {
            self.exact_variances(&information)
        };
        let dispersion = self.dispersion(strengths, &information);
        variances
            .iter()
            .map(|variance| (dispersion * variance).sqrt())
            .collect()
    }

    fn exact_variances(&self, information: &[Edge]) -> Vec<f64> {
        let matrix = Laplacian::new(self.players, information);
        let variance = |player: usize| {
            let mut unit = vec![0.0; self.players];
            unit[player] = 1.0;
            matrix.solve(unit)[player]
        };
        (0..self.players).map(variance).collect()
    }

    fn variances_among_certain_opponents(&self, information: &[Edge]) -> Vec<f64> {
        let mut weights = vec![0.0; self.players];
        for edge in information {
            weights[edge.one] += edge.weight;
            weights[edge.other] += edge.weight;
        }
        weights.into_iter().map(f64::recip).collect()
    }

    /// How much the results vary, against games that are never drawn. Fitting a strength hides about one game's
    /// variance, which is put back.
    fn dispersion(&self, strengths: &[f64], information: &[Edge]) -> f64 {
        let seen: f64 = self
            .pairs
            .iter()
            .map(|pair| pair.sum_of_surprises(strengths, |surprise| surprise * surprise))
            .sum();
        let expected: f64 = information.iter().map(|edge| edge.weight).sum();
        let hidden = self.players as f64 / 4.0;
        ((seen + hidden) / (expected + hidden)).min(1.0)
    }

    /// The Fisher information of the strengths, as a graph with a weight for each pair.
    fn information(&self, strengths: &[f64]) -> Vec<Edge> {
        let edge = |pair: &PairResults| {
            let expected = pair.expected_score(strengths);
            Edge {
                one: pair.one,
                other: pair.other,
                weight: pair.games() * expected * (1.0 - expected),
            }
        };
        self.pairs.iter().map(edge).collect()
    }
}
