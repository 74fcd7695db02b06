//! The words in which servers and match runners say why a game ended, in lowercase and without hyphens.

use super::reason::Reason;

/// Wordings that stand alone, or after "Draw by" and its like.
pub(super) const PHRASES: &[(&str, Reason)] = &[
    ("time forfeit", Reason::TimeForfeit),
    ("timeout", Reason::TimeForfeit),
    ("time", Reason::TimeForfeit),
    ("timeout vs insufficient material", Reason::TimeoutDraw),
    ("time and insufficient material", Reason::TimeoutDraw),
    ("both players ran out of time", Reason::TimeoutDraw),
    ("resignation", Reason::Resignation),
    ("agreement", Reason::Agreement),
    ("mutual agreement", Reason::Agreement),
    ("draw agreed", Reason::Agreement),
    ("adjudication", Reason::Adjudication),
    ("adjudicated", Reason::Adjudication),
    ("gui adjudication", Reason::Adjudication),
    ("arena adjudication", Reason::Adjudication),
    ("user adjudication", Reason::Adjudication),
    ("tcec win rule", Reason::Adjudication),
    ("tcec draw rule", Reason::Adjudication),
    ("syzygytb", Reason::Adjudication),
    ("abandoned", Reason::Abandoned),
    ("game abandoned", Reason::Abandoned),
    ("abandonment", Reason::Abandoned),
    ("disconnection", Reason::Abandoned),
    ("stalled connection", Reason::Abandoned),
    ("death", Reason::Abandoned),
    ("emergency", Reason::Abandoned),
    ("rules infraction", Reason::RulesInfraction),
    ("illegal move", Reason::RulesInfraction),
    ("cheat detected", Reason::RulesInfraction),
    ("forfeit", Reason::Forfeit),
    ("default", Reason::Forfeit),
    ("checkmate", Reason::Checkmate),
    ("stalemate", Reason::Stalemate),
    ("insufficient material", Reason::InsufficientMaterial),
    ("insufficient mating material", Reason::InsufficientMaterial),
    (
        "neither player has mating material",
        Reason::InsufficientMaterial,
    ),
    ("dead position", Reason::DeadPosition),
    ("repetition", Reason::ThreefoldRepetition),
    ("threefold repetition", Reason::ThreefoldRepetition),
    ("3 fold repetition", Reason::ThreefoldRepetition),
    ("fivefold repetition", Reason::FivefoldRepetition),
    ("5 fold repetition", Reason::FivefoldRepetition),
    ("50 move rule", Reason::FiftyMoves),
    ("50 moves rule", Reason::FiftyMoves),
    ("fifty move rule", Reason::FiftyMoves),
    ("fifty moves rule", Reason::FiftyMoves),
    ("fifty moves", Reason::FiftyMoves),
    ("75 move rule", Reason::SeventyFiveMoves),
    ("seventy five moves", Reason::SeventyFiveMoves),
];

/// What comes before a phrase in a draw.
pub(super) const DRAWN_BY: &[&str] = &[
    "game drawn by ",
    "game drawn because ",
    "drawn by ",
    "draw by ",
    "game drawn ",
    "draw ",
];

/// What stands between the winner and a phrase.
pub(super) const WON_BY: &[&str] = &[
    " won by ",
    " wins by ",
    " won on ",
    " wins on ",
    " won ",
    " wins ",
];

/// Who a player must be to have done a deed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doer {
    Winner,
    Loser,
    /// The loser, who may use a handle that the tags do not give. Only servers write these.
    LoserOrHandle,
}

/// What a player is said to have done. It follows the name.
pub(super) const DEEDS: &[(&str, Reason, Doer)] = &[
    (" resigns", Reason::Resignation, Doer::Loser),
    (" resigned", Reason::Resignation, Doer::Loser),
    (
        " forfeits on time",
        Reason::TimeForfeit,
        Doer::LoserOrHandle,
    ),
    (" loses on time", Reason::TimeForfeit, Doer::Loser),
    (" lost on time", Reason::TimeForfeit, Doer::Loser),
    (" ran out of time", Reason::TimeForfeit, Doer::Loser),
    (
        " forfeits by disconnection",
        Reason::Abandoned,
        Doer::LoserOrHandle,
    ),
    (" disconnects", Reason::Abandoned, Doer::Loser),
    (" left the game", Reason::Abandoned, Doer::Loser),
    ("'s connection stalls", Reason::Abandoned, Doer::Loser),
    (
        " makes an illegal move",
        Reason::RulesInfraction,
        Doer::Loser,
    ),
    (
        " made an illegal move",
        Reason::RulesInfraction,
        Doer::Loser,
    ),
    (" checkmated", Reason::Checkmate, Doer::Loser),
    (" mates", Reason::Checkmate, Doer::Winner),
];
