//! How far one side is ahead.

use std::ops::{Add, Neg};

/// One side's lead in centipawns. A forced mate outweighs any number of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Advantage(i32);

impl Advantage {
    pub(crate) const LEVEL: Self = Self(0);
    pub(crate) const MATES: Self = Self(100_000);

    pub(crate) const fn centipawns(centipawns: i32) -> Self {
        const MAX: i32 = Advantage::MATES.0 / 2;
        match centipawns {
            MAX.. => Self(MAX),
            _ if centipawns < -MAX => Self(-MAX),
            _ => Self(centipawns),
        }
    }

    /// The lead in pawns, or `None` for a forced mate.
    pub(crate) fn pawns(self) -> Option<f64> {
        (self.0.abs() < Self::MATES.0).then(|| f64::from(self.0) / 100.0)
    }
}

impl Neg for Advantage {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add for Advantage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
