//! Every legal move of a position.

use super::{
    Bitboard, Castling, Color, Cpu, Move, MoveKind, MoveList, Position, Role, Square, Wing, attacks,
};

/// Takes legal moves a set at a time, so that counting them needs no list.
pub(super) trait MoveSink {
    fn single(&mut self, played: Move);

    /// Ordinary moves of one piece.
    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self.single(Move::normal(role, from, to));
        }
    }

    /// Pawn moves that do not promote, each `step` places on from its origin.
    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, step: i8) {
        for to in targets {
            self.single(Move::normal(Role::Pawn, to.offset(-step), to));
        }
    }
}

impl MoveSink for MoveList {
    #[inline(always)]
    fn single(&mut self, played: Move) {
        self.push(played);
    }
}

struct Counter(u32);

impl MoveSink for Counter {
    #[inline(always)]
    fn single(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn piece(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, _: i8) {
        self.0 += targets.count();
    }
}

impl Position {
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
                let mut counter = Counter(0);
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

    /// `us` is the side to move. Callers pass a constant, so each colour gets code of its own.
    #[inline(always)]
    pub(super) fn generate_for(&self, us: Color, sink: &mut impl MoveSink) {
        let board = &self.board;
        let (ours, king) = (board.side(us), board.king(us));
        let danger = self.attacked_behind_king(us);
        sink.piece(
            Role::King,
            king,
            attacks::unblocked(Role::King, king) & !ours & !danger,
        );

        let mut allowed = !ours;
        if danger.contains(king) {
            let checkers = board.checkers(us);
            if checkers.has_several() {
                return;
            }
            allowed &= checkers | attacks::between(king, checkers.lowest());
        } else {
            for rook in self.castling & ours {
                let castling = Castling { king, rook };
                let obstacles =
                    castling.must_be_empty() & board.occupied() | castling.king_path() & danger;
                // Only a rook away from the corner can shield the king from something behind it.
                if obstacles.is_empty()
                    && (castling.is_standard()
                        || self.castling_move(Wing::of(king, rook)).is_some())
                {
                    sink.single(castling.to_move());
                }
            }
        }

        let mut free = ours;
        for sniper in board.snipers(king) & !ours {
            let line = attacks::between(king, sniper);
            let shields = line & board.occupied();
            if !shields.has_several() && (shields & ours).any() {
                free ^= shields;
                self.generate_pieces(us, shields, allowed & (line | sniper.bit()), sink);
            }
        }
        self.generate_pieces(us, free, allowed, sink);

        if let Some(to) = self.en_passant {
            for from in self.en_passant_takers(to) {
                sink.single(Move {
                    role: Role::Pawn,
                    from,
                    to,
                    kind: MoveKind::EnPassant,
                });
            }
        }
    }

    /// What the other side attacks, seeing through our king, which cannot hide behind itself.
    #[inline(always)]
    fn attacked_behind_king(&self, us: Color) -> Bitboard {
        let board = &self.board;
        let (theirs, occupied) = (
            board.side(!us),
            board.occupied() ^ board.pieces(us, Role::King),
        );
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

    /// The moves of `movers`, the king apart, that end on `allowed`.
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

        let pawns = movers & self.board.role(Role::Pawn);
        let (empty, prey, forward) = (
            !self.board.occupied(),
            self.board.side(!us) & allowed,
            us.forward(),
        );
        let stepped = pawns.shift(forward) & empty;
        let double = (stepped & Bitboard::rank(us.rank(2))).shift(forward) & empty;
        sink.pawns(double & allowed, 2 * forward);
        pawn_moves(stepped & allowed, forward, sink);
        pawn_moves(pawns.step(-1, forward / 8) & prey, forward - 1, sink);
        pawn_moves(pawns.step(1, forward / 8) & prey, forward + 1, sink);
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
            sink.piece(
                role,
                from,
                attacks::piece(role, from, self.board.occupied()) & allowed,
            );
        }
    }
}

#[inline(always)]
fn pawn_moves(targets: Bitboard, step: i8, sink: &mut impl MoveSink) {
    sink.pawns(targets & !Bitboard::BACK_RANKS, step);
    for to in targets & Bitboard::BACK_RANKS {
        for role in Role::PROMOTIONS {
            sink.single(Move {
                role: Role::Pawn,
                from: to.offset(-step),
                to,
                kind: MoveKind::Promotion(role),
            });
        }
    }
}
