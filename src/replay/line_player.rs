//! Plays a game's tokens, variations and all, and notes what goes wrong.
//!
//! This is the careful path. What it runs for each move is forced inline, so that it is compiled for the instruction set that
//! [`Cpu::run`] chose.

use std::cell::OnceCell;

use super::history::History;
use super::move_error::{MoveError, MoveErrorKind, Unplayable};
use super::numbering::Numbering;
use super::plain_run::PlainRun;
use super::played::{Movetext, Played};
use super::steps::Step;
use crate::chess::{Cpu, GameState, Move, MoveForm, Ply, Role, WrittenMove};
use crate::pgn::{TokenKind, Vocabulary};

/// The most stopped lines, and the most false marks or numbers, that are noted for one game.
const MAX_ERRORS: usize = 50;

/// The line of play that the next token belongs to.
#[derive(Clone, Copy)]
struct PlayedLine {
    /// How many states there were when the line began.
    base: usize,
    /// The last state of the enclosing line, which this one has taken back.
    taken_back: Option<GameState>,
    /// The index of the last step of a variation that leads here. It is `None` while only the mainline does.
    last_step: Option<usize>,
    is_stopped: bool,
    numbering: Numbering,
}

struct LinePlayer<'a> {
    movetext: &'a Movetext<'a>,
    vocabulary: &'a mut Vocabulary,
    /// The output. During play, its states lead from the start to the current move, through any open variations.
    played: &'a mut Played,
    line: PlayedLine,
    enclosing_lines: Vec<PlayedLine>,
    is_lower_case: OnceCell<bool>,
}

/// Plays every token.
pub(super) fn play(movetext: &Movetext<'_>, vocabulary: &mut Vocabulary, played: &mut Played) {
    play_with::<true>(movetext, vocabulary, played);
}

/// Without `PLAIN_RUNS`, every token takes the careful path, which must give the same result.
pub(super) fn play_with<const PLAIN_RUNS: bool>(
    movetext: &Movetext<'_>,
    vocabulary: &mut Vocabulary,
    played: &mut Played,
) {
    played.clear();
    played.states.push(movetext.start);
    let mut player = LinePlayer {
        movetext,
        vocabulary,
        played,
        line: PlayedLine {
            base: 1,
            taken_back: None,
            last_step: None,
            is_stopped: false,
            numbering: Numbering::default(),
        },
        enclosing_lines: Vec::new(),
        is_lower_case: OnceCell::new(),
    };

    Cpu::chosen().run(
        #[inline(always)]
        || player.play_tokens(PLAIN_RUNS),
    );
    while player.is_in_variation() {
        player.close_variation();
    }
    player.played.has_mainline_stopped = player.line.is_stopped;
}

