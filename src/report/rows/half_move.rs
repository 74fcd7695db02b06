//! One move of a game, with the comments that follow it.

use crate::chess::{Move, State};
use crate::notation::{Language, Notation, Speller, UciCastling};
use crate::pgn::{Annotation, Evaluation, Game};
use crate::replay::{Lines, Variant};
use crate::report::record::GameRecord;

pub(super) struct HalfMove<'a> {
    /// From 1.
    pub(super) ply: usize,
    pub(super) before: &'a State,
    pub(super) played: Move,
    pub(super) after: &'a State,
    pub(super) is_mainline: bool,
    speller: Speller,
    game: &'a Game<'a>,
    token: usize,
}

impl HalfMove<'_> {
    /// Shows each move that could be played, in the order of the text. A null move has no row.
    pub(super) fn for_each(
        record: &GameRecord<'_>,
        lines: Lines,
        language: Language,
        mut show: impl FnMut(&HalfMove<'_>),
    ) {
        let GameRecord { game, replay, .. } = *record;
        let Some(start) = replay.start() else { return };
        let castling = UciCastling::choose(&start.position, replay.variant == Variant::Chess960);
        let speller = Speller { language, castling };

        for step in replay.steps(game) {
            let is_wanted = step.is_mainline || lines == Lines::All;
            let Some(played) = step.ply.played.filter(|_| is_wanted) else {
                continue;
            };
            show(&HalfMove {
                ply: step.number,
                before: &step.ply.before,
                played,
                after: &step.ply.after(),
                is_mainline: step.is_mainline,
                speller,
                game,
                token: step.token,
            });
        }
    }

    pub(super) fn spell(&self, notation: Notation) -> String {
        self.speller
            .spell(notation, &self.before.position, self.played)
    }

    pub(super) fn clock(&self) -> Option<f64> {
        self.annotation().clock
    }

    pub(super) fn evaluation(&self) -> Option<Evaluation> {
        self.annotation().evaluation
    }

    fn annotation(&self) -> Annotation {
        Annotation::of_move(self.game, self.token, self.before.position.turn())
    }
}
