//! The public types for a move of a tree, with what its comments say.

use std::time::Duration;

use super::moves::{Color, Move};
use super::position::Position;
use crate::edit::MovePlace;
use crate::{analysis, chess};

/// A move of a [`GameTree`](crate::GameTree), with its comments and variations.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnnotatedMove {
    /// What names the move to the methods that change its tree.
    pub id: MoveId,
    /// The position in which it is played.
    pub before: Position,
    /// The side that moves.
    pub color: Color,
    /// The move, or `None` for a null move.
    pub played: Option<Move>,
    /// The glyphs, as numbers: `!` is 1, `?` is 2, and so on.
    pub nags: Vec<u8>,
    /// The comments after the move, as they are written, commands such as `[%clk]` included.
    pub comments: Vec<String>,
    /// The comments before the move. Only the first move of a line has any.
    pub comments_before: Vec<String>,
    /// The time that the mover has left.
    pub clock: Option<Duration>,
    /// The time that the move took: as stated, or the drop in the mover's clock plus the increment.
    pub time_spent: Option<Duration>,
    /// An engine's score after the move.
    pub score: Option<Score>,
    /// How bad the move is, by the `%eval` before it and after it.
    pub judgement: Option<Judgement>,
    /// The lines that could be played instead of this move.
    pub variations: Vec<Vec<AnnotatedMove>>,
}

/// Names a move within its [`GameTree`](crate::GameTree). It stays right while the tree is changed, unless the move
/// is stripped with its variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveId(pub(super) MovePlace);

/// An engine's score, from White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// White's lead, in hundredths of a pawn.
    Centipawns(i32),
    /// Mate in this many moves, negative if Black mates. It is 0 after the mating move, whose side has won.
    Mate(i32),
}

impl Score {
    pub(super) fn of(inner: chess::Score) -> Self {
        match inner.moves_to_mate() {
            Some(moves) => Self::Mate(moves),
            None => Self::Centipawns(inner.centipawns().unwrap_or_default()),
        }
    }
}

/// How much of the chance to win a move has lost, by the thresholds of Lichess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Judgement {
    /// At least 5 points of 100.
    Inaccuracy,
    /// At least 10.
    Mistake,
    /// At least 15.
    Blunder,
}

impl Judgement {
    pub(super) fn of(inner: analysis::Judgement) -> Self {
        match inner {
            analysis::Judgement::Inaccuracy => Self::Inaccuracy,
            analysis::Judgement::Mistake => Self::Mistake,
            analysis::Judgement::Blunder => Self::Blunder,
        }
    }
}
