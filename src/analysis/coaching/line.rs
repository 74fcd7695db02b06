//! A line of play as the side that moves first in it, the attacker, sees it.

use super::placed_piece::PlacedPiece;
use crate::chess::{Board, Color, Move, MoveKind, Ply, Position, Square};

#[derive(Clone)]
pub(super) struct Line {
    /// The position before each move, and the one after the last.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Line {
    /// The line up to any null move. `None` if it has no move, or is of a variant.
    pub(super) fn new<'a>(plies: impl IntoIterator<Item = &'a Ply>) -> Option<Self> {
        let mut plies = plies.into_iter().peekable();
        let mut position = plies.peek()?.before.as_chess()?.position;
        let moves: Vec<Move> = plies.map_while(|ply| ply.played).collect();
        let mut positions = Vec::with_capacity(moves.len() + 1);
        positions.push(position);
        for &played in &moves {
            position = position.play(played);
            positions.push(position);
        }
        (!moves.is_empty()).then_some(Self { positions, moves })
    }

    pub(super) fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub(super) fn get(&self, index: usize) -> Option<LineMove<'_>> {
        (index < self.moves.len()).then_some(LineMove { line: self, index })
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = LineMove<'_>> {
        (0..self.moves.len()).map(|index| LineMove { line: self, index })
    }

    pub(super) fn attacking_moves(&self) -> impl Iterator<Item = LineMove<'_>> {
        self.moves().step_by(2)
    }
}

/// One move of a line, from which the moves around it can be reached.
#[derive(Clone, Copy)]
pub(super) struct LineMove<'a> {
    pub(super) line: &'a Line,
    pub(super) index: usize,
}

impl<'a> LineMove<'a> {
    pub(super) fn played(self) -> Move {
        self.line.moves[self.index]
    }

    pub(super) fn before(self) -> &'a Position {
        &self.line.positions[self.index]
    }

    pub(super) fn after(self) -> &'a Position {
        &self.line.positions[self.index + 1]
    }

    pub(super) fn board_before(self) -> &'a Board {
        self.before().board()
    }

    pub(super) fn board_after(self) -> &'a Board {
        self.after().board()
    }

    pub(super) fn mover(self) -> Color {
        self.before().turn()
    }

    pub(super) fn from(self) -> Square {
        self.played().from
    }

    pub(super) fn to(self) -> Square {
        self.played().destination()
    }

    /// The piece that moves, as it stands after the move.
    pub(super) fn piece(self) -> PlacedPiece {
        PlacedPiece::on(self.board_after(), self.to())
    }

    /// The piece that the move captures, where it stood.
    pub(super) fn victim(self) -> Option<PlacedPiece> {
        let played = self.played();
        let square = match played.kind {
            MoveKind::EnPassant => Square::new(played.to.file(), played.from.rank()),
            _ => played.to,
        };
        let is_capture = self.before().is_capture(played);
        is_capture.then(|| PlacedPiece::on(self.board_before(), square))
    }

    pub(super) fn gives_check(self) -> bool {
        self.after().is_check()
    }

    pub(super) fn gives_mate(self) -> bool {
        self.next().is_none() && self.gives_check() && !self.after().has_moves()
    }

    pub(super) fn next(self) -> Option<Self> {
        self.line.get(self.index + 1)
    }

    /// This move, and all that follow it.
    pub(super) fn and_later(self) -> impl Iterator<Item = Self> {
        self.line.moves().skip(self.index)
    }

    /// The other side's reply, and the same side's move after that.
    pub(super) fn reply_and_follow_up(self) -> Option<(Self, Self)> {
        let reply = self.next()?;
        Some((reply, reply.next()?))
    }

    /// Whether the line goes on to capture the piece that stands on a square after this move, wherever it goes.
    pub(super) fn leads_to_capture_of(self, mut square: Square) -> bool {
        for later in self.and_later().skip(1) {
            if later.victim().is_some_and(|victim| victim.square == square) {
                return true;
            }
            if later.from() == square {
                square = later.to();
            }
        }
        false
    }
}
