//! Everything about a game that is compared, apart from its players.

use super::annotations::Annotations;
use super::identity::{Identity, hash};
use crate::chess::{GameState, Move, MoveKind};
use crate::pgn::{Date, Game, Outcome, is_engine_game};
use crate::replay::Replay;

pub(crate) struct GameSummary {
    /// The mainline, as [`pack`] encodes moves. From the first unplayable word on, each is the hash of a word.
    pub(super) moves: Box<[u16]>,
    /// The starting position, or `None` for the standard one.
    start: Option<Box<GameState>>,
    pub(super) date: Option<Date>,
    pub(super) round: Option<u32>,
    pub(super) result: Outcome,
    pub(super) is_engine_game: bool,
    /// The number of tags whose value is known.
    known_tags: u16,
    pub(super) identity: Identity,
    annotations: Annotations,
}

impl GameSummary {
    pub(super) fn of(game: &Game<'_>, replay: &Replay, start: GameState) -> Self {
        let moves = packed_moves(game, replay);
        Self {
            start: (start != GameState::START).then(|| Box::new(start)),
            date: game.date(),
            round: game.round().number(),
            result: replay.result,
            is_engine_game: is_engine_game(game),
            known_tags: game.count_known_tags() as u16,
            identity: Identity::of(game, &moves),
            annotations: Annotations::of(game),
            moves,
        }
    }

    pub(super) fn start(&self) -> GameState {
        self.start.as_deref().copied().unwrap_or(GameState::START)
    }

    pub(super) fn has_same_start(&self, other: &Self) -> bool {
        let position = |summary: &Self| summary.start.as_ref().map(|start| start.key());
        position(self) == position(other) || self.start().key() == other.start().key()
    }

    pub(super) fn may_be_same_occasion(&self, other: &Self) -> bool {
        let dates = self.date.zip(other.date);
        let rounds = self.round.zip(other.round);
        dates.is_none_or(|(one, other)| one.may_equal(other))
            && rounds.is_none_or(|(one, other)| one == other)
    }

    /// Whether both games give at least the year and the round, and these agree.
    pub(super) fn is_same_occasion(&self, other: &Self) -> bool {
        let is_known = |summary: &Self| summary.date.is_some() && summary.round.is_some();
        is_known(self) && is_known(other) && self.may_be_same_occasion(other)
    }

    /// Whether nothing is lost with a duplicate of this game: no move, no annotation and no result.
    pub(super) fn covers(&self, duplicate: &Self) -> bool {
        let has_result = self.result != Outcome::Unknown || duplicate.result == Outcome::Unknown;
        has_result
            && self.moves.len() >= duplicate.moves.len()
            && self.annotations.includes(&duplicate.annotations)
    }

    /// Whether this game is kept rather than a later duplicate. Of two that cover each other, the one with more
    /// known tags is.
    pub(super) fn outranks(&self, later: &Self) -> bool {
        self.covers(later) && (self.known_tags >= later.known_tags || !later.covers(self))
    }
}

fn packed_moves(game: &Game<'_>, replay: &Replay) -> Box<[u16]> {
    let mut moves: Vec<u16> = replay.moves().iter().copied().map(pack).collect();
    if replay.is_complete {
        return moves.into();
    }
    // Two broken games may differ only after the break.
    for (_, word) in game.mainline_words().skip(moves.len()) {
        moves.push(hash(game.text.slice(word.span)) as u16);
    }
    // The last word of a truncated game may itself be incomplete.
    if game.marker().is_none() && moves.len() > replay.moves().len() {
        moves.pop();
    }
    moves.into()
}

fn pack(played: Move) -> u16 {
    let squares = played.from.index() << 6 | played.to.index();
    let new_piece = match played.kind {
        MoveKind::Promotion(role) => role as u16,
        MoveKind::Drop => played.role as u16,
        _ => 0,
    };
    (squares as u16) << 3 | new_piece
}

/// The reverse of [`pack`]. `None` for a word that was no legal move.
pub(super) fn unpack(state: &GameState, packed: u16) -> Option<Move> {
    let mut moves = state.legal_moves().into_iter();
    moves.find(|&played| pack(played) == packed)
}
