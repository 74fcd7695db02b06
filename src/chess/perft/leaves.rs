//! Counts the legal moves of many positions at once.
//!
//! Nearly all of perft's work is the last ply. Here it is done with shifts and masks alone: no table, no branch,
//! no loop over pieces. The compiler can therefore put one position in each lane of a vector register.

use crate::chess::movegen::MoveSink;
use crate::chess::{Bitboard, Board, Color, Move, Position, Role, Square, Wing, attacks};

/// A power of two, so that a mask does for a bounds check.
const CAPACITY: usize = 1024;
/// The most children that one position can add.
const ROOM: usize = crate::chess::moves::MOST_MOVES;
/// Positions are counted in groups of this many, which fills the widest vectors.
const LANES: usize = 8;

/// Positions with the same side to move that wait to be counted, stored field by field.
#[repr(align(64))]
pub(super) struct Leaves {
    planes: [[Bitboard; CAPACITY]; 3],
    white: [Bitboard; CAPACITY],
    castling: [Bitboard; CAPACITY],
    len: usize,
    /// What has been counted since the last [`Leaves::take_count`].
    count: u64,
    /// By colour and wing. The squares of castling are the same throughout a tree.
    routes: [[Route; 2]; 2],
}

#[derive(Clone, Copy, Default)]
struct Route {
    rook: Bitboard,
    must_be_empty: Bitboard,
    must_be_safe: Bitboard,
}

impl Leaves {
    /// An empty store for positions that descend from `root`.
    pub(super) fn new(root: &Position) -> Box<Self> {
        let route = |color, wing| {
            root.castling_right(color, wing).map_or_else(Route::default, |castling| Route {
                rook: castling.rook.bit(),
                must_be_empty: castling.must_be_empty(),
                must_be_safe: castling.king_path(),
            })
        };
        let routes = Color::ALL.map(|color| Wing::ALL.map(|wing| route(color, wing)));
        let empty = [Bitboard::EMPTY; CAPACITY];
        Box::new(Self { planes: [empty; 3], white: empty, castling: empty, len: 0, count: 0, routes })
    }

    /// Stores every child of a position in which `us` is to move.
    #[inline(always)]
    pub(super) fn add_children(&mut self, parent: &Position, us: Color) {
        let mut children = Children { parent: parent.specialised(us), len: self.len, leaves: self };
        parent.generate_for(us, &mut children);
        self.len = children.len;
    }

    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.len + ROOM + LANES > CAPACITY
    }

    /// Counts the moves of the stored positions, in which `us` is to move, and forgets the positions.
    #[inline(always)]
    pub(super) fn count_stored(&mut self, us: Color) {
        // An empty board has no moves, so it can fill the last group.
        let end = self.len.next_multiple_of(LANES).min(CAPACITY);
        for index in self.len..end {
            self.store(index, Board::default(), Bitboard::EMPTY);
        }
        let routes = self.routes[us as usize];
        let mut count = 0;
        for index in 0..end {
            let planes = [self.planes[0][index], self.planes[1][index], self.planes[2][index]];
            count += count_moves(&Board { planes, white: self.white[index] }, self.castling[index], us, &routes);
        }
        self.count += count;
        self.len = 0;
    }

    pub(super) fn take_count(&mut self) -> u64 {
        std::mem::take(&mut self.count)
    }

    #[inline(always)]
    fn store(&mut self, index: usize, board: Board, castling: Bitboard) {
        let index = index % CAPACITY;
        [self.planes[0][index], self.planes[1][index], self.planes[2][index]] = board.planes;
        self.white[index] = board.white;
        self.castling[index] = castling;
    }
}

/// Plays each move of one position into the store.
struct Children<'a> {
    parent: Position,
    /// A copy of the store's length, which can stay in a register.
    len: usize,
    leaves: &'a mut Leaves,
}

impl MoveSink for Children<'_> {
    #[inline(always)]
    fn single(&mut self, played: Move) {
        let child = self.parent.play(played);
        // En passant is too rare to be worth a place in every lane.
        if let Some(passed) = child.en_passant {
            self.leaves.count += u64::from(child.en_passant_takers(passed).count());
        }
        self.leaves.store(self.len, child.board, child.castling);
        self.len += 1;
    }

    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        // Only the waiting side's rights matter to a leaf, and only a capture changes those.
        let lifted = self.parent.board.without(from.bit());
        for to in targets {
            let board = lifted.without(to.bit()).with(self.parent.turn, role, to.bit());
            self.leaves.store(self.len, board, self.parent.castling & !to.bit());
            self.len += 1;
        }
    }
}

