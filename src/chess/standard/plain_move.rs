//! Finds and plays the commonest kind of move in one go, with the same steps for every piece.
//!
//! All of it is forced inline, so that it is compiled for the instruction set that `Cpu::run` chose, and
//! for the colour that the caller names.

use super::board::plane_mask;
use super::{Bitboard, Board, Color, Move, Position, Role, Square, State, attacks};

/// A written move in the form in which [`State::play_plain`] finds it on the board.
#[derive(Clone, Copy)]
pub(crate) struct PlainMove {
    ready: &'static ReadyMove,
    /// The squares that the text lets it come from.
    origins: Bitboard,
}

impl PlainMove {
    #[inline(always)]
    pub(crate) fn new(role: Role, origins: Bitboard, to: Square, is_capture: bool) -> Self {
        Self {
            ready: &READY_MOVES[ready_index(role, to, is_capture)],
            origins,
        }
    }
}

/// All that follows from a move's role, its target and whether it captures. The pairs are indexed by the mover's
/// colour.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct ReadyMove {
    /// The squares that the piece could come from on an empty board.
    origins: [Bitboard; 2],
    /// For a pawn that may have made a double step, the squares beside the target.
    beside_double_step: [Bitboard; 2],
    /// The rooks that can no longer castle afterwards.
    lost_rights: [Bitboard; 2],
    target: Bitboard,
    /// The target for a capture, and otherwise no square.
    victim: Bitboard,
    /// For each plane of a board, every square if the role lacks that plane's bit.
    lacking: [Bitboard; 3],
    /// For each plane of a board, the target if the role has that plane's bit.
    landing: [Bitboard; 3],
    /// No bits if the move resets the halfmove clock, and otherwise all.
    clock_mask: u32,
    /// The move, from any square.
    template: Move,
}

const fn ready_index(role: Role, to: Square, is_capture: bool) -> usize {
    (role as usize * 2 + is_capture as usize) * 64 + to.index()
}

static READY_MOVES: [ReadyMove; 8 * 2 * 64] = {
    let mut table = [ReadyMove::new(Role::King, Square::new(0, 0), false); _];
    let mut index = 0;
    while index < 64 * Role::ALL.len() {
        let role = Role::ALL[index / 64];
        let to = Square::from_index(index as u32 % 64);
        table[ready_index(role, to, false)] = ReadyMove::new(role, to, false);
        table[ready_index(role, to, true)] = ReadyMove::new(role, to, true);
        index += 1;
    }
    table
};

/// Builds a pair with a value for each colour, since a closure cannot run at compile time.
macro_rules! by_color {
    ($function:ident($($argument:expr),*)) => {
        [$function(Color::White, $($argument),*), $function(Color::Black, $($argument),*)]
    };
}

impl ReadyMove {
    const fn new(role: Role, to: Square, is_capture: bool) -> Self {
        let target = to.bit();
        let mut lacking = [Bitboard::EMPTY; 3];
        let mut landing = [Bitboard::EMPTY; 3];
        let mut plane = 0;
        while plane < 3 {
            lacking[plane].0 = !plane_mask(role, plane).0;
            landing[plane].0 = plane_mask(role, plane).0 & target.0;
            plane += 1;
        }
        let resets_clock = is_capture || matches!(role, Role::Pawn);

        Self {
            origins: by_color!(origins(role, to, is_capture)),
            beside_double_step: by_color!(beside_double_step(role, to, is_capture)),
            lost_rights: by_color!(lost_rights(role, to)),
            target,
            victim: if is_capture { target } else { Bitboard::EMPTY },
            lacking,
            landing,
            clock_mask: if resets_clock { 0 } else { u32::MAX },
            template: Move::normal(role, to, to),
        }
    }
}

const fn origins(us: Color, role: Role, to: Square, is_capture: bool) -> Bitboard {
    let origins = attacks::origins(us, role, to);
    let file = Bitboard::file(to.file());
    match role {
        // A pawn that reaches a back rank promotes, so its move is not plain.
        Role::Pawn if Bitboard::BACK_RANKS.contains(to) => Bitboard::EMPTY,
        Role::Pawn if is_capture => Bitboard(origins.0 & !file.0),
        Role::Pawn => Bitboard(origins.0 & file.0),
        _ => origins,
    }
}

const fn beside_double_step(us: Color, role: Role, to: Square, is_capture: bool) -> Bitboard {
    if !matches!(role, Role::Pawn) || is_capture || to.rank() != us.rank(3) {
        return Bitboard::EMPTY;
    }
    Bitboard(to.bit().step(-1, 0).0 | to.bit().step(1, 0).0)
}

const fn lost_rights(us: Color, role: Role, to: Square) -> Bitboard {
    match role {
        Role::King => Bitboard(to.bit().0 | Bitboard::rank(us.rank(0)).0),
        _ => to.bit(),
    }
}

impl State {
    /// The move and the state after it, if just one piece could make it, it does not promote, and en passant plays
    /// no part. It may leave the king in check, which the caller has to look for. `us` is to move.
    #[inline(always)]
    pub(crate) fn play_plain(&self, us: Color, plain: PlainMove) -> Option<(Move, Self)> {
        debug_assert_eq!(self.position.turn, us);
        let ready = plain.ready;
        let board = &self.position.board;
        let occupied = board.occupied();
        let ours = board.side(us);
        // The target must be occupied just if the move captures, and never by a piece of ours.
        let unfit_targets = (occupied ^ ready.victim) | ours;
        let en_passant_takers =
            ready.beside_double_step[us as usize] & board.pieces(!us, Role::Pawn);
        if (unfit_targets & ready.target).any() || en_passant_takers.any() {
            return None;
        }

        let matching = |plane: usize| board.planes[plane] ^ ready.lacking[plane];
        let pieces = ours & matching(0) & matching(1) & matching(2);
        let candidates = pieces & plain.origins & ready.origins[us as usize];
        let origin = attacks::only_one_in_sight(ready.template.to, candidates, occupied)?;

        let rest = board.without(origin | ready.target);
        let plane = |plane: usize| rest.planes[plane] | ready.landing[plane];
        let after = Self {
            position: Position {
                board: Board {
                    planes: [plane(0), plane(1), plane(2)],
                    white: rest.white | us.pick(ready.target, Bitboard::EMPTY),
                },
                castling: self.position.castling & !(origin | ready.lost_rights[us as usize]),
                en_passant: None,
                turn: !us,
            },
            halfmove_clock: (self.halfmove_clock + 1) & ready.clock_mask,
            move_number: self.move_number + u32::from(us == Color::Black),
        };
        let played = Move {
            from: origin.lowest(),
            ..ready.template
        };
        Some((played, after))
    }
}
