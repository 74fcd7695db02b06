//! Settles whether a `{` inside a comment is text, as the standard says, or shows a lost `}`.

use super::facts::Replay;
use super::move_error::{MoveError, MoveErrorKind};
use crate::pgn::{DamageKind, Game, Span, TokenKind};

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
        if is_followed_in_step(game, comment, first_error) {
            continue;
        }
        if distance <= REACH_IN_TOKENS && may_hide_moves(game, comment) {
            return Some(damage.span);
        }
        if follows_move {
            suspect = Some(damage.span);
        }
    }
    suspect
}

/// Whether a move number that is in step follows the comment at this token, which shows that it hides no move.
fn is_followed_in_step(game: &Game<'_>, comment: usize, first_error: usize) -> bool {
    let before_error = &game.tokens[comment..first_error];
    let mut before_next_move = before_error
        .iter()
        .take_while(|token| !token.kind.is_move_or_word());
    before_next_move.any(|token| matches!(token.kind, TokenKind::Number { .. }))
}

/// Whether the comment at this token has a rank, a castling or a bracket before its last `{`, as hidden moves would.
fn may_hide_moves(game: &Game<'_>, comment: usize) -> bool {
    let Some(token) = game.tokens.get(comment) else {
        return true;
    };
    let text = game.text.slice(token.span);
    let before_brace = &text[..memchr::memrchr(b'{', text).unwrap_or(0)];
    before_brace
        .iter()
        .any(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'(' | b')'))
}

fn first_token_out_of_step(replay: &Replay) -> Option<usize> {
    let is_out_of_step = |error: &&MoveError| {
        error.stops_line() || matches!(error.kind, MoveErrorKind::WrongNumber { .. })
    };
    Some(replay.errors().iter().find(is_out_of_step)?.token)
}
