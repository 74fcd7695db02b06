//! The difference in Elo that a match shows, and how far it can be trusted.

/// 95% of a normal distribution lies within this many standard deviations of its mean.
pub(super) const Z_95: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct EloEstimate {
    /// The difference in Elo. `None` if one side has all the points, since no finite difference fits that.
    pub(crate) difference: Option<f64>,
    /// Half the width of the 95% interval, or `None` if the interval is unbounded or unknown.
    pub(crate) error: Option<f64>,
}

impl EloEstimate {
    /// Estimates from how often each score came up, from none of the points to all of them in equal steps:
    /// three counts for single games, or five for pairs.
    pub(super) fn from_counts(counts: &[u64]) -> Self {
        let samples = counts.iter().sum::<u64>() as f64;
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            let mut sum = 0.0;
            for (step, &count) in counts.iter().enumerate() {
                let score = step as f64 / (counts.len() - 1) as f64;
                sum += count as f64 * value(score);
            }
            sum / samples
        };

        let mean = mean_of(&|score| score);
        let variance = mean_of(&|score| (score - mean).powi(2));
        let margin = Z_95 * (variance / samples).sqrt();
        // Scores that are all alike tell nothing of how far they could vary.
        let ends = elo_of(mean + margin)
            .zip(elo_of(mean - margin))
            .filter(|_| variance > 0.0);
        Self {
            difference: elo_of(mean),
            error: ends.map(|(upper, lower)| (upper - lower) / 2.0),
        }
    }
}

/// The difference at which the logistic curve expects this score.
fn elo_of(score: f64) -> Option<f64> {
    let difference = 400.0 * (score / (1.0 - score)).log10();
    difference.is_finite().then_some(difference)
}
