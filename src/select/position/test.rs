//! The tests that one position of a game can be put to.

use super::material::Material;
use super::move_glob::MoveGlob;
use super::pattern::Pattern;
use super::wanted::WantedPosition;
use crate::chess::{Color, Move, Position};
use crate::select::bounds::Bounds;

#[derive(Clone, Debug)]
pub(crate) enum PositionTest {
    /// So many half-moves have been played.
    At(Bounds<u32>),
    ToMove(Color),
    Position(WantedPosition),
    Pattern(Pattern),
    Material(Material),
    Move(MoveGlob),
}

/// A position on its way through a game.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub(super) position: &'a Position,
    /// How many half-moves were played before it.
    pub(super) ply: usize,
    pub(super) next_move: Option<Move>,
}

impl PositionTest {
    #[inline(always)]
    pub(super) fn holds(&self, moment: Moment<'_>) -> bool {
        let position = moment.position;
        match self {
            Self::At(bounds) => bounds.contains(moment.ply as u32),
            Self::ToMove(side) => position.turn() == *side,
            Self::Position(wanted) => wanted.holds(position),
            Self::Pattern(pattern) => pattern.holds(position.board()),
            Self::Material(material) => material.holds(position.board()),
            Self::Move(glob) => moment
                .next_move
                .is_some_and(|played| glob.fits(position, played)),
        }
    }

    /// With the board flipped and the colours swapped.
    pub(super) fn flipped(&self) -> Self {
        match self {
            Self::At(bounds) => Self::At(*bounds),
            Self::ToMove(side) => Self::ToMove(!*side),
            Self::Position(wanted) => Self::Position(wanted.flipped()),
            Self::Pattern(pattern) => Self::Pattern(pattern.flipped()),
            Self::Material(material) => Self::Material(material.flipped()),
            Self::Move(glob) => Self::Move(glob.flipped()),
        }
    }
}
