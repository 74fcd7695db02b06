//! The conditions that apply to one position of a game.

use super::candidates::{Candidates, PositionRange};
use super::material::Material;
use super::move_glob::MoveGlob;
use super::pattern::Pattern;
use super::wanted::WantedPosition;
use crate::analysis::Judgement;
use crate::select::bounds::Bounds;
use crate::select::party::Party;

#[derive(Clone, Debug)]
pub(crate) enum PositionTest {
    /// The number of half-moves played is within the bounds.
    At(Bounds<u32>),
    ToMove(Party),
    Position(WantedPosition),
    Pattern(Pattern),
    Material(Material),
    Move(MoveGlob),
    Judgement(Judgement),
}

impl PositionTest {
    /// Keeps the candidates in which the test holds.
    #[inline(always)]
    pub(super) fn narrow(&self, candidates: Candidates, range: PositionRange<'_>) -> Candidates {
        let position = |index: usize| &range.states[index];
        match self {
            Self::At(bounds) => {
                candidates.those_that(|index| bounds.contains((range.first_ply + index) as u32))
            }
            Self::ToMove(party) => {
                let side = party.side(range.player);
                candidates.those_that(|index| Some(position(index).turn()) == side)
            }
            Self::Position(wanted) => candidates.those_that(|index| wanted.holds(position(index))),
            Self::Pattern(pattern) => pattern.narrow(candidates, range.states),
            Self::Material(material) => material.narrow(candidates, range.states),
            Self::Judgement(wanted) => {
                candidates.those_that(|index| range.judgements.get(index) == Some(&Some(*wanted)))
            }
            Self::Move(glob) => candidates.those_that(
                #[inline(always)]
                |index| {
                    let next_move = range.next_moves.get(index);
                    next_move.is_some_and(|&played| glob.fits(position(index), played))
                },
            ),
        }
    }

    /// The same test with the board flipped and the colours swapped.
    pub(super) fn flipped(&self) -> Self {
        match self {
            Self::At(_) | Self::Judgement(_) => self.clone(),
            Self::ToMove(party) => Self::ToMove(party.flipped()),
            Self::Position(wanted) => Self::Position(wanted.flipped()),
            Self::Pattern(pattern) => Self::Pattern(pattern.flipped()),
            Self::Material(material) => Self::Material(material.flipped()),
            Self::Move(glob) => Self::Move(glob.flipped()),
        }
    }
}
