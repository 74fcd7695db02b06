//! The innermost loops: a stretch of the mainline in which nothing is out of the ordinary.
//!
//! The moves are played first, and the kings are looked at afterwards. Each of the two loops fits the processor's
//! registers, as one that did both would not.

use crate::chess::{Color, Move, Position, State};
use crate::notation::CheckMark;
use crate::pgn::{Token, TokenKind};

pub(super) struct PlainRun<'a> {
    /// Those that are left.
    pub(super) tokens: &'a [Token],
    /// How far the written move numbers are ahead of the true ones.
    pub(super) number_offset: u32,
    pub(super) path: &'a mut Vec<State>,
    pub(super) moves: &'a mut Vec<Move>,
}

impl PlainRun<'_> {
    /// Extends the path and the moves up to the first token that needs a closer look, and gives its index.
    #[inline(always)]
    pub(super) fn play(mut self) -> usize {
        let (tokens, known) = (self.tokens, self.path.len());
        if self.path[known - 1].position.turn() == Color::White || self.play_move(Color::Black) {
            while self.play_move(Color::White) && self.play_move(Color::Black) {}
        }
        let Some(legal) = count_until_illegal(&self.path[known..]) else {
            return tokens.len() - self.tokens.len();
        };
        self.moves
            .truncate(self.moves.len() - (self.path.len() - known - legal));
        self.path.truncate(known + legal);
        let mut moves =
            (0..tokens.len()).filter(|&index| matches!(tokens[index].kind, TokenKind::Move(_)));
        moves.nth(legal).unwrap_or(tokens.len())
    }

    /// Takes the tokens up to and including the move of the side to play, and says whether all were plain.
    #[inline(always)]
    fn play_move(&mut self, us: Color) -> bool {
        let Some(last) = self.path.last() else {
            return false;
        };
        let (written, rest) = loop {
            let [token, rest @ ..] = self.tokens else {
                return false;
            };
            if let TokenKind::Move(written) = &token.kind {
                break (written, rest);
            }
            let is_plain = match token.kind {
                TokenKind::Number { number, is_black } => is_number_right(
                    last.move_number,
                    us,
                    number.wrapping_sub(self.number_offset),
                    is_black,
                ),
                kind => matches!(kind, TokenKind::Comment),
            };
            if !is_plain {
                return false;
            }
            self.tokens = rest;
        };
        let state = State {
            position: last.position.specialised(us),
            ..*last
        };
        let Some(played) = written.plain_move(&state.position) else {
            return false;
        };
        let after = &self.path.push_mut(state.play(played)).position;
        if written.check_mark.is_some() && !is_true_check(written.check_mark, after) {
            self.path.pop();
            return false;
        }
        self.moves.push(played);
        self.tokens = rest;
        true
    }
}

/// Mate is left to the careful path, since the moves so far may have led to a position that makes no sense.
#[inline(never)]
fn is_true_check(mark: Option<CheckMark>, after: &Position) -> bool {
    mark == Some(CheckMark::Check) && after.is_check()
}

/// How many of these states come before the first in which the side that has moved is in check, if there is one.
#[inline(always)]
fn count_until_illegal(states: &[State]) -> Option<usize> {
    // Taking them in pairs gives each colour code of its own.
    let black_first = usize::from(states.first()?.position.turn() == Color::White);
    let (pairs, last) = states[black_first..].as_chunks::<2>();
    let mut has_illegal = black_first == 1 && states[0].position.board().is_in_check(Color::Black);
    for [after_white, after_black] in pairs {
        has_illegal |= after_white.position.board().is_in_check(Color::White);
        has_illegal |= after_black.position.board().is_in_check(Color::Black);
    }
    for after_white in last {
        has_illegal |= after_white.position.board().is_in_check(Color::White);
    }
    if has_illegal {
        states
            .iter()
            .position(|state| state.position.board().is_in_check(!state.position.turn()))
    } else {
        None
    }
}

/// One dot before Black's move is common and harmless. Three before White's mean that a move is missing.
#[inline(always)]
pub(super) fn is_number_right(due: u32, turn: Color, number: u32, is_black: bool) -> bool {
    (number == due) & turn.pick(!is_black, true)
}
