//! Counts the last three plies below a position, where nearly all of perft's work is.
//!
//! The positions after one move are the parents, and those after two their children. Both are stored field by field,
//! so that a loop over them fills vector registers.
//!
//! Functions are `#[inline(always)]` because a call would keep a loop from being vectorised, and would
//! leave the instruction set that `Cpu::run_wide` chose.

use arrayvec::ArrayVec;

use super::batch::{CAPACITY, COLUMN_LEN, PositionBatch};
use super::influence::Influence;
use super::lanes::{CastlingPath, count_moves};
use crate::chess::standard::movegen::MoveSink;
use crate::chess::standard::moves::MAX_MOVES;
use crate::chess::{Bitboard, Board, Color, Move, MoveList, Position, Role, Square};

/// Subtrees this deep are counted in one go. Nothing shallower is looked up in the hash table.
pub(super) const BLOCK_DEPTH: u8 = 3;

/// Scratch space for counting blocks, which a thread reuses from one block to the next.
pub(super) struct BlockCounter {
    parents: PositionBatch,
    children: PositionBatch,
    /// For each parent, the number of replies to a move without influence.
    idle_replies: [u64; COLUMN_LEN],
    /// The sets of each parent's [`Influence`], indexed by set and then by parent.
    influences: [[Bitboard; COLUMN_LEN]; Influence::SETS],
    /// The castling paths, indexed by colour and wing.
    paths: [[CastlingPath; 2]; 2],
}

impl BlockCounter {
    const EMPTY: Self = Self {
        parents: PositionBatch::EMPTY,
        children: PositionBatch::EMPTY,
        idle_replies: [0; COLUMN_LEN],
        influences: [[Bitboard::EMPTY; COLUMN_LEN]; Influence::SETS],
        paths: [[CastlingPath::NONE; 2]; 2],
    };

    /// Creates a counter for positions that descend from `root`.
    pub(super) fn new(root: &Position) -> Box<Self> {
        // A constant is written straight to the heap. Any other value may be built on the stack and copied.
        let mut counter = Box::new(Self::EMPTY);
        counter.paths = Color::ALL.map(|color| CastlingPath::on_both_wings(root, color));
        counter
    }

    /// The number of sequences of three moves from a position in which `us` is to move.
    #[inline(always)]
    pub(super) fn count(&mut self, position: &Position, us: Color) -> u64 {
        let position = position.specialised(us);
        let paths = self.paths[us as usize];

        let mut moves = MoveList::new();
        position.generate_for(us, &mut moves);

        let mut parents = ArrayVec::<Position, MAX_MOVES>::new();
        for (index, &played) in moves.iter().enumerate() {
            let parent = position.play(played);
            self.parents.put(index, parent.board, parent.castling);
            parents.push(parent);
        }

        self.analyse_parents(parents.len(), us, &paths);
        self.count_below_parents(&parents, us, &paths)
    }

    /// Works out which of each parent's moves have influence, and how many replies the others get.
    #[inline(always)]
    fn analyse_parents(&mut self, len: usize, us: Color, paths: &[CastlingPath; 2]) {
        for index in 0..self.parents.pad(len) {
            let board = self.parents.board(index);
            let castling = self.parents.castling(index);
            self.idle_replies[index] = count_moves(&board, castling, us, paths);

            let influence = Influence::of(&board, castling, !us, paths);
            for (column, set) in self.influences.iter_mut().zip(influence.0) {
                column[index] = set;
            }
        }
    }

    /// The number of sequences of two moves from all the parents.
    #[inline(always)]
    fn count_below_parents(
        &mut self,
        parents: &[Position],
        us: Color,

        paths: &[CastlingPath; 2],
    ) -> u64 {
        let mut count = 0;
        let mut pending_children = 0;
        for (index, parent) in parents.iter().enumerate() {
            let parent = parent.specialised(!us);
            let influence = Influence(self.influences.each_ref().map(|column| column[index]));
            let mut sink = ChildSink {
                parent,
                influence,
                batch: &mut self.children,
                len: pending_children,
                idle_moves: 0,
                en_passant_replies: 0,
            };
            parent.generate_for(!us, &mut sink);

            count += u64::from(sink.idle_moves) * self.idle_replies[index];
            count += u64::from(sink.en_passant_replies);
            pending_children = sink.len;

            let may_overflow = pending_children + MAX_MOVES > CAPACITY;
            let is_last = index + 1 == parents.len();
            if may_overflow || is_last {
                count += self.children.count_moves(pending_children, us, paths);
                pending_children = 0;
            }
        }
        count
    }
}

/// Takes the moves of one parent. It plays those that have influence into the batch, and only counts the others.
struct ChildSink<'a> {
    parent: Position,
    influence: Influence,
    batch: &'a mut PositionBatch,
    /// How many positions the batch holds.
    len: usize,
    /// The number of moves without influence.
    idle_moves: u32,
    /// The number of en passant replies. They are counted here, being too rare to be worth a test in every lane.
    en_passant_replies: u32,
}

impl ChildSink<'_> {
    /// Adds a child to the batch. Only the replying side's castling rights matter, and only a capture changes those.
    #[inline(always)]
    fn push(&mut self, lifted: Board, role: Role, to: Bitboard) {
        let board = lifted.without(to).with(self.parent.turn, role, to);
        self.batch.put(self.len, board, self.parent.castling & !to);
        self.len += 1;
    }
}

impl MoveSink for ChildSink<'_> {
    #[inline(always)]
    fn add_move(&mut self, played: Move) {
        let child = self.parent.play(played);
        if let Some(passed) = child.en_passant {
            self.en_passant_replies += child.en_passant_takers(passed).count();
        }
        self.batch.put(self.len, child.board, child.castling);
        self.len += 1;
    }

    #[inline(always)]
    fn add_piece_moves(&mut self, role: Role, from: Square, targets: Bitboard) {
        let influential = self.influence.for_role(role);
        let idle = targets & !influential & Bitboard::all_if(!influential.contains(from));
        self.idle_moves += idle.count();

        let lifted = self.parent.board.without(from.bit());
        for to in targets ^ idle {
            self.push(lifted, role, to.bit());
        }
    }

    #[inline(always)]
    fn add_pawn_moves(&mut self, targets: Bitboard, step: i8) {
        let influential = self.influence.for_role(Role::Pawn);
        let forward = self.parent.turn.forward();
        // A double step that can be taken en passant passes over an influential square.
        let idle = targets & !(influential | influential.shift(step) | influential.shift(forward));
        self.idle_moves += idle.count();

        for to in targets ^ idle {
            if step == 2 * forward {
                self.add_move(Move::normal(Role::Pawn, to.offset(-step), to));
            } else {
                let lifted = self.parent.board.without(to.bit().shift(-step));
                self.push(lifted, Role::Pawn, to.bit());
            }
        }
    }
}
