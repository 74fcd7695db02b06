//! What ends a game on the board. The numbers are articles of the FIDE Laws of Chess (2023).

use super::repetition;
use super::state::GameState;
use crate::base::named_enum;
use crate::chess::{Color, SearchDepth, State};

// Both limits are in half-moves, as the halfmove clock is.
const FIFTY_MOVES: u32 = 100;
const SEVENTY_FIVE_MOVES: u32 = 150;

named_enum! {
    /// The rule that ends the game in a position or lets a draw be claimed, in order of precedence.
    pub(crate) enum Ending {
        /// The game is over by a variant's own rule, such as the third check.
        VariantEnd = "variant-end",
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
    /// The ending of a line's last state. `can_mate` is called only when the simpler rules do not apply.
    pub(crate) fn of(line: &[GameState], mut can_mate: impl FnMut(Color) -> Option<bool>) -> Self {
        let Some(last) = line.last() else {
            return Self::None;
        };

        if last.is_variant_end() {
            return Self::VariantEnd;
        }
        if !last.has_moves() {
            return if last.is_check() {
                Self::Checkmate
            } else {
                Self::Stalemate
            };
        }
        if last.has_insufficient_material() {
            return Self::InsufficientMaterial;
        }
        // The other endings come from the Laws, which the variants do not follow.
        if !last.is_chess() {
            return draw_on_the_board(line).unwrap_or(Self::None);
        }
        if can_mate(Color::White) == Some(false) && can_mate(Color::Black) == Some(false) {
            return Self::DeadPosition;
        }

        automatic_draw(line, Fivefold::Any)
            .or_else(|| draw_on_the_board(line))
            .or_else(|| draw_with_next_move(line))
            .unwrap_or(Self::None)
    }

    /// Whether this ending exists only in chess, and not in the variants.
    pub(crate) fn is_chess_only(self) -> bool {
        matches!(
            self,
            Self::DeadPosition
                | Self::FivefoldRepetition
                | Self::SeventyFiveMoves
                | Self::ThreefoldNextMove
                | Self::FiftyMovesNextMove
        )
    }

    /// Like [`Ending::of`], with the quick search for dead positions.
    pub(crate) fn quick(line: &[GameState]) -> Self {
        let mut search = line
            .last()
            .and_then(|last| last.mate_search(SearchDepth::Quick));
        Self::of(line, |color| search.as_mut()?.can_mate(color))
    }
}

/// Which repetitions article 9.6.1 counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fivefold {
    Any,
    /// The position must come again after every second move of each side, as the Laws of 2014 had it.
    Consecutive,
}

/// The first index at which 9.6 ended the game without a claim, and by which rule.
///
/// The search stops at the seventy-fifth quiet move, so it never looks back more than 150 half-moves.
pub(crate) fn first_automatic_draw(
    line: &[GameState],
    fivefold: Fivefold,
) -> Option<(usize, Ending)> {
    let mut next = 0;
    while let Some(state) = line.get(next) {
        let index = next;
        // The clock rises by at most one a ply, so skip the states in which it cannot be high enough yet.
        let plies_short = repetition::MIN_PLIES_FOR_FIVEFOLD.saturating_sub(state.halfmove_clock());
        next += plies_short.max(1) as usize;
        if plies_short > 0 {
            continue;
        }
        let Some(ending) = automatic_draw(&line[..=index], fivefold) else {
            continue;
        };

        // Mate takes precedence over the count (9.6.2).
        if state.is_checkmate() {
            return None;
        }
        return Some((index, ending));
    }
    None
}

/// The draw that needs no claim (9.6).
#[inline]
fn automatic_draw(line: &[GameState], fivefold: Fivefold) -> Option<Ending> {
    if repetition::has_occurred(line, 5)
        && (fivefold == Fivefold::Any || repetition::has_occurred_in_a_row(line, 5))
    {
        Some(Ending::FivefoldRepetition)
    } else if line.last()?.halfmove_clock() >= SEVENTY_FIVE_MOVES {
        Some(Ending::SeventyFiveMoves)
    } else {
        None
    }
}

/// The draw that the side to move may claim in the last position (9.2 and 9.3).
fn draw_on_the_board(line: &[GameState]) -> Option<Ending> {
    let last = line.last()?;
    if repetition::has_occurred(line, 3) {
        Some(Ending::ThreefoldRepetition)
    } else if last.halfmove_clock() >= FIFTY_MOVES && !last.has_drops() {
        Some(Ending::FiftyMoves)
    } else {
        None
    }
}

/// The draw that the side to move may claim by announcing a move.
fn draw_with_next_move(line: &[GameState]) -> Option<Ending> {
    let last = line.last()?.as_chess()?;
    if repetition::third_time_move(line).is_some() {
        Some(Ending::ThreefoldNextMove)
    } else if last.halfmove_clock == FIFTY_MOVES - 1 && can_complete_fifty_moves(last) {
        Some(Ending::FiftyMovesNextMove)
    } else {
        None
    }
}

/// Whether some move neither resets the halfmove clock nor ends the game.
fn can_complete_fifty_moves(state: &State) -> bool {
    let moves = state.position.legal_moves();
    moves
        .iter()
        .any(|&played| state.is_quiet(played) && state.position.play(played).has_moves())
}
