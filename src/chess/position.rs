//! A position, and what a move does to it.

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

    #[inline(always)]
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    pub(crate) fn turn(&self) -> Color {
        self.turn
    }

    #[inline(always)]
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

    pub(crate) fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_moves() == 0
    }

    #[inline(always)]
    pub(crate) fn castling_right(&self, color: Color, wing: Wing) -> Option<Castling> {
        let king = self.board.king(color);
        let rooks = self.castling & self.board.side(color) & wing.beside(king);
        rooks.first().map(|rook| Castling { king, rook })
    }

    /// Whether some castling right could not exist in standard chess.
    pub(crate) fn needs_chess960(&self) -> bool {
        let mut rights = Color::ALL
            .into_iter()
            .flat_map(|color| Wing::ALL.map(|wing| self.castling_right(color, wing)));
        rights.any(|right| right.is_some_and(|castling| !castling.is_standard()))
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

    #[inline(always)]
    pub(crate) fn is_capture(&self, played: Move) -> bool {
        self.board.side(!self.turn).contains(played.to) | (played.kind == MoveKind::EnPassant)
    }

    /// The board after a move, whether or not that leaves the king in check.
    #[inline(always)]
    pub(crate) fn board_after(
        &self,
        Move {
            role,
            from,
            to,
            kind,
        }: Move,
    ) -> Board {
        let board = self.board.without(from.bit() | to.bit());
        match kind {
            MoveKind::Normal => board.with(self.turn, role, to.bit()),
            MoveKind::Promotion(promoted) => board.with(self.turn, promoted, to.bit()),
            MoveKind::EnPassant => board
                .without(Square::new(to.file(), from.rank()).bit())
                .with(self.turn, role, to.bit()),
            MoveKind::Castling => {
                let castling = Castling {
                    king: from,
                    rook: to,
                };
                let board = board.with(self.turn, Role::King, castling.king_destination().bit());
                board.with(self.turn, Role::Rook, castling.rook_destination().bit())
            }
        }
    }

    /// Whether the mover's king is out of check after a move.
    #[inline(always)]
    pub(crate) fn keeps_king_safe(&self, played: Move) -> bool {
        !self.board_after(played).is_in_check(self.turn)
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
        let (pawns, forward) = (self.board.role(Role::Pawn), self.turn.forward());
        let double_step = (from.bit() & pawns).shift(2 * forward) & to.bit();
        // A square that the shifts wrap round to is sorted out with the rest of what makes the capture legal.
        if ((double_step.shift(-1) | double_step.shift(1)) & pawns & self.board.side(!self.turn))
            .any()
        {
            let passed = from.offset(forward);
            next.en_passant = next.en_passant_takers(passed).any().then_some(passed);
        }
        next
    }

    /// The same position. A caller that knows whose move it is passes a constant, and gets code for that colour.
    #[inline(always)]
    pub(crate) fn specialised(&self, turn: Color) -> Self {
        debug_assert_eq!(self.turn, turn);
        Self { turn, ..*self }
    }

    /// The position after the side to move, which is not in check, gives up its turn.
    pub(crate) fn pass(&self) -> Self {
        debug_assert!(!self.is_check());
        Self {
            en_passant: None,
            turn: !self.turn,
            ..*self
        }
    }

    /// The pawns that may legally capture one that has just passed over this square.
    #[inline(always)]
    pub(super) fn en_passant_takers(&self, to: Square) -> Bitboard {
        let beside = attacks::pawn(!self.turn, to) & self.board.pieces(self.turn, Role::Pawn);
        let capture = |from| Move {
            role: Role::Pawn,
            from,
            to,
            kind: MoveKind::EnPassant,
        };
        let mut takers = beside;
        for from in beside {
            takers ^= from.bit() & Bitboard::all_if(!self.keeps_king_safe(capture(from)));
        }
        takers
    }
}
