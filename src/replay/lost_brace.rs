//! Settles whether a `{` inside a comment is text, as the standard says, or shows a lost `}`.

use super::facts::Replay;
use super::move_error::{MoveError, MoveErrorKind};
use crate::pgn::{DamageKind, Game, Span};

/// How soon after a comment an error must come. Hidden moves upset the next number or move, perhaps after a NAG.
const REACH_IN_TOKENS: usize = 3;

/// The opening brace of the first comment that has run on to the end of a later one.
///
/// If the game replays with its numbers in step, there is none.
pub(super) fn find_lost_brace(game: &Game<'_>, replay: &Replay) -> Option<Span> {
    let first_error = first_token_out_of_step(replay)?;
    let mut suspect = None;
    for damage in game.damage {
        let DamageKind::BraceInComment { follows_move } = damage.kind else {
            continue;
        };
        let comment = game
            .tokens
            .partition_point(|token| token.span.start() < damage.span.start());
        let Some(distance) = first_error.checked_sub(comment) else {
            break;
        };
        if distance <= REACH_IN_TOKENS {
            return Some(damage.span);
        }
        if follows_move {
            suspect = Some(damage.span);
        }
    }
    suspect
}

fn first_token_out_of_step(replay: &Replay) -> Option<usize> {
    let is_out_of_step = |error: &&MoveError| {
        error.stops_line() || matches!(error.kind, MoveErrorKind::WrongNumber { .. })
    };
    Some(replay.errors().iter().find(is_out_of_step)?.token)
}
