//! Whether a side can still mate by any series of legal moves (articles 5.2.2 and 6.9).

use super::may_be_dead::may_be_dead;
use super::{ByColor, Color, Position, SearchDepth, material, solver};

/// Answers "can this side still mate?" for one position, working out each answer once and only when asked.
pub(crate) struct MateSearch {
    position: Position,
    depth: SearchDepth,
    /// `None` until it is needed.
    may_be_dead: Option<bool>,
    /// The outer `None` stands for a question that has not been asked.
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

    /// `None` means that the search ended without proof. The other answers are certain.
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
        if material::is_insufficient_for(position.board(), color) {
            return Some(false);
        }

        match self.depth {
            SearchDepth::Quick => {
                let is_worth_solving = *self
                    .may_be_dead
                    .get_or_insert_with(|| may_be_dead(position));
                if !is_worth_solving {
                    return None;
                }
            }
            SearchDepth::Full => {
                if position.count_moves() == 0 {
                    let has_mated = position.is_check() && position.turn() != color;
                    return Some(has_mated);
                }
            }
        }
        solver::can_mate(position, color, self.depth)
    }
}
