//! Why a game ended, and how that is known.

use crate::base::named_enum;
use crate::chess::{Color, Ending};
use crate::pgn::Outcome;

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
        VariantEnd = "variant-end",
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

impl Reason {
    /// The result and the reason that an ending forces, if it needs no claim.
    pub(super) fn forced_by(ending: Ending, to_move: Color) -> Option<(Outcome, Self)> {
        let draw_reason = match ending {
            Ending::Checkmate => return Some((Outcome::win_for(!to_move), Self::Checkmate)),
            Ending::Stalemate => Self::Stalemate,
            Ending::InsufficientMaterial => Self::InsufficientMaterial,
            Ending::DeadPosition => Self::DeadPosition,
            Ending::FivefoldRepetition => Self::FivefoldRepetition,
            Ending::SeventyFiveMoves => Self::SeventyFiveMoves,
            _ => return None,
        };
        Some((Outcome::Draw, draw_reason))
    }

    /// This reason as it applies to a finished game's result, if it can explain that.
    pub(super) fn for_result(self, result: Outcome) -> Option<Self> {
        let is_draw = result == Outcome::Draw;
        match self {
            Self::Adjudication | Self::Abandoned | Self::RulesInfraction | Self::VariantEnd => {
                Some(self)
            }
            Self::TimeForfeit if is_draw => Some(Self::TimeoutDraw),
            Self::TimeForfeit | Self::Resignation | Self::Forfeit | Self::Checkmate => {
                (!is_draw).then_some(self)
            }
            _ => is_draw.then_some(self),
        }
    }
}