impl LinePlayer<'_> {
    #[inline(always)]
    fn play_tokens(&mut self, has_plain_runs: bool) {
        let tokens = self.movetext.tokens;

        let mut index = 0;
        while index < tokens.len() {
            if has_plain_runs && !self.line.is_stopped && !self.is_in_variation() {
                index += self.plain_run_from(index).play();
            }
            let Some(token) = tokens.get(index) else {
                return;
            };
            match token.kind {
                TokenKind::OpenVariation => self.open_variation(),
                TokenKind::CloseVariation => self.close_variation(),
                TokenKind::Word if self.line.is_stopped => self.note_later_word(index),
                _ if self.line.is_stopped => {}
                TokenKind::Number { number, is_black } => {
                    self.check_number(index, number, is_black);
                }
                TokenKind::Move(written) => match self.state().resolve(written) {
                    Ok(played) => self.play_move(index, written, played),
                    Err(_) => self.play_unresolved(index, Some(written)),
                },
                TokenKind::Word => self.play_unresolved(index, None),
                TokenKind::Nag(_) if self.may_be_knight_letter(index) => {
                    self.stop_line(index, |_, _| Unplayable::Unreadable);
                }
                _ => {}
            }
            index += 1;
        }
    }

    #[inline(always)]
    fn plain_run_from(&mut self, first: usize) -> PlainRun<'_> {
        PlainRun {
            tokens: &self.movetext.tokens[first..],
            numbering: self.line.numbering,
            states: &mut self.played.states,
            moves: &mut self.played.moves,
        }
    }

    fn is_in_variation(&self) -> bool {
        !self.enclosing_lines.is_empty()
    }

    fn state(&self) -> GameState {
        self.played.states[self.played.states.len() - 1]
    }

    #[inline(always)]
    fn play_move(&mut self, token: usize, written: WrittenMove, played: Move) {
        let before = self.state();
        let after = before.play(played);
        if written.has_capture_mark && !before.is_capture(played) {
            self.warn(token, MoveErrorKind::FalseCaptureMark(played));
        }
        if !after.confirms(written.check_mark) {
            self.warn(token, MoveErrorKind::FalseCheckMark(played));
        }

        if self.is_in_variation() {
            self.push_variation_step(token, Ply::new(before, played));
        } else {
            self.played.moves.push(played);
        }
        self.played.states.push(after);
    }

    /// Deals with a word that names no legal move as it stands.
    #[cold]
    fn play_unresolved(&mut self, token: usize, mut written: Option<WrittenMove>) {
        let state = self.state();
        if let Some(bishop_move) = self.as_bishop_move(token) {
            match state.resolve(bishop_move) {
                Ok(played) => return self.play_move(token, bishop_move, played),
                // A pawn on the b-file cannot have been meant to go further than the next one.
                Err(_) if written.is_none_or(|pawn| pawn.to.file() > 2) => {
                    written = Some(bishop_move);
                }
                Err(_) => {}
            }
        }

        if let Some(written) = written
            && written.form == MoveForm::Null
            && (self.is_in_variation() || self.movetext.plays_null_moves)
            && state.has_moves()
        {
            return self.pass(token, written);
        }
        self.stop_line(token, |state, line| {
            Unplayable::diagnose(written, state, line)
        });
    }

    /// Plays a null move. No side can pass out of check.
    fn pass(&mut self, token: usize, null_move: WrittenMove) {
        let before = self.state();
        if before.is_check() {
            return self.stop_line(token, |_, _| {
                Unplayable::Illegal(null_move, History::Unknown)
            });
        }
        if self.is_in_variation() {
            self.push_variation_step(
                token,
                Ply {
                    before,
                    played: None,
                },
            );
        } else {
            self.played.moves.push(Move::NULL);
        }
        self.played.states.push(before.pass());
    }

    /// Records a move of a variation, before the state after it is added.
    fn push_variation_step(&mut self, token: usize, ply: Ply) {
        let steps = &mut self.played.variation_steps;
        let previous = self.line.last_step.replace(steps.len());
        steps.push(Step {
            ply,
            number: self.played.states.len(),
            previous,
            is_mainline: false,
            token,
        });
    }

    /// Stops the line at a token. `diagnose` looks back along the line, so it is called only if the error is noted.
    fn stop_line(
        &mut self,
        token: usize,
        diagnose: impl FnOnce(&GameState, &[GameState]) -> Unplayable,
    ) {
        if self.played.stopped_lines < MAX_ERRORS || !self.is_in_variation() {
            let why = diagnose(&self.state(), &self.played.states);
            self.note(token, MoveErrorKind::Unplayable(why));
        }
        self.played.stopped_lines += 1;
        self.line.is_stopped = true;
    }

    /// Whether a NAG is an `N` before a square that a knight can go to. It may then be no novelty, but the first half
    /// of `N f3`.
    fn may_be_knight_letter(&self, index: usize) -> bool {
        let [nag, next, ..] = &self.movetext.tokens[index..] else {
            return false;
        };
        let TokenKind::Move(pawn_move) = next.kind else {
            return false;
        };
        if self.movetext.text.slice(nag.span) != b"N" || pawn_move.role != Role::Pawn {
            return false;
        }
        let moves = self.state().legal_moves();
        moves
            .iter()
            .any(|played| played.role == Role::Knight && played.to == pawn_move.to)
    }

    /// Reads a word's lowercase `b` as a bishop, but only in a game that is typed all in lowercase.
    fn as_bishop_move(&mut self, token: usize) -> Option<WrittenMove> {
        let word = self.movetext.tokens[token].span;
        let written = self.movetext.as_bishop_move(word, self.vocabulary)?;
        let is_lower_case = self
            .is_lower_case
            .get_or_init(|| self.movetext.is_lower_case());
        is_lower_case.then_some(written)
    }

    fn note_later_word(&mut self, token: usize) {
        if self.as_bishop_move(token).is_none() {
            self.played.later_words.push(token);
        }
    }

    fn check_number(&mut self, token: usize, number: u32, is_black: bool) {
        let due = self.state().move_number();
        let is_first_known = !self.movetext.has_move_number && self.played.states.len() == 1;
        if let Some(expected) = self.line.numbering.check(due, number, is_black)
            && !is_first_known
        {
            self.warn(token, MoveErrorKind::WrongNumber { expected });
        }
    }

    /// Notes something untrue, after which play goes on.
    #[cold]
    fn warn(&mut self, token: usize, kind: MoveErrorKind) {
        let noted_stops = self.played.stopped_lines.min(MAX_ERRORS);
        if self.played.errors.len() < MAX_ERRORS + noted_stops {
            self.note(token, kind);
        }
    }

    fn note(&mut self, token: usize, kind: MoveErrorKind) {
        let error = MoveError {
            kind,
            token,
            state: self.state(),
            ply: self.played.states.len(),
            is_in_variation: self.is_in_variation(),
        };
        self.played.errors.push(error);
    }

    /// Starts a variation, which replaces the move before it. Inside a stopped line, it cannot be played either.
    fn open_variation(&mut self) {
        let states = &mut self.played.states;
        let has_move = !self.line.is_stopped && states.len() > self.line.base;
        let taken_back = if has_move { states.pop() } else { None };
        let last_step = match self.line.last_step {
            Some(replaced) if has_move => self.played.variation_steps[replaced].previous,
            unchanged => unchanged,
        };
        self.enclosing_lines.push(self.line);
        self.line = PlayedLine {
            base: states.len(),
            taken_back,
            last_step,
            ..self.line
        };
    }

    fn close_variation(&mut self) {
        if let Some(enclosing) = self.enclosing_lines.pop() {
            self.played.states.truncate(self.line.base);
            if let Some(state) = self.line.taken_back {
                self.played.states.push(state);
            }
            self.line = enclosing;
        }
    }
}
