//! How a game ended, for people.

use crate::lint::describe_repetition;
use crate::replay::{Evidence, Replay};

/// The reason, never without the word for how it is known.
pub(super) fn reason_in_words(replay: &Replay) -> String {
    match replay.evidence {
        Evidence::None => replay.reason.to_string(),
        evidence => format!("{} ({evidence})", replay.reason),
    }
}

/// When the final position stood, if the game ends in a repetition.
pub(super) fn repetition_in_words(replay: &Replay) -> Option<String> {
    let plies = replay.repeated_at();
    (!plies.is_empty()).then(|| describe_repetition(replay, &plies))
}
