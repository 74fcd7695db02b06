//! The fast path of replay: a run of mainline moves in which nothing is wrong.
//!
//! The moves are played first, and the kings are looked at afterwards. So moves may be tried in a position that is
//! illegal or has lost a king, where nothing may panic; what comes of them is dropped.
//!
//! The loop of [`Cursor`] and that over the kings call nothing and never allocate. They are forced inline, so that they
//! are compiled for the instruction set that [`Cpu::run`] chose.

use std::convert::Infallible;
use std::slice::Iter;

use super::numbering::Numbering;
use crate::base::Stack;
use crate::chess::{CheckMark, Color, Cpu, GameState, Move, MoveNumber, State, WrittenMove};
use crate::pgn::{NOVELTY, Token, TokenKind};

/// The innermost loop is given room for at most this many moves at a time.
const MAX_MOVES: usize = 256;

pub(super) struct PlainRun<'a> {
    /// The tokens that are left to play.
    pub(super) tokens: &'a [Token],
    pub(super) numbering: Numbering,
    pub(super) states: &'a mut Stack<GameState>,
    pub(super) moves: &'a mut Stack<Move>,
}

impl PlainRun<'_> {
    /// Extends the states and the moves up to the first token that needs a closer look, and gives its index.
    pub(super) fn play(mut self) -> usize {
        let known = self.states.len();

        let mut end = self.play_plain_moves(0);
        while self.play_special_move(end).is_some() {
            end = self.play_plain_moves(end + 1);
        }

        let new_states = &self.states[known..];
        let has_illegal_move = Cpu::chosen().run(
            #[inline(always)]
            || leaves_a_king_in_check(new_states),
        );
        if !has_illegal_move {
            return end;
        }

        let legal = new_states
            .iter()
            .take_while(|state| !is_mover_in_check(state))
            .count();
        self.states.truncate(known + legal);
        self.moves.truncate(known + legal - 1);
        index_of_move(self.tokens, legal)
    }

    /// Plays from the token with this index, and gives the index of the first that is not plain or finds no room.
    fn play_plain_moves(&mut self, first: usize) -> usize {
        let tokens = &self.tokens[first..];
        let room = tokens.len().min(MAX_MOVES);
        let (known, states) = self.states.with_room(room, GameState::START);
        let (_, moves) = self.moves.with_room(room, Move::NULL);
        let Some(start) = known.last().and_then(GameState::as_chess) else {
            return first;
        };

        let numbering = self.numbering;
        let (count, tokens_left) = Cpu::chosen().run(
            #[inline(always)]
            move || {
                let cursor = Cursor {
                    tokens: tokens.iter(),
                    numbering,
                    last: *start,
                    moves: &mut moves[..states.len()],
                    states,
                    count: 0,
                };
                cursor.play()
            },
        );
        self.states.raise_top(count);
        self.moves.raise_top(count);
        self.tokens.len() - tokens_left
    }

    /// Plays the token with this index if it is a legal move with true marks, such as castling or a promotion.
    fn play_special_move(&mut self, index: usize) -> Option<()> {
        let TokenKind::Move(written) = &self.tokens.get(index)?.kind else {
            return None;
        };
        Cpu::chosen().run(
            #[inline(always)]
            || {
                let before = self.states.last()?.as_chess()?;
                let played = written.resolve(&before.position).ok()?;
                let after = before.play(played);
                let has_false_capture_mark =
                    written.has_capture_mark && !before.position.is_capture(played);
                if has_false_capture_mark || !has_true_check_mark(written, &after) {
                    return None;
                }
                self.states.push(after.into());
                self.moves.push(played);
                Some(())
            },
        )
    }
}

/// All that changes from move to move.
struct Cursor<'a> {
    tokens: Iter<'a, Token>,
    numbering: Numbering,
    last: State,
    /// The room for the states. Like that for the moves, it is filled up to `count`.
    states: &'a mut [GameState],
    moves: &'a mut [Move],
    count: usize,
}

/// Why a cursor goes no further.
enum Stop {
    NoTokens,
    /// The token that it took last is not plain, or there is no room for its move.
    NotPlain,
}

impl<'a> Cursor<'a> {
    /// Plays as far as it can, and says how many moves it played and how many tokens are left.
    #[inline(always)]
    fn play(mut self) -> (usize, usize) {
        let Err(stop) = self.play_in_turn();
        let tokens_left = match stop {
            Stop::NoTokens => 0,
            Stop::NotPlain => self.tokens.len() + 1,
        };
        (self.count, tokens_left)
    }

    /// With a call for each colour, each gets code of its own.
    #[inline(always)]
    fn play_in_turn(&mut self) -> Result<Infallible, Stop> {
        if self.last.position.turn() == Color::Black {
            self.play_move(Color::Black)?;
        }
        loop {
            self.play_move(Color::White)?;
            self.play_move(Color::Black)?;
        }
    }

    #[inline(always)]
    fn play_move(&mut self, us: Color) -> Result<(), Stop> {
        let written = self.next_move(us)?;
        let plain = written.as_plain().ok_or(Stop::NotPlain)?;
        let (played, after) = self.last.play_plain(us, plain).ok_or(Stop::NotPlain)?;
        if self.count >= self.states.len() {
            return Err(Stop::NotPlain);
        }

        self.states[self.count] = after.into();
        self.moves[self.count] = played;
        if !has_true_check_mark(written, &after) {
            return Err(Stop::NotPlain);
        }
        self.last = after;
        self.count += 1;
        Ok(())
    }

