//! Why a game ended, and how that is known.

use super::stated;
use crate::chess::{Ending, Position};
use crate::names::named_enum;
use crate::pgn::{Game, Outcome};

named_enum! {
    pub(crate) enum Reason {
        Checkmate = "checkmate",
        Stalemate = "stalemate",
        InsufficientMaterial = "insufficient-material",
        DeadPosition = "dead-position",
        FivefoldRepetition = "fivefold-repetition",
        SeventyFiveMoves = "seventy-five-moves",
        ThreefoldRepetition = "threefold-repetition",
        FiftyMoves = "fifty-moves",
        Resignation = "resignation",
        TimeForfeit = "time-forfeit",
        TimeoutDraw = "timeout-draw",
        Agreement = "agreement",
        Adjudication = "adjudication",
        Abandoned = "abandoned",
        RulesInfraction = "rules-infraction",
        Forfeit = "forfeit",
        Unfinished = "unfinished",
        Unknown = "unknown",
    }
}

named_enum! {
    pub(crate) enum Evidence {
        /// The final position proves it.
        Board = "board",
        /// The Termination tag or the last comment says so.
        Stated = "stated",
        /// Nothing says so, but it is the usual cause of such a result.
        Presumed = "presumed",
        None = "none",
    }
}

/// The result and the reason that an ending forces, if it needs no claim.
pub(super) fn forced_by(ending: Ending, last: &Position) -> Option<(Outcome, Reason)> {
    let draw = |reason| Some((Outcome::Draw, reason));
    match ending {
        Ending::Checkmate => Some((Outcome::win_for(!last.turn()), Reason::Checkmate)),
        Ending::Stalemate => draw(Reason::Stalemate),
        Ending::InsufficientMaterial => draw(Reason::InsufficientMaterial),
        Ending::DeadPosition => draw(Reason::DeadPosition),
        Ending::FivefoldRepetition => draw(Reason::FivefoldRepetition),
        Ending::SeventyFiveMoves => draw(Reason::SeventyFiveMoves),
        _ => None,
    }
}

/// The first source that explains the result of a game whose mainline replayed.
pub(super) fn explain(
    game: &Game<'_>,
    result: Outcome,
    ending: Ending,
    last: &Position,
    plies: usize,
) -> (Reason, Evidence) {
    if result == Outcome::Unknown {
        return (Reason::Unfinished, Evidence::None);
    }
    if let Some((_, reason)) = forced_by(ending, last).filter(|&(forced, _)| forced == result) {
        return (reason, Evidence::Board);
    }
    if let Some(reason) = stated::reason(game, result) {
        return (reason, Evidence::Stated);
    }
    match (result, ending) {
        (Outcome::Draw, Ending::ThreefoldRepetition) => {
            (Reason::ThreefoldRepetition, Evidence::Board)
        }
        (Outcome::Draw, Ending::FiftyMoves) => (Reason::FiftyMoves, Evidence::Board),
        (Outcome::Draw, _) => (Reason::Agreement, Evidence::Presumed),
        _ if plies == 0 => (Reason::Forfeit, Evidence::Presumed),
        _ => (Reason::Resignation, Evidence::Presumed),
    }
}
