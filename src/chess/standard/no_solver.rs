//! Stands in for the solver in a build without it.

use super::{Color, Position, SearchDepth};

/// Always returns `None`: without the solver, nothing is proved beyond what the material shows.
pub(super) fn can_mate(_: &Position, _: Color, _: SearchDepth) -> Option<bool> {
    None
}
