//! A position, and what a move does to it.
//!
//! The larger functions are `#[inline(always)]` so that code under `Cpu::run` compiles them for its
//! instruction set.

use super::{Bitboard, Board, Castling, Color, Move, MoveKind, Role, Square, Wing, attacks};

/// A position that can be played from: each side has one king, and the side that has moved is not in check.
///
/// Two positions are equal exactly when article 9.2.3 calls them the same, so one is its own key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(super) board: Board,
    /// The rooks that may still castle.
    pub(super) castling: Bitboard,
    /// Set only when a capture on this square is legal.
    pub(super) en_passant: Option<Square>,
    pub(super) turn: Color,
}

impl Position {
    pub(crate) const START: Self = Self {
        board: Board::START,
        castling: Bitboard(0x8100_0000_0000_0081),
        en_passant: None,
        turn: Color::White,
    };

    /// The position with the board flipped and the colours swapped.
    pub(super) fn flipped(&self) -> Self {
        Self {
            board: self.board.flipped(),
            castling: self.castling.flipped(),
            en_passant: self
                .en_passant
                .map(|square| square.bit().flipped().lowest()),
            turn: !self.turn,
        }
    }

    /// Holds the position of a variant, which may break the invariants of chess. Only what reads these
    /// four fields may be asked of it.
    pub(crate) fn unchecked(
        board: Board,
        turn: Color,
        castling: Bitboard,
        en_passant: Option<Square>,
    ) -> Self {
        Self {
            board,
            castling,
            en_passant,
            turn,
        }
    }

    #[inline]
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub(crate) fn turn(&self) -> Color {
        self.turn
    }

    #[inline]
    pub(crate) fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The pieces that give check to the side to move.
    #[inline(always)]
    pub(crate) fn checkers(&self) -> Bitboard {
        self.board.checkers(self.turn)
    }

    #[inline(always)]
    pub(crate) fn is_check(&self) -> bool {
        self.board.is_in_check(self.turn)
    }

    #[inline]
    pub(crate) fn castling_right(&self, color: Color, wing: Wing) -> Option<Castling> {
        let king = self.board.king(color);
        let rooks = self.castling & self.board.side(color) & wing.beside(king);
        rooks.first().map(|rook| Castling { king, rook })
    }

    /// The rooks that may still castle.
    #[inline]
    pub(crate) fn castling_rooks(&self) -> Bitboard {
        self.castling
    }

    /// Whether some castling right could not exist in standard chess.
    pub(crate) fn needs_chess960(&self) -> bool {
        for color in Color::ALL {
            for wing in Wing::ALL {
                if let Some(castling) = self.castling_right(color, wing)
                    && !castling.is_standard()
                {
                    return true;
                }
            }
        }
        false
    }

    /// Castling on this wing, if it is legal now.
    #[inline(always)]
    pub(crate) fn castling_move(&self, wing: Wing) -> Option<Move> {
        let castling = self.castling_right(self.turn, wing)?;
        if (castling.must_be_empty() & self.board.occupied()).any() {
            return None;
        }

        // In Chess960 the rook may be all that shields the king's destination.
        let board = self.board.without(castling.rook.bit());
        for square in castling.king_path() {
            if board.attackers(square, !self.turn).any() {
                return None;
            }
        }
        Some(castling.to_move())
    }

    #[inline]
    pub(crate) fn is_capture(&self, played: Move) -> bool {
        self.board.side(!self.turn).contains(played.to) | (played.kind == MoveKind::EnPassant)
    }

    /// The role of the piece that a move captures, if any.
    pub(crate) fn captured(&self, played: Move) -> Option<Role> {
        let victim = self
            .board
            .piece_at(played.to)
            .map_or(Role::Pawn, |piece| piece.role);
        self.is_capture(played).then_some(victim)
    }

    /// The board after a move, whether or not that leaves the king in check.
    #[inline(always)]
    pub(crate) fn board_after(&self, played: Move) -> Board {
        let Move { role, from, to, .. } = played;
        let us = self.turn;
        let board = self.board.without(from.bit() | to.bit());

        match played.kind {
            MoveKind::Normal | MoveKind::Drop => board.with(us, role, to.bit()),
            MoveKind::Promotion(promoted) => board.with(us, promoted, to.bit()),
            MoveKind::EnPassant => {
                let captured = Square::new(to.file(), from.rank());
                board.without(captured.bit()).with(us, role, to.bit())
            }
            MoveKind::Castling => {
                let castling = Castling::of_move(played);
                board
                    .with(us, Role::King, castling.king_destination().bit())
                    .with(us, Role::Rook, castling.rook_destination().bit())
            }
        }
    }

    /// Whether the mover's king is out of check after a move.
    #[inline(always)]
    pub(crate) fn keeps_king_safe(&self, played: Move) -> bool {
        !self.board_after(played).is_in_check(self.turn)
    }

    /// Whether a legal move gives check.
    #[inline(always)]
    pub(crate) fn gives_check(&self, played: Move) -> bool {
        self.board_after(played).is_in_check(!self.turn)
    }

    /// The position after a legal move.
    #[inline(always)]
    pub(crate) fn play(&self, played: Move) -> Self {
        let Move { role, from, to, .. } = played;
        let mut next = Self {
            board: self.board_after(played),
            castling: self.castling,
            en_passant: None,
            turn: !self.turn,
        };

        // For most of a game nobody can castle, and then this branch is as good as free.
        if self.castling.any() {
            let home_rank =
                Bitboard::rank(self.turn.rank(0)) & Bitboard::all_if(role == Role::King);
            next.castling &= !(from.bit() | to.bit() | home_rank);
        }

        if self.is_double_step_beside_pawn(from, to) {
            let passed = from.offset(self.turn.forward());
            if next.en_passant_takers(passed).any() {
                next.en_passant = Some(passed);
            }
        }
        next
    }

    /// Whether a move is a pawn's double step to a square beside an enemy pawn.
    ///
    /// It may also be true for an enemy pawn on the opposite edge, since the shifts wrap round.
    #[inline(always)]
    fn is_double_step_beside_pawn(&self, from: Square, to: Square) -> bool {
        let pawns = self.board.role(Role::Pawn);
        let arrived = (from.bit() & pawns).shift(2 * self.turn.forward()) & to.bit();
        let beside = arrived.shift(-1) | arrived.shift(1);
        (beside & pawns & self.board.side(!self.turn)).any()
    }

    /// Returns the same position. A caller that passes `turn` as a constant gets code compiled for that colour.
    #[inline]
    pub(super) fn specialised(&self, turn: Color) -> Self {
        debug_assert_eq!(self.turn, turn);
        Self { turn, ..*self }
    }

    /// The position after the side to move, which is not in check, gives up its turn.
    pub(crate) fn pass(&self) -> Self {
        Self {
            en_passant: None,
            turn: !self.turn,
            ..*self
        }
    }

    /// The pawns that may legally capture en passant on `to`.
    #[inline(always)]
    pub(super) fn en_passant_takers(&self, to: Square) -> Bitboard {
        let beside = attacks::pawn(!self.turn, to) & self.board.pieces(self.turn, Role::Pawn);
        let mut takers = beside;
        for from in beside {
            if !self.keeps_king_safe(Move::en_passant(from, to)) {
                takers ^= from.bit();
            }
        }
        takers
    }
}
