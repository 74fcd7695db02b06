//! The innermost loops: a run of mainline moves in which nothing is out of the ordinary.
//!
//! The moves are played first, and the kings are looked at afterwards. Each of the two loops fits the
//! processor's registers, as one that did both would not. All of it is forced inline, so that it is
//! compiled for the instruction set that [`crate::chess::Cpu::run`] chose.

use std::mem::ManuallyDrop;

use super::numbering::Numbering;
use crate::chess::{Board, CheckMark, Color, GameState, Move, MoveNumber, State, WrittenMove};
use crate::pgn::{NOVELTY, Token, TokenKind};

pub(super) struct PlainRun<'a> {
    /// The tokens that are left to play.
    pub(super) tokens: &'a [Token],
    pub(super) numbering: Numbering,
    pub(super) states: &'a mut Vec<GameState>,
    pub(super) moves: &'a mut Vec<Move>,
}

impl PlainRun<'_> {
    /// Extends the states and the moves up to the first token that needs a closer look, and gives its index.
    #[inline(always)]
    pub(super) fn play(self) -> usize {
        let known = self.states.len();
        let Some(&last) = self.states[known - 1].as_chess() else {
            return 0;
        };
        let mut cursor = ManuallyDrop::new(Cursor {
            tokens: self.tokens,
            numbering: self.numbering,
            last,
            states: std::mem::take(self.states),
            moves: std::mem::take(self.moves),
        });

        // With a call for each colour, each gets code of its own.
        if last.position.turn() == Color::White || cursor.play_move(Color::Black) {
            while cursor.play_move(Color::White) && cursor.play_move(Color::Black) {}
        }
        let cursor = ManuallyDrop::into_inner(cursor);
        (*self.states, *self.moves) = (cursor.states, cursor.moves);

        let new_states = &self.states[known..];
        if !leaves_a_king_in_check(new_states) {
            return self.tokens.len() - cursor.tokens.len();
        }

        let legal = new_states
            .iter()
            .take_while(|state| !is_mover_in_check(state))
            .count();
        self.states.truncate(known + legal);
        self.moves.truncate(known + legal - 1);
        index_of_move(self.tokens, legal)
    }
}

/// All that changes from move to move. As a local variable it stays in registers, unless a panic must drop it.
struct Cursor<'a> {
    tokens: &'a [Token],
    numbering: Numbering,
    last: State,
    states: Vec<GameState>,
    moves: Vec<Move>,
}

impl Cursor<'_> {
    /// Takes the tokens up to and including the move of the side to play, and says whether all were plain.
    #[inline(always)]
    fn play_move(&mut self, us: Color) -> bool {
        let (written, rest): (&WrittenMove, _) = loop {
            let [token, rest @ ..] = self.tokens else {
                return false;
            };
            if let TokenKind::Move(written) = &token.kind {
                break (written, rest);
            }
            let is_plain = match token.kind {
                TokenKind::Number { number, is_black } => {
                    let due = MoveNumber {
                        number: self.last.move_number,
                        color: us,
                    };
                    self.numbering.is_in_step(due, number, is_black)
                }
                kind => matches!(kind, TokenKind::Comment | TokenKind::Nag(..NOVELTY)),
            };
            if !is_plain {
                return false;
            }
            self.tokens = rest;
        };

        let Some(plain) = written.as_plain() else {
            return false;
        };
        let Some((played, after)) = self.last.play_plain(us, plain) else {
            return false;
        };
        if written.check_mark.is_some()
            && !is_true_check(written.check_mark, after.position.board(), !us)
        {
            return false;
        }

        self.last = after;
        self.states.push(after.into());
        self.moves.push(played);
        self.tokens = rest;
        true
    }
}

/// Whether the mark is a true `+`. A `#` is left to the careful path, since the position may not be legal.
#[inline(always)]
fn is_true_check(mark: Option<CheckMark>, after: &Board, checked: Color) -> bool {
    mark == Some(CheckMark::Check) && after.is_in_check(checked)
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
        (start, vec((move_choice(), (form, word)), 0..150)).prop_map(|(start, plies)| {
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
