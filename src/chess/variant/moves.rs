//! Reads and writes the moves of a variant, by looking through its legal moves.

use super::state::VariantState;
use crate::chess::notation::{
    CheckMark, MoveForm, MoveText, Notation, Speller, Unresolved, WrittenMove,
};
use crate::chess::{Bitboard, Move, MoveKind, Role, Wing};

impl VariantState {
    /// The one legal move that a written move names.
    #[inline(never)]
    pub(crate) fn resolve(&self, written: WrittenMove) -> Result<Move, Unresolved> {
        let written = self.with_castling_named(written);
        let mut moves = self.legal_moves();
        moves.retain(|played| fits(written, *played));
        let Some(first) = moves.first() else {
            return Err(Unresolved::Illegal);
        };
        let has_other_squares = |other: &Move| (other.from, other.to) != (first.from, first.to);
        if moves.iter().any(has_other_squares) {
            return Err(Unresolved::Ambiguous);
        }
        let promotes_as_written = |played: &&Move| played.promotion() == written.promotion;
        match moves.iter().find(promotes_as_written) {
            Some(&played) => Ok(played),
            None if written.promotion.is_none() => Err(Unresolved::MissingPromotion),
            None => Err(Unresolved::Illegal),
        }
    }

    /// Reads a king's move such as `e1g1` as castling wherever chess does, if the side may castle at all.
    fn with_castling_named(&self, mut written: WrittenMove) -> WrittenMove {
        let position = &self.state.position;
        let has_right = |wing| position.castling_right(position.turn(), wing).is_some();
        let may_castle = Wing::ALL.into_iter().any(has_right);
        if may_castle && let Some(wing) = written.castling_wing(position) {
            written.form = MoveForm::Castling(wing);
        }
        written
    }

    /// The legal moves that fit a written move, without their promotions.
    pub(crate) fn fitting_moves(&self, written: WrittenMove) -> Vec<Move> {
        let mut moves = Vec::new();
        for mut played in self.legal_moves() {
            if played.promotion().is_some() {
                played.kind = MoveKind::Normal;
            }
            if fits(written, played) && !moves.contains(&played) {
                moves.push(played);
            }
        }
        moves
    }

    /// Writes a legal move. One that wins gets `#`, as on Lichess.
    #[inline(never)]
    pub(crate) fn spell(&self, played: Move, notation: Notation, speller: Speller) -> MoveText {
        speller.text(
            notation,
            &self.state.position,
            played,
            || self.rivals(played),
            || self.play(played).check_mark(),
        )
    }

    /// The other pieces of the same kind that could go to the same square. A pawn's file is written anyway.
    fn rivals(&self, played: Move) -> Bitboard {
        if played.role == Role::Pawn {
            return Bitboard::EMPTY;
        }
        let is_rival = |other: &Move| {
            other.from != played.from
                && Move {
                    from: played.from,
                    ..*other
                } == played
        };
        self.legal_moves()
            .into_iter()
            .filter(is_rival)
            .map(|other| other.from)
            .collect()
    }

    /// The check or mate mark of the move that led to this position.
    fn check_mark(&self) -> Option<CheckMark> {
        if self.winner().is_some() {
            return Some(CheckMark::Mate);
        }
        self.checkers().any().then_some(CheckMark::Check)
    }
}

/// Whether the piece and the squares agree. Marks and the promotion do not count.
fn fits(written: WrittenMove, played: Move) -> bool {
    let has_origin = played
        .origin()
        .is_some_and(|from| written.origin.squares().contains(from));
    let is_same_piece = written.role == played.role && played.kind != MoveKind::Castling;
    match written.form {
        MoveForm::Piece => has_origin && is_same_piece && written.to == played.to,
        MoveForm::Squares => {
            has_origin && played.kind != MoveKind::Castling && written.to == played.to
        }
        MoveForm::Files => has_origin && is_same_piece && written.to.file() == played.to.file(),
        MoveForm::Castling(wing) => played.castling_wing() == Some(wing),
        MoveForm::Drop => played.kind == MoveKind::Drop && is_same_piece && written.to == played.to,
        MoveForm::Null => false,
    }
}