    /// Takes any comments and NAGs, a number that is in step, and the move after them.
    #[inline(always)]
    fn next_move(&mut self, us: Color) -> Result<&'a WrittenMove, Stop> {
        let mut kind = self.next_token()?;
        while let TokenKind::Comment | TokenKind::Nag(..NOVELTY) = kind {
            kind = self.next_token()?;
        }
        if let &TokenKind::Number { number, is_black } = kind {
            let due = MoveNumber {
                number: self.last.move_number,
                color: us,
            };
            if !self.numbering.is_in_step(due, number, is_black) {
                return Err(Stop::NotPlain);
            }
            kind = self.next_token()?;
        }
        match kind {
            TokenKind::Move(written) => Ok(written),
            _ => Err(Stop::NotPlain),
        }
    }

    #[inline(always)]
    fn next_token(&mut self) -> Result<&'a TokenKind, Stop> {
        let token = self.tokens.next().ok_or(Stop::NoTokens)?;
        Ok(&token.kind)
    }
}

/// Whether a move has no check mark, or a true `+`. A `#` is left to the careful path, since the position may not be
/// legal.
#[inline(always)]
fn has_true_check_mark(written: &WrittenMove, after: &State) -> bool {
    match written.check_mark {
        None => true,
        Some(mark) => mark == CheckMark::Check && after.position.is_check(),
    }
}

/// Whether any of these states, which follow each other, has the side that has moved in check.
#[inline(always)]
fn leaves_a_king_in_check(mut states: &[GameState]) -> bool {
    if let [after_black, rest @ ..] = states
        && after_black.turn() == Color::White
    {
        if after_black.board().is_in_check(Color::Black) {
            return true;
        }
        states = rest;
    }

    // Taking them in pairs gives each colour code of its own.
    let (pairs, last) = states.as_chunks::<2>();
    for [after_white, after_black] in pairs {
        if after_white.board().is_in_check(Color::White)
            || after_black.board().is_in_check(Color::Black)
        {
            return true;
        }
    }
    matches!(last, [after_white] if after_white.board().is_in_check(Color::White))
}

#[cold]
fn is_mover_in_check(state: &GameState) -> bool {
    state.board().is_in_check(!state.turn())
}

/// The index of the move token that has `moves_before` move tokens before it.
#[cold]
fn index_of_move(tokens: &[Token], moves_before: usize) -> usize {
    let mut indices =
        (0..tokens.len()).filter(|&index| matches!(tokens[index].kind, TokenKind::Move(_)));
    indices.nth(moves_before).unwrap_or(tokens.len())
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::super::line_player::play_with;
    use super::super::played::{Movetext, Played};
    use crate::chess::{GameState, Language, State, san};
    use crate::pgn::{Parser, Text};
    use crate::testing::{chess960_start, move_choice, play_choices, seeded};

    /// The ways to write a move, most of them faulty. `N` stands for its number, `M` for the move, and `W` for a word
    /// that is seldom legal.
    const FORMS: &[&str] = &[
        "M",
        "N M {note}",
        "M $1",
        "M $146",
        "M+",
        "M#",
        "xM",
        "9. M",
        "9... M",
        "M (N W)",
        "M (N M)",
        "--",
        "W",
        "W+",
    ];

    fn movetext() -> impl Strategy<Value = (State, String)> {
        let word = (
            select(&["", "N", "B", "R", "Q", "K", "Kx", "ex"][..]),
            0..8u8,
            1..=8u8,
        )
            .prop_map(|(piece, file, rank)| format!("{piece}{}{rank}", char::from(b'a' + file)));
        let form = prop_oneof![20 => Just("N M"), 1 => select(FORMS)];
        let start = prop_oneof![Just(State::START), chess960_start()];
        (start, vec((move_choice(), (form, word)), 0..300)).prop_map(|(start, plies)| {
            let mut text = String::new();
            for (before, played, (form, word)) in play_choices(start, plies) {
                text.extend(form.chars().map(|part| match part {
                    'N' => GameState::from(before).move_number().to_string(),
                    'M' => san(&before.position, played),
                    'W' => word.clone(),
                    _ => part.to_string(),
                }));
                text.push(' ');
            }
            (start, text)
        })
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_plain_run_plays_as_the_careful_path_does((start, moves) in movetext(), has_move_number: bool) {
            let pgn = format!("[Event \"?\"]\n\n{moves}*");
            let text = Text::new(pgn.as_bytes());
            let mut parser = Parser::default();
            parser.parse(text);
            let game = parser.parsed.games(text).next().unwrap();
            let movetext = Movetext {
                text,
                tokens: game.tokens,
                language: Language::English,
                start: start.into(),
                has_move_number,
                plays_null_moves: true,
            };

            let (mut plain, mut careful) = (Played::default(), Played::default());
            play_with::<true>(&movetext, &mut parser.vocabulary, &mut plain);
            play_with::<false>(&movetext, &mut parser.vocabulary, &mut careful);
            prop_assert_eq!(plain, careful);
        }
    }
}
