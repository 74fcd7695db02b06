//! Every legal move of a position.
//!
//! Generation is `#[inline(always)]` throughout, so that `Cpu::run` compiles it for its instruction set
//! and each colour gets code of its own.

use super::{
    Bitboard, Castling, Color, Cpu, Move, MoveKind, MoveList, Position, Role, Square, Wing, attacks,
};

/// Receives legal moves a set at a time, so that counting them needs no list.
pub(super) trait MoveSink {
    fn add_move(&mut self, played: Move);

    /// Adds the ordinary moves of the piece on `from`, one to each target.
    #[inline(always)]
    fn add_piece_moves(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self.add_move(Move::normal(role, from, to));
        }
    }

    /// Adds pawn moves that do not promote. Each target's index is that of its origin plus `step`.
    #[inline(always)]
    fn add_pawn_moves(&mut self, targets: Bitboard, step: i8) {
        for to in targets {
            self.add_move(Move::normal(Role::Pawn, to.offset(-step), to));
        }
    }
}

impl MoveSink for MoveList {
    #[inline(always)]
    fn add_move(&mut self, played: Move) {
        self.push(played);
    }
}

struct MoveCounter(u32);

impl MoveSink for MoveCounter {
    #[inline(always)]
    fn add_move(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn add_piece_moves(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn add_pawn_moves(&mut self, targets: Bitboard, _: i8) {
        self.0 += targets.count();
    }
}

impl Position {
    /// Whether there is a legal move. Nearly always a pawn can step forward, which is quicker to see than the count.
    pub(crate) fn has_moves(&self) -> bool {
        let board = &self.board;
        let in_line_with_king = attacks::unblocked(Role::Queen, board.king(self.turn));
        let unpinned_pawns = board.pieces(self.turn, Role::Pawn) & !in_line_with_king;
        let steps = unpinned_pawns.shift(self.turn.forward()) & !board.occupied();
        (steps.any() && !self.is_check()) || self.count_moves() > 0
    }

    pub(crate) fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        Cpu::chosen().run(
            #[inline(always)]
            || self.generate(&mut moves),
        );
        moves
    }

    pub(crate) fn count_moves(&self) -> u32 {
        Cpu::chosen().run(
            #[inline(always)]
            || {
                let mut counter = MoveCounter(0);
                self.generate(&mut counter);
                counter.0
            },
        )
    }

    #[inline(always)]
    fn generate(&self, sink: &mut impl MoveSink) {
        match self.turn {
            Color::White => self.generate_for(Color::White, sink),
            Color::Black => self.generate_for(Color::Black, sink),
        }
    }

    /// Generates the moves of `us`, the side to move. Callers pass a constant, so each colour gets its own code.
    #[inline(always)]
    pub(super) fn generate_for(&self, us: Color, sink: &mut impl MoveSink) {
        let board = &self.board;
        let ours = board.side(us);
        let king = board.king(us);

        let danger = self.king_danger(us);
        let king_targets = attacks::unblocked(Role::King, king) & !ours & !danger;
        sink.add_piece_moves(Role::King, king, king_targets);

        // Where the other pieces may go. In check, they must capture or block.
        let mut allowed = !ours;
        if danger.contains(king) {
            let checkers = board.checkers(us);
            if checkers.has_several() {
                return;
            }
            allowed &= checkers | attacks::between(king, checkers.lowest());
        } else {
            self.generate_castling(us, danger, sink);
        }

        // A pinned piece stays on the line of its pin.
        let mut unpinned = ours;
        for sniper in board.snipers(king) & !ours {
            let line = attacks::between(king, sniper);
            let blockers = line & board.occupied();
            if !blockers.has_several() && (blockers & ours).any() {
                unpinned ^= blockers;
                self.generate_pieces(us, blockers, allowed & (line | sniper.bit()), sink);
            }
        }
        self.generate_pieces(us, unpinned, allowed, sink);

        if let Some(to) = self.en_passant {
            for from in self.en_passant_takers(to) {
                sink.add_move(Move::en_passant(from, to));
            }
        }
    }

    #[inline(always)]
    fn generate_castling(&self, us: Color, danger: Bitboard, sink: &mut impl MoveSink) {
        let king = self.board.king(us);
        for rook in self.castling & self.board.side(us) {
            let castling = Castling { king, rook };
            let blocked = castling.must_be_empty() & self.board.occupied();
            let attacked = castling.king_path() & danger;
            if (blocked | attacked).any() {
                continue;
            }

            // Only a rook away from the corner can shield the king from something behind it.
            if castling.is_standard() || self.castling_move(Wing::of(king, rook)).is_some() {
                sink.add_move(castling.to_move());
            }
        }
    }

    /// What the other side attacks, seeing through our king, which cannot hide behind itself.
    #[inline(always)]
    fn king_danger(&self, us: Color) -> Bitboard {
        let board = &self.board;
        let theirs = board.side(!us);
        let occupied = board.occupied() ^ board.pieces(us, Role::King);

        let mut attacked = attacks::pawns(!us, theirs & board.role(Role::Pawn))
            | attacks::knights(theirs & board.role(Role::Knight))
            | attacks::unblocked(Role::King, board.king(!us));
        for from in theirs & board.diagonal_sliders() {
            attacked |= attacks::bishop(from, occupied);
        }
        for from in theirs & board.straight_sliders() {
            attacked |= attacks::rook(from, occupied);
        }
        attacked
    }

    /// Generates the moves of `movers`, other than the king, that end on `allowed`.
    #[inline(always)]
    fn generate_pieces(
        &self,
        us: Color,
        movers: Bitboard,
        allowed: Bitboard,
        sink: &mut impl MoveSink,
    ) {
        self.generate_role(Role::Knight, movers, allowed, sink);
        self.generate_role(Role::Bishop, movers, allowed, sink);
        self.generate_role(Role::Rook, movers, allowed, sink);
        self.generate_role(Role::Queen, movers, allowed, sink);
        self.generate_pawns(us, movers, allowed, sink);
    }

    #[inline(always)]
    fn generate_pawns(
        &self,
        us: Color,
        movers: Bitboard,
        allowed: Bitboard,
        sink: &mut impl MoveSink,
    ) {
        let pawns = movers & self.board.role(Role::Pawn);
        let empty = !self.board.occupied();
        let forward = us.forward();

        let single_steps = pawns.shift(forward) & empty;
        let double_steps = (single_steps & Bitboard::rank(us.rank(2))).shift(forward) & empty;
        sink.add_pawn_moves(double_steps & allowed, 2 * forward);
        add_pawn_moves_and_promotions(single_steps & allowed, forward, sink);

        let capturable = self.board.side(!us) & allowed;
        let west_captures = pawns.step(-1, forward / 8) & capturable;
        let east_captures = pawns.step(1, forward / 8) & capturable;
        add_pawn_moves_and_promotions(west_captures, forward - 1, sink);
        add_pawn_moves_and_promotions(east_captures, forward + 1, sink);
    }

    #[inline(always)]
    fn generate_role(
        &self,
        role: Role,
        movers: Bitboard,
        allowed: Bitboard,
        sink: &mut impl MoveSink,
    ) {
        for from in movers & self.board.role(role) {
            let targets = attacks::piece(role, from, self.board.occupied()) & allowed;
            sink.add_piece_moves(role, from, targets);
        }
    }
}

#[inline(always)]
fn add_pawn_moves_and_promotions(targets: Bitboard, step: i8, sink: &mut impl MoveSink) {
    sink.add_pawn_moves(targets & !Bitboard::BACK_RANKS, step);
    for to in targets & Bitboard::BACK_RANKS {
        for role in Role::PROMOTIONS {
            sink.add_move(Move {
                role: Role::Pawn,
                from: to.offset(-step),
                to,
                kind: MoveKind::Promotion(role),
            });
        }
    }
}
