//! Whether a side can still mate by any series of legal moves (articles 5.2.2 and 6.9).

use super::may_be_dead::{SearchDepth, may_be_dead};
use super::{Bitboard, Board, ByColor, Color, Position, Role, solver};

/// Answers "can this side still mate?" for one position, working out each answer once and only when asked.
pub(crate) struct MateSearch {
    position: Position,
    depth: SearchDepth,
    /// The cached result of [`may_be_dead`], or `None` until it is needed.
    may_be_dead: Option<bool>,
    /// The cached answer for each side. The outer `None` means that it has not been asked for.
    answers: ByColor<Option<Option<bool>>>,
}

impl MateSearch {
    pub(crate) fn new(position: Position, depth: SearchDepth) -> Self {
        Self {
            position,
            depth,
            may_be_dead: None,
            answers: ByColor::default(),
        }
    }

    /// Whether `color` can still mate, or `None` if the search ended without proof. The other answers are certain.
    pub(crate) fn can_mate(&mut self, color: Color) -> Option<bool> {
        if let Some(answer) = self.answers[color] {
            return answer;
        }

        let answer = self.search(color);
        self.answers[color] = Some(answer);
        answer
    }

    fn search(&mut self, color: Color) -> Option<bool> {
        let position = &self.position;
        if is_insufficient_for(position.board(), color) {
            return Some(false);
        }

        let is_worth_solving = || may_be_dead(position);
        match self.depth {
            SearchDepth::Quick if !*self.may_be_dead.get_or_insert_with(is_worth_solving) => None,
            SearchDepth::Full if !position.has_moves() => {
                let has_mated = position.is_check() && position.turn() != color;
                Some(has_mated)
            }
            depth => solver::can_mate(position, color, depth),
        }
    }
}

/// Whether neither side has mating material: bare kings, one knight, or only bishops on squares of one colour.
pub(crate) fn is_insufficient_material(board: &Board) -> bool {
    is_insufficient_for(board, Color::White) && is_insufficient_for(board, Color::Black)
}

/// Whether no mate by this side can be built from the pieces on the board.
pub(super) fn is_insufficient_for(board: &Board, color: Color) -> bool {
    let kings = board.role(Role::King);
    let ours = board.side(color) & !kings;
    let theirs = board.side(!color) & !kings;
    if ours.is_empty() {
        return true;
    }

    let bishops = board.role(Role::Bishop);
    let has_only_bishops = (ours & !bishops).is_empty();
    if has_only_bishops {
        // Bishops need a knight, a pawn or a bishop of the other colour to block the king's flight.
        let on_both_colors =
            (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
        let knights_and_pawns = theirs & !bishops & !board.straight_sliders();
        return !on_both_colors && knights_and_pawns.is_empty();
    }

    // A queen that hems in her king can always take the knight that checks it.
    let has_lone_knight = !ours.has_several() && (ours & board.role(Role::Knight)).any();
    has_lone_knight && (theirs & !board.role(Role::Queen)).is_empty()
}
