//! Fits strengths to results: a player expects `1 / (1 + exp(-d))` against one who is weaker by `d`.

/// Exact errors take a system of equations for each player.
pub(super) const MAX_PLAYERS_FOR_EXACT_ERRORS: usize = 1000;

const MAX_NEWTON_STEPS: usize = 100;

/// The most that a strength changes in one step, since Newton's method overshoots far from the answer.
const MAX_CHANGE: f64 = 1.0;

const TOLERANCE: f64 = 1e-9;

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
    /// The strengths, with a mean of 0, by Newton's method.
    pub(super) fn most_likely_strengths(&self) -> Vec<f64> {
        let mut strengths = vec![0.0; self.players];
        for _ in 0..MAX_NEWTON_STEPS {
            let mut surpluses = vec![0.0; self.players];
            for pair in &self.pairs {
                let surplus = pair.sum_of_surprises(&strengths, |surprise| surprise);
                surpluses[pair.one] += surplus;
                surpluses[pair.other] -= surplus;
            }

            let step = self.information(&strengths).solve(surpluses);
            let largest = step
                .iter()
                .fold(0.0, |largest: f64, change| largest.max(change.abs()));
            add_scaled(&mut strengths, &step, (MAX_CHANGE / largest).min(1.0));
            if largest < TOLERANCE {
                break;
            }
        }
        strengths
    }

    /// The standard error of each strength against the mean of all.
    pub(super) fn standard_errors(&self, strengths: &[f64]) -> Vec<f64> {
        let information = self.information(strengths);
        let variance = |player: usize| {
            if self.players > MAX_PLAYERS_FOR_EXACT_ERRORS {
                return 1.0 / information.diagonal[player];
            }
            let mut unit = vec![0.0; self.players];
            unit[player] = 1.0;
            information.solve(unit)[player]
        };
        let dispersion = self.dispersion(strengths, &information);
        (0..self.players)
            .map(|player| (dispersion * variance(player)).sqrt())
            .collect()
    }

    /// How much the results vary, against games that are never drawn. Fitting a strength hides about one game's
    /// variance, which is put back.
    fn dispersion(&self, strengths: &[f64], information: &Information<'_>) -> f64 {
        let seen: f64 = self
            .pairs
            .iter()
            .map(|pair| pair.sum_of_surprises(strengths, |surprise| surprise * surprise))
            .sum();
        let hidden = self.players as f64 / 4.0;
        ((seen + hidden) / (information.weights.iter().sum::<f64>() + hidden)).min(1.0)
    }

    fn information(&self, strengths: &[f64]) -> Information<'_> {
        let mut information = Information {
            pairs: &self.pairs,
            weights: Vec::new(),
            diagonal: vec![0.0; self.players],
        };
        for pair in &self.pairs {
            let expected = pair.expected_score(strengths);
            let weight = pair.games() * expected * (1.0 - expected);
            information.weights.push(weight);
            information.diagonal[pair.one] += weight;
            information.diagonal[pair.other] += weight;
        }
        information
    }
}

/// The Fisher information of the strengths, as a sparse matrix with a weight for each pair.
struct Information<'a> {
    pairs: &'a [PairResults],
    weights: Vec<f64>,
    diagonal: Vec<f64>,
}

impl Information<'_> {
    fn times(&self, vector: &[f64]) -> Vec<f64> {
        let mut product = vec![0.0; vector.len()];
        for (pair, weight) in self.pairs.iter().zip(&self.weights) {
            let pull = weight * (vector[pair.one] - vector[pair.other]);
            product[pair.one] += pull;
            product[pair.other] -= pull;
        }
        product
    }

    /// The vector that the matrix turns into `target`, by preconditioned conjugate gradients. Only differences of
    /// strength matter, so both have their means taken out.
    fn solve(&self, target: Vec<f64>) -> Vec<f64> {
        let precondition = |residual: &[f64]| -> Vec<f64> {
            residual
                .iter()
                .zip(&self.diagonal)
                .map(|(value, own)| value / own)
                .collect()
        };
        let mut residual = centred(target);
        let mut solution = vec![0.0; residual.len()];
        let mut direction = precondition(&residual);
        let mut size = dot(&residual, &direction);
        let small_enough = (size * TOLERANCE.powf(1.5)).max(TOLERANCE.powi(3));

        for _ in 0..2 * solution.len() {
            if size <= small_enough {
                break;
            }
            let change = self.times(&direction);
            let length = size / dot(&direction, &change);
            add_scaled(&mut solution, &direction, length);
            add_scaled(&mut residual, &change, -length);

            let mut next_direction = precondition(&residual);
            let next_size = dot(&residual, &next_direction);
            add_scaled(&mut next_direction, &direction, next_size / size);
            (direction, size) = (next_direction, next_size);
        }
        centred(solution)
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn add_scaled(sum: &mut [f64], vector: &[f64], factor: f64) {
    for (sum, value) in sum.iter_mut().zip(vector) {
        *sum += factor * value;
    }
}

fn centred(vector: Vec<f64>) -> Vec<f64> {
    let mean = vector.iter().sum::<f64>() / vector.len() as f64;
    vector.into_iter().map(|value| value - mean).collect()
}
