//! A random sample of the games, which is the same on every run with one seed.

use std::str::FromStr;

use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A probability above 0, and at most 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance(f64);

impl FromStr for Chance {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(chance) if chance > 0.0 && chance <= 1.0 => Ok(Self(chance)),
            _ => Err(
                "expected a chance above 0 and at most 1, such as 0.01 for one game in a hundred",
            ),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    pub(crate) chance: Chance,
    pub(crate) seed: u64,
}

impl Sample {
    /// Whether a game or a position is in the sample. The draw is a hash, so threads and shards share no state. It covers the game's
    /// number, so that duplicates get draws of their own, and its text, so that different files do.
    pub(crate) fn holds(self, text: &[u8], number: u64) -> bool {
        let seed = xxh3_64_with_seed(&number.to_le_bytes(), self.seed);
        let draw = xxh3_64_with_seed(text, seed);
        draw as f64 <= self.chance.0 * u64::MAX as f64
    }
}
