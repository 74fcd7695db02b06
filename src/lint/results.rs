//! What the rules about a game's result share.

use super::violation::Violation;
use crate::chess::{Bitboard, Color, GameState};
use crate::pgn::{Game, KnownTag, Outcome, Span};
use crate::replay::{Evidence, Reason, Replay};

/// Says that the recorded result should be `due`, because of `truth`.
pub(super) fn should_be(game: &Game<'_>, due: Outcome, truth: &str) -> Violation {
    let message = format!(
        "the result is {}, but {truth}, so it should be {due}",
        game.result()
    );
    Violation::new(result_span(game), message)
}

/// Where the result that counts is written.
pub(super) fn result_span(game: &Game<'_>) -> Span {
    match (game.marker(), game.tag(KnownTag::Result)) {
        (Some(marker), _) if marker.outcome == game.result() => marker.span,
        (_, Some(tag)) => tag.value,
        (_, None) => game.content(),
    }
}

/// A win on time, by resignation or by an illegal move, for a side that cannot mate.
pub(super) struct WinWithoutMate {
    winner: Color,
    pieces: Bitboard,
    last: GameState,
    reason: Reason,
    evidence: Evidence,
}

impl WinWithoutMate {
    pub(super) fn find(replay: &Replay) -> Option<Self> {
        if !replay.winner_cannot_mate {
            return None;
        }
        let winner = replay.result.winner()?;
        let last = replay.end()?;
        Some(Self {
            winner,
            pieces: last.board().side(winner),
            last,
            reason: replay.reason,
            evidence: replay.evidence,
        })
    }

    /// Whether a lone king won on time. Every server, and the Laws of every date, make that a draw.
    pub(super) fn is_beyond_dispute(&self) -> bool {
        self.reason == Reason::TimeForfeit && !self.pieces.has_several()
    }

    pub(super) fn violation(&self, game: &Game<'_>) -> Violation {
        let (how, article) = match (self.reason, self.evidence) {
            (Reason::TimeForfeit, _) => ("wins on time", "6.9"),
            (Reason::RulesInfraction, _) => ("wins by an illegal move", "7.5.5"),
            (_, Evidence::Stated) => ("wins by resignation", "5.1.2"),
            _ => ("presumably wins by resignation or on time", "5.1.2"),
        };
        let lack = if self.pieces.has_several() {
            "though no series of legal moves lets that side mate"
        } else {
            "with a lone king"
        };
        let truth = format!("{} {how} {lack} (article {article})", self.winner);
        should_be(game, Outcome::Draw, &truth).with_board(self.last, self.pieces)
    }
}
