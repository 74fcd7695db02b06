//! Counts the last three plies below a position, where nearly all of perft's work is.
//!
//! The positions after one move are the parents, and those after two their children. Both are stored field by field,
//! so that a loop over them fills vector registers.

use arrayvec::ArrayVec;

use super::influence::Influence;
use super::lanes::{Route, count_moves};
use crate::chess::movegen::MoveSink;
use crate::chess::moves::MAX_MOVES;
use crate::chess::{Bitboard, Board, Color, Move, MoveList, Position, Role, Square, Wing};

/// A power of two, so that a mask does for a bounds check.
const CAPACITY: usize = 1024;
/// Positions are taken in groups of this many, which fills the widest vectors.
const LANES: usize = 8;
/// With room for padding. At a power of two, all columns would also compete for the same sets of the cache.
const COLUMN: usize = CAPACITY + LANES;

/// Positions with the same side to move.
#[repr(align(64))]
struct Store {
    planes: [[Bitboard; COLUMN]; 3],
    white: [Bitboard; COLUMN],
    castling: [Bitboard; COLUMN],
}

impl Store {
    const EMPTY: Self = {
        let empty = [Bitboard::EMPTY; COLUMN];
        Self {
            planes: [empty; 3],
            white: empty,
            castling: empty,
        }
    };

    #[inline(always)]
    fn put(&mut self, index: usize, board: Board, castling: Bitboard) {
        let index = index % CAPACITY;
        [
            self.planes[0][index],
            self.planes[1][index],
            self.planes[2][index],
        ] = board.planes;
        self.white[index] = board.white;
        self.castling[index] = castling;
    }

    #[inline(always)]
    fn board(&self, index: usize) -> Board {
        Board {
            planes: [
                self.planes[0][index],
                self.planes[1][index],
                self.planes[2][index],
            ],
            white: self.white[index],
        }
    }

    /// Fills up the last group with empty boards, which have no moves, and gives its end.
    #[inline(always)]
    fn pad(&mut self, len: usize) -> usize {
        let start = len.min(CAPACITY);
        self.planes
            .iter_mut()
            .for_each(|plane| plane[start..][..LANES].fill(Bitboard::EMPTY));
        self.white[start..][..LANES].fill(Bitboard::EMPTY);
        self.castling[start..][..LANES].fill(Bitboard::EMPTY);
        // Unless the compiler sees this bound, it leaves the last group of every loop to scalar code.
        start.next_multiple_of(LANES).min(COLUMN)
    }

    /// The moves of the first `len` positions, in which `us` is to move.
    #[inline(always)]
    fn count(&mut self, len: usize, us: Color, routes: &[Route; 2]) -> u64 {
        let mut count = 0;
        for index in 0..self.pad(len) {
            count += count_moves(&self.board(index), self.castling[index], us, routes);
        }
        count
    }
}

/// Room to work in, which a thread uses again and again.
pub(super) struct Leaves {
    parents: Store,
    children: Store,
    /// By parent: the number of replies to a move without influence.
    idle_replies: [u64; COLUMN],
    influences: [[Bitboard; COLUMN]; Influence::SETS],
    /// By colour and wing.
    routes: [[Route; 2]; 2],
}

impl Leaves {
    /// For positions that descend from `root`.
    pub(super) fn new(root: &Position) -> Box<Self> {
        Box::new(Self {
            parents: Store::EMPTY,
            children: Store::EMPTY,
            idle_replies: [0; COLUMN],
            influences: [[Bitboard::EMPTY; COLUMN]; Influence::SETS],
            routes: Color::ALL.map(|color| Wing::ALL.map(|wing| Route::of(root, color, wing))),
        })
    }

    /// The number of sequences of three moves from a position in which `us` is to move.
    #[inline(always)]
    pub(super) fn count(&mut self, position: &Position, us: Color) -> u64 {
        let (position, routes) = (position.specialised(us), self.routes[us as usize]);
        let (mut moves, mut parents) = (MoveList::new(), ArrayVec::<Position, MAX_MOVES>::new());
        position.generate_for(us, &mut moves);
        for (index, &played) in moves.iter().enumerate() {
            let parent = position.play(played);
            self.parents.put(index, parent.board, parent.castling);
            parents.push(parent);
        }
        for index in 0..self.parents.pad(parents.len()) {
            let (board, castling) = (self.parents.board(index), self.parents.castling[index]);
            self.idle_replies[index] = count_moves(&board, castling, us, &routes);
            for (column, set) in self
                .influences
                .iter_mut()
                .zip(Influence::of(&board, castling, !us, &routes).0)
            {
                column[index] = set;
            }
        }

        let (mut count, mut len) = (0, 0);
        for (index, parent) in parents.iter().enumerate() {
            let influence = Influence(self.influences.each_ref().map(|column| column[index]));
            let (parent, store) = (parent.specialised(!us), &mut self.children);
            let mut children = Children {
                parent,
                influence,
                store,
                len,
                idle_moves: 0,
                en_passant_replies: 0,
            };
            parent.generate_for(!us, &mut children);
            count += u64::from(children.idle_moves) * self.idle_replies[index]
                + u64::from(children.en_passant_replies);
            len = children.len;
            if len + MAX_MOVES > CAPACITY || index + 1 == parents.len() {
                count += self.children.count(std::mem::take(&mut len), us, &routes);
            }
        }
        count
    }
}

/// Takes the moves of one parent. It plays those that have influence into the store, and only counts the others.
struct Children<'a> {
    parent: Position,
    influence: Influence,
    store: &'a mut Store,
    len: usize,
    idle_moves: u32,
    /// En passant is too rare to be worth a place in every lane.
    en_passant_replies: u32,
}

impl Children<'_> {
    /// Only the waiting side's castling rights matter to a child, and only a capture changes those.
    #[inline(always)]
    fn push(&mut self, lifted: Board, role: Role, to: Bitboard) {
        let board = lifted.without(to).with(self.parent.turn, role, to);
        self.store.put(self.len, board, self.parent.castling & !to);
        self.len += 1;
    }
}

impl MoveSink for Children<'_> {
    #[inline(always)]
    fn single(&mut self, played: Move) {
        let child = self.parent.play(played);
        if let Some(passed) = child.en_passant {
            self.en_passant_replies += child.en_passant_takers(passed).count();
        }
        self.store.put(self.len, child.board, child.castling);
        self.len += 1;
    }

    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        let influential = self.influence.for_role(role);
        let idle = targets & !influential & Bitboard::all_if(!influential.contains(from));
        self.idle_moves += idle.count();
        let lifted = self.parent.board.without(from.bit());
        for to in targets ^ idle {
            self.push(lifted, role, to.bit());
        }
    }

    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, step: i8) {
        let (influential, forward) = (
            self.influence.for_role(Role::Pawn),
            self.parent.turn.forward(),
        );
        // A double step that can be taken en passant passes over an influential square.
        let idle = targets & !(influential | influential.shift(step) | influential.shift(forward));
        self.idle_moves += idle.count();
        for to in targets ^ idle {
            if step == 2 * forward {
                self.single(Move::normal(Role::Pawn, to.offset(-step), to));
            } else {
                self.push(
                    self.parent.board.without(to.bit().shift(-step)),
                    Role::Pawn,
                    to.bit(),
                );
            }
        }
    }
}
