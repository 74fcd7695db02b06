//! Why a move of a variant is illegal, as far as that can be told without its rules.

use super::moves::WrittenVariantMove;
use super::rules::Rules;
use super::state::VariantState;
use crate::chess::{Bitboard, Role, Square};
use crate::notation::{Shape, WrittenMove};

impl VariantState {
    /// For a word that fits no legal move, though some move is legal.
    pub(crate) fn why_illegal(&self, written: WrittenVariantMove) -> String {
        match written {
            WrittenVariantMove::Drop { role, to, .. } => self.why_no_drop(role, to),
            WrittenVariantMove::OnBoard(written) => self.why_no_move(written),
        }
    }

    fn why_no_drop(&self, role: Role, to: Square) -> String {
        match self.in_pocket(role) {
            None => "only crazyhouse has drops".to_owned(),
            Some(0) => format!("{} has no {role} in hand", self.turn()),
            Some(_) if self.board().occupied().contains(to) => format!("{to} is not empty"),
            Some(_) if role == Role::Pawn && Bitboard::BACK_RANKS.contains(to) => {
                "a pawn cannot be dropped on the first or the last rank".to_owned()
            }
            Some(_) => format!("{} stays in check", self.turn()),
        }
    }

    fn why_no_move(&self, written: WrittenMove) -> String {
        let us = self.turn();
        let legal = self.legal_moves();
        if self.rules == Rules::Antichess && legal.iter().all(|played| played.captured().is_some())
        {
            return format!("{us} can capture, and so must make one of those captures");
        }

        let with_queen = WrittenMove {
            promotion: Some(Role::Queen),
            ..written
        };
        let lacks_promotion = written.promotion.is_none()
            && !self
                .fitting_moves(WrittenVariantMove::OnBoard(with_queen))
                .is_empty();
        let reason = match written.shape {
            _ if lacks_promotion => return "it does not say what the pawn becomes".to_owned(),
            Shape::Null => return "no side may pass".to_owned(),
            Shape::Castling(wing) => format!("{us} cannot castle {wing}"),
            Shape::Piece => format!("{us} cannot move a {} to {}", written.role, written.to),
            Shape::Squares | Shape::Files => format!("{us} has no such move"),
        };
        if self.checkers().any() {
            return format!("{reason}, and is in check");
        }
        reason
    }
}
