//! The choice between a quick and a full search for a mate.

/// How hard to look for a proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SearchDepth {
    /// Microseconds. It proves only that a side cannot mate.
    #[default]
    Quick,
    /// Usually microseconds, but seconds on some composed positions.
    Full,
}
