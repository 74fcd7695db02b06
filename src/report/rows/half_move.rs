//! One move of a mainline, with the comments that follow it.

use crate::chess::{Move, State};
use crate::notation::{Language, Notation, Speller, UciCastling};
use crate::pgn::commands::{self, Evaluation};
use crate::pgn::{Game, Token};
use crate::replay::Variant;
use crate::report::record::GameRecord;

pub(super) struct HalfMove<'a> {
    /// From 1.
    pub(super) ply: usize,
    pub(super) before: &'a State,
    pub(super) played: Move,
    pub(super) after: &'a State,
    speller: Speller,
    game: &'a Game<'a>,
    /// The mainline's tokens from this move to the next.
    annotations: &'a [&'a Token],
}

impl HalfMove<'_> {
    /// Shows each move of the game's mainline that could be played.
    pub(super) fn for_each(
        record: &GameRecord<'_>,
        language: Language,
        mut show: impl FnMut(&HalfMove<'_>),
    ) {
        let GameRecord { game, replay, .. } = *record;
        let Some(start) = replay.start() else { return };
        let castling = UciCastling::choose(&start.position, replay.variant == Variant::Chess960);
        let speller = Speller { language, castling };

        let tokens: Vec<&Token> = game.mainline().map(|(_, token)| token).collect();
        let after_each_move = tokens.split(|token| token.kind.is_move_or_word()).skip(1);
        for (index, ((before, played, after), annotations)) in
            replay.mainline().zip(after_each_move).enumerate()
        {
            show(&HalfMove {
                ply: index + 1,
                before,
                played,
                after,
                speller,
                game,
                annotations,
            });
        }
    }

    pub(super) fn spell(&self, notation: Notation) -> String {
        self.speller
            .spell(notation, &self.before.position, self.played)
    }

    /// Seconds left.
    pub(super) fn clock(&self) -> Option<f64> {
        self.find_in_comments(commands::clock)
    }

    pub(super) fn evaluation(&self) -> Option<Evaluation> {
        self.find_in_comments(commands::evaluation)
    }

    fn find_in_comments<T>(&self, read: fn(&str) -> Option<T>) -> Option<T> {
        self.annotations
            .iter()
            .find_map(|token| read(&self.game.comment(token)?))
    }
}
