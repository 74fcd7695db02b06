//! The earlier event that decides whether a castling or an en passant capture is legal.

use crate::chess::{GameState, Position, Role, Square, State, Wing, WrittenMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum History {
    Unknown,
    KingMoved { move_number: u32 },
    RookMoved { rook: Square, move_number: u32 },
    RookCaptured { rook: Square, move_number: u32 },
    PawnJustPassed,
    PawnPassed { move_number: u32 },
    PawnCameOtherwise,
}

impl History {
    /// Looks back along the line that leads to the move.
    pub(super) fn of(line: &[GameState], written: WrittenMove) -> Self {
        // Only chess has a diagnosis that uses this.
        let line: Vec<&State> = line.iter().filter_map(GameState::as_chess).collect();
        let Some(last) = line.last() else {
            return Self::Unknown;
        };
        let position = &last.position;
        if let Some(wing) = written.castling_wing(position) {
            Self::of_castling(&line, position, wing)
        } else if written.to.rank() == position.turn().rank(5) {
            Self::of_en_passant(&line, position, written.to)
        } else {
            Self::Unknown
        }
    }

    /// Finds the move that ended the right to castle.
    fn of_castling(line: &[&State], position: &Position, wing: Wing) -> Self {
        let us = position.turn();
        for [before, after] in line.array_windows().rev() {
            let Some(castling) = before.position.castling_right(us, wing) else {
                continue;
            };
            let rook = castling.rook;
            let move_number = before.move_number;
            if before.position.turn() != us {
                return Self::RookCaptured { rook, move_number };
            }

            // In Chess960 a king can castle without leaving its square, which also ends this right.
            let board = after.position.board();
            if board.king(us) != castling.king || board.occupied().contains(rook) {
                return Self::KingMoved { move_number };
            }
            return Self::RookMoved { rook, move_number };
        }
        Self::Unknown
    }

    /// Finds the move that brought the pawn which is to be taken.
    fn of_en_passant(line: &[&State], position: &Position, target: Square) -> Self {
        let us = position.turn();
        let has_pawn = |state: &State, square| {
            let pawns = state.position.board().pieces(!us, Role::Pawn);
            pawns.contains(square)
        };
        let square = target.offset(-us.forward());
        let home = target.offset(us.forward());

        for (plies_ago, [before, after]) in line.array_windows().rev().enumerate() {
            if has_pawn(before, square) {
                continue;
            }
            let is_double_step = has_pawn(before, home) && !has_pawn(after, home);
            return match plies_ago {
                _ if !is_double_step => Self::PawnCameOtherwise,
                0 => Self::PawnJustPassed,
                _ => Self::PawnPassed {
                    move_number: before.move_number,
                },
            };
        }
        Self::Unknown
    }
}
