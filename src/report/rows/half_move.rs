//! One move of a game, with the comments that follow it.

use std::cell::{Cell, OnceCell};

use super::references::References;
use crate::analysis::{Change, change_by_move};
use crate::chess::notation::{Language, MoveText, Notation, Speller};
use crate::chess::play::GameState;
use crate::chess::{Color, Move};
use crate::pgn::{Annotation, Game, Increments, TokenKind, commands};
use crate::query::record::GameRecord;
use crate::replay::{Lines, Replay, Step};

/// The commands that the column of comments leaves out: those that have columns of their own, and the mark of `analyse`.
const HIDDEN_COMMANDS: &[&str] = &["clk", "emt", "timestamp", "eval", commands::OWNERSHIP];

/// What the half-moves of one game share.
pub(super) struct PlayedLines<'a> {
    game: &'a Game<'a>,
    replay: &'a Replay,
    references: &'a References,
    /// Each move of every line, with the state after it. `None` if only the mainline is wanted, which is quicker.
    steps: Option<Vec<(Step, GameState)>>,
    speller: Speller,
    has_comments: bool,
    increments: OnceCell<Increments>,
}

pub(super) struct HalfMove<'a> {
    /// The number of the half-move, from 1.
    pub(super) ply: usize,
    pub(super) before: &'a GameState,
    pub(super) played: Move,
    pub(super) after: &'a GameState,
    pub(super) is_mainline: bool,
    all: &'a PlayedLines<'a>,
    /// The index of the move's token in the game.
    token: usize,
    /// The index of the token of the move before it on its line.
    previous_token: Option<usize>,
    /// The index of the token of the same player's previous move.
    earlier_token: Option<usize>,
    annotation: OnceCell<Annotation>,
    /// Whether the move gives check. It is cached, since two columns need it.
    gives_check: Cell<Option<bool>>,
}

impl<'a> PlayedLines<'a> {
    pub(super) fn of(
        record: &GameRecord<'a>,
        lines: Lines,
        language: Language,
        references: &'a References,
    ) -> Self {
        let GameRecord { game, replay, .. } = *record;
        let castling = replay.uci_castling();
        let with_after = |step: Step| (step, step.ply.after());
        let all_steps = || replay.steps(game).into_iter().map(with_after).collect();
        Self {
            game,
            replay,
            references,
            steps: (lines == Lines::All).then(all_steps),
            speller: Speller { language, castling },
            has_comments: game.tokens.iter().any(|token| token.kind.is_comment()),
            increments: OnceCell::new(),
        }
    }

    /// Each move that could be played, in the order of the text. A null move has no row.
    pub(super) fn half_moves(&self) -> Vec<HalfMove<'_>> {
        match &self.steps {
            Some(steps) => self.in_all_lines(steps),
            None => self.in_mainline(),
        }
    }

    fn in_mainline(&self) -> Vec<HalfMove<'_>> {
        let mut half_moves = Vec::with_capacity(self.replay.moves().len());
        let moves = self.replay.mainline().zip(self.game.mainline_words());
        let mut last_tokens = [None; 2];
        for (index, ((before, played, after), (token, _))) in moves.enumerate() {
            let earlier_token = last_tokens[index % 2].replace(token);
            if played == Move::NULL {
                continue;
            }
            half_moves.push(HalfMove {
                ply: index + 1,
                before,
                played,
                after,
                is_mainline: true,
                all: self,
                token,
                previous_token: last_tokens[(index + 1) % 2],
                earlier_token,
                annotation: OnceCell::new(),
                gives_check: Cell::new(None),
            });
        }
        half_moves
    }

    fn in_all_lines<'s>(&'s self, steps: &'s [(Step, GameState)]) -> Vec<HalfMove<'s>> {
        let mut half_moves = Vec::with_capacity(steps.len());
        for (step, after) in steps {
            let Some(played) = step.ply.played else {
                continue;
            };
            let earlier = step.previous.and_then(|reply| steps[reply].0.previous);
            half_moves.push(HalfMove {
                ply: step.number,
                before: &step.ply.before,
                played,
                after,
                is_mainline: step.is_mainline,
                all: self,
                token: step.token,
                previous_token: step.previous.map(|previous| steps[previous].0.token),
                earlier_token: earlier.map(|earlier| steps[earlier].0.token),
                annotation: OnceCell::new(),
                gives_check: Cell::new(None),
            });
        }
        half_moves
    }
}

impl HalfMove<'_> {
    #[inline]
    pub(super) fn mover(&self) -> Color {
        self.before.turn()
    }

    /// Writes the move in a notation. Inlined, so that each column gets only the code of its own notation.
    #[inline(always)]
    pub(super) fn spell(&self, notation: Notation) -> MoveText {
        self.before.spell_knowing_check(
            self.played,
            notation,
            self.all.speller,
            #[inline(always)]
            || self.gives_check(),
        )
    }

    #[inline(always)]
    pub(super) fn gives_check(&self) -> bool {
        let is_check = match self.gives_check.get() {
            Some(known) => known,
            None => self.after.is_check(),
        };
        self.gives_check.set(Some(is_check));
        is_check
    }

    #[inline]
    pub(super) fn annotation(&self) -> &Annotation {
        if !self.all.has_comments {
            return &Annotation::NONE;
        }
        self.annotation
            .get_or_init(|| Annotation::of_move(self.all.game, self.token, self.mover()))
    }

    /// The seconds spent on the move.
    pub(super) fn time_spent(&self) -> Option<f64> {
        let game = self.all.game;
        let clock_before = self
            .earlier_token
            .and_then(|token| Annotation::of_move(game, token, self.mover()).clock);
        let increments = self.all.increments.get_or_init(|| game.increments());
        let increment = increments.at(self.before.move_number());
        self.annotation().time_spent(clock_before, increment)
    }

    pub(super) fn nags(&self) -> impl Iterator<Item = u8> {
        let tokens = self.all.game.tokens_about_move(self.token);
        tokens.filter_map(|token| match token.kind {
            TokenKind::Nag(nag) => Some(nag),
            _ => None,
        })
    }

    pub(super) fn comment(&self) -> Option<String> {
        let game = self.all.game;
        let mut line = String::new();
        let mut rest = String::new();
        for token in game.tokens_about_move(self.token) {
            let Some(comment) = game.comment(token) else {
                continue;
            };
            let had_commands = commands::remove(&comment, HIDDEN_COMMANDS, &mut rest);
            add_words(&mut line, if had_commands { &rest } else { &comment });
        }
        (!line.is_empty()).then_some(line)
    }

    /// What the move did to the evaluation, if the comments show that.
    pub(super) fn change(&self) -> Option<Change> {
        self.annotation().analysis()?;
        change_by_move(
            self.all.game,
            self.all.replay,
            self.previous_token,
            self.token,
            self.mover(),
        )
    }

    pub(super) fn references(&self) -> &References {
        self.all.references
    }
}

fn add_words(line: &mut String, text: &str) {
    for word in text.split_ascii_whitespace() {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(word);
    }
}
