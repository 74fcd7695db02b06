//! Why a move of a variant is illegal.

use super::name::Variant;
use super::state::VariantState;
use crate::chess::notation::{MoveForm, WrittenMove};
use crate::chess::{Bitboard, Move, Role, Square};

impl VariantState {
    /// Explains a written move that fits no legal one, in a position that has legal moves.
    pub(crate) fn why_illegal(&self, written: WrittenMove) -> String {
        let position = &self.state.position;
        let us = position.turn();
        let is_capture = |&played: &Move| position.is_capture(played);
        let reason = match written.form {
            MoveForm::Drop => return self.why_no_drop(written.role, written.to),
            _ if self.fields.variant == Variant::Antichess
                && self.legal_moves().iter().all(is_capture) =>
            {
                return format!("{us} can capture, and so must make one of those captures");
            }
            MoveForm::Null => format!("{us} cannot pass"),
            MoveForm::Castling(wing) => format!("{us} cannot castle {wing}"),
            MoveForm::Piece => format!("{us} cannot move a {} to {}", written.role, written.to),
            MoveForm::Squares | MoveForm::Files => format!("{us} has no such move"),
        };
        if self.checkers().any() {
            return format!("{reason}, and is in check");
        }
        reason
    }

    fn why_no_drop(&self, role: Role, to: Square) -> String {
        let position = &self.state.position;
        if !self.fields.variant.has_drops() {
            "only crazyhouse has drops".to_owned()
        } else if self.in_pocket(role) == 0 {
            format!("{} has no {role} in hand", position.turn())
        } else if position.board().occupied().contains(to) {
            format!("{to} is not empty")
        } else if role == Role::Pawn && Bitboard::BACK_RANKS.contains(to) {
            "a pawn cannot be dropped on the first or the last rank".to_owned()
        } else {
            format!("{} stays in check", position.turn())
        }
    }
}
