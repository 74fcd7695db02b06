//! What a match report needs to know of a game, beyond its result.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::base::named_enum;
use crate::chess::GameState;
use crate::lint::CheckedGame;
use crate::pgn::Game;
use crate::replay::Reason;

/// How many bits of an opening's hash are kept. This many stay exact in a JSON reader that has only floats.
const OPENING_BITS: u32 = 53;

/// Where a game stands in the input.
#[derive(Clone, Copy)]
pub(crate) struct InputPlace<'a> {
    pub(crate) input: &'a str,
    /// The number of the game in that input, from 1.
    pub(crate) number: u64,
}

named_enum! {
    /// How an engine lost without being outplayed.
    pub(crate) enum EngineFault {
        Crash = "crash",
        IllegalMove = "illegal-move",
        Time = "time",
    }
}

/// The extra facts that a match report keeps for each game. They sort by input name and then by game number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct MatchFacts {
    input: Box<str>,
    number: u64,
    /// A hash of the position in which the players took over, unless that is the standard start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) opening: Option<u64>,
    /// How the loser lost, if it was by an engine fault.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) fault: Option<EngineFault>,
}

impl MatchFacts {
    pub(super) fn of(checked: CheckedGame<'_>, place: InputPlace<'_>) -> Self {
        let fault = match checked.replay.reason {
            Reason::Abandoned => Some(EngineFault::Crash),
            Reason::RulesInfraction => Some(EngineFault::IllegalMove),
            Reason::TimeForfeit => Some(EngineFault::Time),
            _ => None,
        };
        Self {
            input: place.input.into(),
            number: place.number,
            opening: opening(checked),
            fault,
        }
    }
}

fn opening(checked: CheckedGame<'_>) -> Option<u64> {
    let state = checked.replay.states().get(book_plies(checked.game))?;
    if state.key() == GameState::start(state.variant()).key() {
        return None;
    }
    let mut text = Vec::new();
    state.write_epd(&mut text);
    Some(xxh3_64(&text) >> (u64::BITS - OPENING_BITS))
}

/// Counts the half-moves from the opening book. Match runners write `{book}` after each of them.
fn book_plies(game: &Game<'_>) -> usize {
    let mut plies = 0;
    let mut book_plies = 0;
    for (_, token) in game.mainline() {
        if token.kind.is_move_or_word() {
            if plies > book_plies {
                break;
            }
            plies += 1;
        } else if let Some(comment) = game.comment(token)
            && comment.trim_start().starts_with("book")
        {
            book_plies = plies;
        }
    }
    book_plies
}
