//! Plays the tokens of a game of a variant, variations and all, and notes what goes wrong.

use super::language::Letters;
use super::numbering::Numbering;
use super::player::MAX_ERRORS;
use crate::notation::Language;
use crate::pgn::{Game, Token, TokenKind};
use crate::variant::{
    Fault, VariantError, VariantGame, VariantPly, VariantState, WrittenVariantMove,
};

/// The line of play that the next token belongs to.
#[derive(Clone, Copy, Default)]
struct Line {
    /// The index of the ply that led here.
    last: Option<usize>,
    has_own_move: bool,
    is_stopped: bool,
    numbering: Numbering,
}

struct Player<'a> {
    text: &'a Game<'a>,
    language: Language,
    has_move_number: bool,
    game: VariantGame,
    line: Line,
    enclosing_lines: Vec<Line>,
}

/// In the letters that were asked for, or in English if the game gets further so. No other language is tried.
pub(super) fn play_variant(
    text: &Game<'_>,
    start: &VariantState,
    has_move_number: bool,
    letters: Letters,
) -> VariantGame {
    let play_in = |language| {
        let player = Player {
            text,
            language,
            has_move_number,
            game: VariantGame {
                start: start.clone(),
                plies: Vec::new(),
                errors: Vec::new(),
            },
            line: Line::default(),
            enclosing_lines: Vec::new(),
        };
        player.play()
    };

    let named = play_in(letters.named());
    if letters.named() == Language::English || named.errors.is_empty() {
        return named;
    }
    let english = play_in(Language::English);
    if english.plies.len() > named.plies.len() {
        english
    } else {
        named
    }
}

impl Player<'_> {
    fn play(mut self) -> VariantGame {
        for (index, token) in self.text.tokens.iter().enumerate() {
            match token.kind {
                TokenKind::OpenVariation => self.open_variation(),
                TokenKind::CloseVariation => {
                    self.line = self.enclosing_lines.pop().unwrap_or(self.line);
                }
                _ if self.line.is_stopped => {}
                TokenKind::Number { number, is_black } => {
                    self.check_number(index, number, is_black);
                }
                TokenKind::Move(_) | TokenKind::Word => self.play_word(index, token),
                _ => {}
            }
        }
        self.game
    }

    fn state(&self) -> &VariantState {
        self.game.state_after(self.line.last)
    }

    /// The number of the next half-move along the line.
    fn next_ply(&self) -> usize {
        self.line
            .last
            .map_or(1, |last| self.game.plies[last].number + 1)
    }

    /// The lexer has read the moves of chess in English. A drop is a mere word to it.
    fn read(&self, token: &Token) -> Option<WrittenVariantMove> {
        match token.kind {
            TokenKind::Move(written) if self.language == Language::English => {
                Some(WrittenVariantMove::OnBoard(written))
            }
            _ => WrittenVariantMove::read(&self.text.text.decode(token.span), self.language),
        }
    }

    fn play_word(&mut self, index: usize, token: &Token) {
        let written = self.read(token);
        let played = match self.state().resolve(written) {
            Ok(played) => played,
            Err(fault) => {
                self.line.is_stopped = true;
                return self.note(index, fault);
            }
        };

        let after = self.state().play(played);
        if written.is_some_and(WrittenVariantMove::has_capture_mark) && played.captured().is_none()
        {
            self.note(index, Fault::FalseCaptureMark(played));
        }
        let check_mark = written.and_then(WrittenVariantMove::check_mark);
        if check_mark.is_some_and(|mark| !after.bears_out(mark)) {
            self.note(index, Fault::FalseCheckMark(played));
        }

        self.game.plies.push(VariantPly {
            played,
            after,
            number: self.next_ply(),
            previous: self.line.last,
            is_mainline: self.enclosing_lines.is_empty(),
            token: index,
        });
        self.line.last = Some(self.game.plies.len() - 1);
        self.line.has_own_move = true;
    }

    fn check_number(&mut self, index: usize, number: u32, is_black: bool) {
        let due = self.state().move_number();
        let is_first_known = !self.has_move_number && self.line.last.is_none();
        if let Some(expected) = self.line.numbering.check(due, number, is_black)
            && !is_first_known
        {
            self.note(index, Fault::WrongNumber { expected });
        }
    }

    fn note(&mut self, token: usize, fault: Fault) {
        let is_in_variation = !self.enclosing_lines.is_empty();
        // A stopped line must be known however many marks were false.
        let stops = self
            .game
            .errors
            .iter()
            .filter(|error| error.fault.stops_line());
        let is_due = if fault.stops_line() {
            !is_in_variation || stops.count() < MAX_ERRORS
        } else {
            self.game.errors.len() < MAX_ERRORS
        };
        if is_due {
            self.game.errors.push(VariantError {
                fault,
                token,
                state: self.state().clone(),
                ply: self.next_ply(),
                is_in_variation,
            });
        }
    }

    /// A variation replaces the move before it.
    fn open_variation(&mut self) {
        self.enclosing_lines.push(self.line);
        if self.line.has_own_move {
            self.line.last = self
                .line
                .last
                .and_then(|replaced| self.game.plies[replaced].previous);
        }
        self.line.has_own_move = false;
    }
}
