//! Plays a game's moves, variations and all.
//!
//! This is the hot path. It only notes what went wrong; putting that into words is left to `slips`.

use std::cell::OnceCell;

use super::illegal::History;
use super::plain_run::{PlainRun, is_number_right};
use super::start::Start;
use crate::chess::{Cpu, Move, State};
use crate::notation::{Language, Shape, Unresolved, WrittenMove};
use crate::pgn::{Span, Text, Token, TokenKind, Vocabulary};

/// A game with more faults than this, or more warnings, has made its point.
const MAX_SLIPS: usize = 50;

/// A token that could not be played, or that said something untrue.
#[derive(Clone, Debug)]
pub(super) struct Slip {
    pub(super) kind: SlipKind,
    pub(super) token: usize,
    /// Before the move.
    pub(super) state: State,
    /// Counted from 1 along the line.
    pub(super) ply: usize,
    pub(super) is_in_variation: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SlipKind {
    Unplayable(Unplayable),
    Number { expected: u32 },
    CheckMark(Move),
    CaptureMark(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unplayable {
    Unreadable,
    Null,
    AfterEnd,
    Unresolved(WrittenMove, Unresolved, History),
}

/// A move that was played, in the mainline or a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) token: usize,
    pub(crate) before: State,
    /// `None` for a null move.
    pub(crate) played: Option<Move>,
}

#[derive(Default)]
pub(super) struct Replayed {
    /// The mainline, up to any error in it.
    pub(super) moves: Vec<Move>,
    pub(super) slips: Vec<Slip>,
    /// Unreadable words in lines that had already stopped.
    pub(super) later_words: Vec<usize>,
    pub(super) mainline_stopped: bool,
    /// How many lines stopped at an error.
    pub(super) errors: usize,
    pub(super) steps: Vec<Step>,
}

/// One game's tokens and how to play them.
pub(super) struct Score<'a> {
    pub(super) text: Text<'a>,
    pub(super) tokens: &'a [Token],
    pub(super) start: Start,
    pub(super) language: Language,
    pub(super) records_steps: bool,
}

/// The line of play that the next token belongs to.
#[derive(Clone, Copy)]
struct Line {
    /// The length of the path when the line began.
    base: usize,
    /// The last state of the enclosing line, which this one has taken back.
    taken_back: Option<State>,
    is_stopped: bool,
    /// How far the written move numbers are ahead of the true ones.
    number_offset: u32,
}

struct Replay<'a> {
    score: &'a Score<'a>,
    vocabulary: &'a mut Vocabulary,
    /// The states from the start of the game to the present, through whichever variations lead there.
    path: &'a mut Vec<State>,
    line: Line,
    enclosing: Vec<Line>,
    is_lower_case: OnceCell<bool>,
    out: Replayed,
}

impl Score<'_> {
    /// Plays every token, and leaves the states of the mainline in `path`.
    pub(super) fn replay(
        &self,
        path: &mut Vec<State>,
        vocabulary: &mut Vocabulary,
        cpu: Cpu,
    ) -> Replayed {
        path.clear();
        path.push(self.start.state);
        let line = Line {
            base: 1,
            taken_back: None,
            is_stopped: false,
            number_offset: 0,
        };
        let out = Replayed {
            moves: Vec::with_capacity(self.tokens.len()),
            ..Replayed::default()
        };
        let mut replay = Replay {
            score: self,
            vocabulary,
            path,
            line,
            enclosing: Vec::new(),
            is_lower_case: OnceCell::new(),
            out,
        };
        cpu.run(
            #[inline(always)]
            || replay.run(),
        );
        while !replay.enclosing.is_empty() {
            replay.close_variation();
        }
        Replayed {
            mainline_stopped: replay.line.is_stopped,
            ..replay.out
        }
    }

    /// Whether no piece letter is a capital. Castling may be.
    pub(super) fn is_lower_case(&self) -> bool {
        let mut words = self
            .tokens
            .iter()
            .filter(|token| token.kind.is_move_or_word());
        words.all(|word| {
            self.text
                .slice(word.span)
                .iter()
                .all(|&byte| byte == b'O' || !byte.is_ascii_uppercase())
        })
    }

    /// The word as a bishop's move, if it starts with a small `b`.
    pub(super) fn as_bishop_move(
        &self,
        word: Span,
        vocabulary: &mut Vocabulary,
    ) -> Option<WrittenMove> {
        let capitalised = [b"B", self.text.slice(word).strip_prefix(b"b")?].concat();
        vocabulary.read(
            Text {
                bytes: &capitalised,
                ..self.text
            },
            Span::new(0, word.len()),
            self.language,
        )
    }
}

