//! What ends a game on the board. The numbers are articles of the FIDE Laws of Chess (2023).

use super::mating::{self, SearchDepth};
use super::{Color, State, repetition};
use crate::names::named_enum;

const FIFTY_MOVES: u32 = 100;
const SEVENTY_FIVE_MOVES: u32 = 150;

named_enum! {
    /// What holds in a position, in order of precedence.
    pub(crate) enum Ending {
        Checkmate = "checkmate",
        Stalemate = "stalemate",
        InsufficientMaterial = "insufficient-material",
        DeadPosition = "dead-position",
        FivefoldRepetition = "fivefold-repetition",
        SeventyFiveMoves = "seventy-five-moves",
        ThreefoldRepetition = "threefold-repetition",
        FiftyMoves = "fifty-moves",
        ThreefoldNextMove = "threefold-next-move",
        FiftyMovesNextMove = "fifty-moves-next-move",
        None = "none",
    }
}

impl Ending {
    /// What holds after a line of states. `can_mate` is asked only when the simpler rules say nothing.
    pub(crate) fn of(line: &[State], mut can_mate: impl FnMut(Color) -> Option<bool>) -> Self {
        let Some(last) = line.last() else {
            return Self::None;
        };
        if last.position.count_moves() == 0 {
            return if last.position.is_check() {
                Self::Checkmate
            } else {
                Self::Stalemate
            };
        }
        if mating::is_insufficient_material(last.position.board()) {
            Self::InsufficientMaterial
        } else if Color::ALL
            .into_iter()
            .all(|color| can_mate(color) == Some(false))
        {
            Self::DeadPosition
        } else if let Some(ending) = automatic_draw(line) {
            ending
        } else if repetition::has_stood(line, 3) {
            Self::ThreefoldRepetition
        } else if last.halfmove_clock >= FIFTY_MOVES {
            Self::FiftyMoves
        } else if repetition::third_time_move(line).is_some() {
            Self::ThreefoldNextMove
        } else if last.halfmove_clock == FIFTY_MOVES - 1 && can_complete_fifty_moves(last) {
            Self::FiftyMovesNextMove
        } else {
            Self::None
        }
    }

    /// What holds after a line of states, with the quick search for dead positions.
    pub(crate) fn quick(line: &[State]) -> Self {
        let mut mate_search = line
            .last()
            .map(|last| mating::MateSearch::new(last.position, SearchDepth::Quick));
        Self::of(line, |color| mate_search.as_mut()?.can_mate(color))
    }
}

/// The first index at which 9.6 ended the game without a claim, and by which rule.
///
/// The search stops at the seventy-fifth quiet move, so it never looks back more than 150 half-moves.
pub(crate) fn first_automatic_draw(line: &[State]) -> Option<(usize, Ending)> {
    // Mate takes precedence over the count (9.6.2).
    (0..line.len())
        .filter(|&index| line[index].halfmove_clock >= repetition::FEWEST_PLIES_FOR_FIVEFOLD)
        .find_map(|index| Some((index, automatic_draw(&line[..=index])?)))
        .filter(|&(index, _)| !line[index].position.is_checkmate())
}

#[inline]
fn automatic_draw(line: &[State]) -> Option<Ending> {
    if repetition::has_stood(line, 5) {
        Some(Ending::FivefoldRepetition)
    } else {
        (line.last()?.halfmove_clock >= SEVENTY_FIVE_MOVES).then_some(Ending::SeventyFiveMoves)
    }
}

fn can_complete_fifty_moves(state: &State) -> bool {
    let mut moves = state.position.legal_moves().into_iter();
    moves.any(|played| state.is_quiet(played) && state.position.play(played).count_moves() > 0)
}