/// The rank, the file and the two diagonals.
const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// What sliders attack in one direction, by Kogge-Stone's doubling fill.
#[inline(always)]
fn slide(mut sliders: Bitboard, empty: Bitboard, files: i8, ranks: i8) -> Bitboard {
    let step = files + 8 * ranks;
    let mut open = empty & Bitboard::landing(files);
    sliders |= open & sliders.shift(step);
    open &= open.shift(step);
    sliders |= open & sliders.shift(2 * step);
    open &= open.shift(2 * step);
    sliders |= open & sliders.shift(4 * step);
    sliders.step(files, ranks)
}

/// What the other side's sliders do along one axis.
struct Pressure {
    attacked: Bitboard,
    checkers: Bitboard,
    /// The squares that both the king and a slider see: a pinned piece, or the way of a check.
    contested: Bitboard,
}

#[inline(always)]
fn pressure(sliders: Bitboard, king: Bitboard, empty: Bitboard, (files, ranks): (i8, i8)) -> Pressure {
    let open = empty | king;
    let (up, down) = (slide(sliders, open, files, ranks), slide(sliders, open, -files, -ranks));
    let (above, below) = (slide(king, open, files, ranks), slide(king, open, -files, -ranks));
    Pressure { attacked: up | down, checkers: (above | below) & sliders, contested: above & down | below & up }
}

#[inline(always)]
fn size(squares: Bitboard) -> u64 {
    u64::from(squares.count())
}

/// Sliders that go the same way never share a target, so one count does for all of them.
#[inline(always)]
fn count_slides(sliders: Bitboard, empty: Bitboard, allowed: Bitboard, (files, ranks): (i8, i8)) -> u64 {
    size(slide(sliders, empty, files, ranks) & allowed) + size(slide(sliders, empty, -files, -ranks) & allowed)
}

/// The number of legal moves other than en passant.
#[inline(always)]
fn count_moves(board: &Board, castling: Bitboard, us: Color, routes: &[Route; 2]) -> u64 {
    let (ours, theirs, empty) = (board.side(us), board.side(!us), !board.occupied());
    let (straight, diagonal) = (board.straight_sliders(), board.diagonal_sliders());
    let (kings, knights, pawns) = (board.role(Role::King), board.role(Role::Knight), board.role(Role::Pawn));
    let king = kings & ours;

    let rank = pressure(theirs & straight, king, empty, AXES[0]);
    let file = pressure(theirs & straight, king, empty, AXES[1]);
    let rising = pressure(theirs & diagonal, king, empty, AXES[2]);
    let falling = pressure(theirs & diagonal, king, empty, AXES[3]);
    let danger = (rank.attacked | file.attacked | rising.attacked | falling.attacked)
        | attacks::pawns(!us, theirs & pawns)
        | attacks::knights(theirs & knights)
        | attacks::kings(theirs & kings);
    let checkers = (rank.checkers | file.checkers | rising.checkers | falling.checkers)
        | theirs & (attacks::knights(king) & knights | attacks::pawns(us, king) & pawns);
    let contested = rank.contested | file.contested | rising.contested | falling.contested;
    let answers = (checkers | contested & empty) & Bitboard::all_if(!checkers.has_several());
    let allowed = answers | !ours & Bitboard::all_if(checkers.is_empty());

    let free = ours & !contested;
    let free_along = |axis: &Pressure| free | ours & axis.contested;
    let mut count = size(attacks::kings(king) & !ours & !danger)
        + count_slides(free_along(&rank) & straight, empty, allowed, AXES[0])
        + count_slides(free_along(&file) & straight, empty, allowed, AXES[1])
        + count_slides(free_along(&rising) & diagonal, empty, allowed, AXES[2])
        + count_slides(free_along(&falling) & diagonal, empty, allowed, AXES[3]);

    let jumps = |files, ranks| {
        let moved = (free & knights).step(files, 0);
        size(moved.step(0, ranks) & allowed) + size(moved.step(0, -ranks) & allowed)
    };
    count += jumps(1, 2) + jumps(-1, 2) + jumps(2, 1) + jumps(-2, 1);

    let forward = us.forward() / 8;
    let stepped = (free_along(&file) & pawns).step(0, forward) & empty;
    let pushes = (stepped | (stepped & Bitboard::rank(us.rank(2))).step(0, forward) & empty) & allowed;
    let rising_captures = (free_along(&rising) & pawns).step(forward, forward) & theirs & allowed;
    let falling_captures = (free_along(&falling) & pawns).step(-forward, forward) & theirs & allowed;
    let last_rank = Bitboard::rank(us.rank(7));
    // A push and a capture never share a target, and each promotion is four moves.
    count += size(pushes | rising_captures) + size(falling_captures);
    count += 3 * (size((pushes | rising_captures) & last_rank) + size(falling_captures & last_rank));

    let castles = |route: &Route| {
        let obstacles = route.must_be_empty & !empty | route.must_be_safe & danger | route.rook & rank.contested;
        u64::from((castling & route.rook).any() & obstacles.is_empty())
    };
    count + castles(&routes[0]) + castles(&routes[1])
}