impl Replay<'_> {
    #[inline(always)]
    fn run(&mut self) {
        let mut index = 0;
        while index < self.score.tokens.len() {
            if !self.line.is_stopped && self.enclosing.is_empty() && !self.score.records_steps {
                index = self.play_plain_moves(index);
            }
            let Some(token) = self.score.tokens.get(index) else {
                return;
            };
            match token.kind {
                TokenKind::OpenVariation => self.open_variation(),
                TokenKind::CloseVariation => self.close_variation(),
                TokenKind::Word if self.line.is_stopped => self.note_later_word(index),
                _ if self.line.is_stopped => {}
                TokenKind::Number { number, is_black } => {
                    self.check_number(index, number, is_black)
                }
                TokenKind::Move(written) => match written.resolve(&self.state().position) {
                    Ok(played) => self.play(index, written, played),
                    Err(_) => self.play_or_stop(index, Some(written)),
                },
                TokenKind::Word => self.play_or_stop(index, None),
                _ => {}
            }
            index += 1;
        }
    }

    /// Plays the mainline for as long as nothing needs a closer look, and gives the index of the token that does.
    #[inline(always)]
    fn play_plain_moves(&mut self, first: usize) -> usize {
        let (tokens, moves) = (&self.score.tokens[first..], &mut self.out.moves);
        first
            + PlainRun {
                tokens,
                number_offset: self.line.number_offset,
                path: self.path,
                moves,
            }
            .play()
    }

    #[inline(always)]
    fn state(&self) -> &State {
        &self.path[self.path.len() - 1]
    }

    #[inline(always)]
    fn play(&mut self, token: usize, written: WrittenMove, played: Move) {
        let before = *self.state();
        let after = before.play(played);
        if written.has_capture_mark && !before.position.is_capture(played) {
            self.warn(token, SlipKind::CaptureMark(played));
        }
        if !written.check_mark_holds(&after.position) {
            self.warn(token, SlipKind::CheckMark(played));
        }
        self.advance(
            Step {
                token,
                before,
                played: Some(played),
            },
            after,
        );
    }

    #[inline(always)]
    fn advance(&mut self, step: Step, after: State) {
        self.path.push(after);
        if self.enclosing.is_empty() {
            self.out.moves.extend(step.played);
        }
        if self.score.records_steps {
            self.out.steps.push(step);
        }
    }

    /// Deals with a word that names no legal move as it stands.
    #[cold]
    fn play_or_stop(&mut self, token: usize, mut written: Option<WrittenMove>) {
        let before = *self.state();
        if let Some(bishop_move) = self.as_bishop_move(token) {
            match bishop_move.resolve(&before.position) {
                Ok(played) => return self.play(token, bishop_move, played),
                // A pawn on the b-file cannot have been meant to go further than the next one.
                Err(_) if written.is_none_or(|pawn| pawn.to.file() > 2) => {
                    written = Some(bishop_move)
                }
                Err(_) => {}
            }
        }
        let why = match written {
            None => Unplayable::Unreadable,
            Some(_) if before.position.count_moves() == 0 => Unplayable::AfterEnd,
            Some(written) if written.shape == Shape::Null && self.enclosing.is_empty() => {
                Unplayable::Null
            }
            Some(written) if written.shape == Shape::Null && !before.position.is_check() => {
                return self.advance(
                    Step {
                        token,
                        before,
                        played: None,
                    },
                    before.pass(),
                );
            }
            Some(written) => {
                let problem = written
                    .resolve(&before.position)
                    .err()
                    .unwrap_or(Unresolved::Illegal);
                let is_reported = self.out.errors < MAX_SLIPS || self.enclosing.is_empty();
                Unplayable::Unresolved(
                    written,
                    problem,
                    History::of(if is_reported { self.path } else { &[] }, written),
                )
            }
        };
        if self.out.errors < MAX_SLIPS || self.enclosing.is_empty() {
            self.note(token, SlipKind::Unplayable(why));
        }
        self.out.errors += 1;
        self.line.is_stopped = true;
    }

    /// A small `b` is a bishop only in a game typed all in lower case.
    fn as_bishop_move(&mut self, token: usize) -> Option<WrittenMove> {
        let written = self
            .score
            .as_bishop_move(self.score.tokens[token].span, self.vocabulary)?;
        self.is_lower_case
            .get_or_init(|| self.score.is_lower_case())
            .then_some(written)
    }

    fn note_later_word(&mut self, token: usize) {
        if self.as_bishop_move(token).is_none() {
            self.out.later_words.push(token);
        }
    }

    /// One slip in the numbers is reported once, whether the later numbers follow it or come right again.
    fn check_number(&mut self, token: usize, number: u32, is_black: bool) {
        let state = *self.state();
        let is_right =
            |number| is_number_right(state.move_number, state.position.turn(), number, is_black);
        if is_right(number.wrapping_sub(self.line.number_offset)) {
            return;
        }
        let is_unknown = !self.score.start.has_move_number && self.path.len() == 1;
        if !is_unknown && !is_right(number) {
            self.warn(
                token,
                SlipKind::Number {
                    expected: state.move_number.wrapping_add(self.line.number_offset),
                },
            );
        }
        self.line.number_offset = number.wrapping_sub(state.move_number);
    }

    #[cold]
    fn warn(&mut self, token: usize, kind: SlipKind) {
        if self.out.slips.len() < MAX_SLIPS + self.out.errors.min(MAX_SLIPS) {
            self.note(token, kind);
        }
    }

    fn note(&mut self, token: usize, kind: SlipKind) {
        let (state, ply, is_in_variation) =
            (*self.state(), self.path.len(), !self.enclosing.is_empty());
        self.out.slips.push(Slip {
            kind,
            token,
            state,
            ply,
            is_in_variation,
        });
    }

    /// A variation replaces the move before it. Inside a line that has stopped, it cannot be played either.
    fn open_variation(&mut self) {
        let has_move = !self.line.is_stopped && self.path.len() > self.line.base;
        let taken_back = if has_move { self.path.pop() } else { None };
        self.enclosing.push(self.line);
        self.line = Line {
            base: self.path.len(),
            taken_back,
            ..self.line
        };
    }

    fn close_variation(&mut self) {
        if let Some(enclosing) = self.enclosing.pop() {
            self.path.truncate(self.line.base);
            self.path.extend(self.line.taken_back);
            self.line = enclosing;
        }
    }
}
