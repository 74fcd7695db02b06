//! The values that comments give.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Annotation {
    /// The seconds that the mover has left.
    pub(crate) clock: Option<f64>,
    /// The seconds that the move is stated to have taken.
    pub(crate) elapsed: Option<f64>,
    pub(crate) evaluation: Option<Evaluation>,
    /// Of the engine's search, in half-moves.
    pub(crate) depth: Option<u32>,
}

/// An engine's view of a position, from White's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Evaluation {
    Pawns(f64),
    /// In so many moves; negative if Black mates.
    Mate(i32),
}

impl Annotation {
    pub(crate) const NONE: Self = Self {
        clock: None,
        elapsed: None,
        evaluation: None,
        depth: None,
    };

    /// The stated time of the move, or else what the mover's clock shows. A clock that gained more than
    /// the increment was given time, and so does not show it.
    pub(crate) fn time_spent(&self, clock_before: Option<f64>, increment: f64) -> Option<f64> {
        if self.elapsed.is_some() {
            return self.elapsed;
        }
        let spent = round_to_milliseconds(clock_before? - self.clock? + increment);
        (spent >= 0.0 && spent.is_finite()).then_some(spent)
    }
}

impl Evaluation {
    pub(super) fn for_other_side(self) -> Self {
        match self {
            // Unlike `-pawns`, this never gives -0.0.
            Self::Pawns(pawns) => Self::Pawns(0.0 - pawns),
            Self::Mate(moves) => Self::Mate(-moves),
        }
    }
}

/// Rounds away what binary fractions add, and the sign of a zero.
pub(super) fn round_to_milliseconds(seconds: f64) -> f64 {
    (seconds * 1000.0).round() / 1000.0 + 0.0
}
