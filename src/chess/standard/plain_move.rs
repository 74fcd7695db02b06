//! Finds and plays the commonest kind of move in one go, with the same steps for every piece.
//!
//! All of it is forced inline, so that it is compiled for the instruction set that `Cpu::run` chose, and
//! for the colour that the caller names.

use std::hint::select_unpredictable;

use super::{Bitboard, Color, Move, Position, Role, Square, State, attacks};

/// The parts of a written move that [`State::play_plain`] needs to find it on the board.
#[derive(Clone, Copy)]
pub(crate) struct PlainMove {
    pub(crate) role: Role,
    /// The squares that it may come from.
    pub(crate) origins: Bitboard,
    pub(crate) to: Square,
    pub(crate) is_capture: bool,
}

/// The facts about a move that depend only on the colour, the role and the target.
#[derive(Clone, Copy)]
struct Arrival {
    /// The squares that the piece could come from on an empty board: without a capture, and with one.
    origins: [Bitboard; 2],
    /// For a pawn that may have made a double step, the squares beside the target.
    beside_double_step: Bitboard,
    /// The rooks that can no longer castle afterwards.
    lost_rights: Bitboard,
}

static ARRIVALS: [[[Arrival; 64]; 8]; 2] = [arrivals(Color::White), arrivals(Color::Black)];

const fn arrivals(us: Color) -> [[Arrival; 64]; 8] {
    let mut table = [[arrival(us, Role::King, Square::new(0, 0)); 64]; 8];
    let mut index = 0;
    while index < 64 * Role::ALL.len() {
        let role = Role::ALL[index / 64];
        let to = Square::from_index(index as u32 % 64);
        table[role as usize][to.index()] = arrival(us, role, to);
        index += 1;
    }
    table
}

const fn arrival(us: Color, role: Role, to: Square) -> Arrival {
    let home_rank = us.rank(0);
    let double_step_rank = us.rank(3);
    let target = to.bit();
    let origins = attacks::origins(us, role, to);
    let mut arrival = Arrival {
        origins: [origins; 2],
        beside_double_step: Bitboard::EMPTY,
        lost_rights: target,
    };

    match role {
        Role::King => arrival.lost_rights.0 |= Bitboard::rank(home_rank).0,
        // A pawn that reaches a back rank promotes, so its move is not plain.
        Role::Pawn if Bitboard::BACK_RANKS.contains(to) => arrival.origins = [Bitboard::EMPTY; 2],
        Role::Pawn => {
            let file = Bitboard::file(to.file());
            arrival.origins = [Bitboard(origins.0 & file.0), Bitboard(origins.0 & !file.0)];
            if to.rank() == double_step_rank {
                arrival.beside_double_step = Bitboard(target.step(-1, 0).0 | target.step(1, 0).0);
            }
        }
        _ => {}
    }
    arrival
}

impl State {
    /// The move and the state after it, if just one piece could make it, it does not promote, and en passant plays
    /// no part. It may leave the king in check, which the caller has to look for. `us` is to move.
    #[inline(always)]
    pub(crate) fn play_plain(&self, us: Color, plain: PlainMove) -> Option<(Move, Self)> {
        debug_assert_eq!(self.position.turn, us);
        let PlainMove {
            role,
            to,
            is_capture,
            ..
        } = plain;
        let board = &self.position.board;
        let occupied = board.occupied();
        let allowed_targets = select_unpredictable(is_capture, board.side(!us), !occupied);
        if !allowed_targets.contains(to) {
            return None;
        }

        let arrival = &ARRIVALS[us as usize][role as usize][to.index()];
        let candidates =
            board.pieces(us, role) & plain.origins & arrival.origins[usize::from(is_capture)];
        let from = attacks::only_one_in_sight(to, candidates, occupied)?;
        let played = Move::normal(role, from, to);
        if (arrival.beside_double_step & board.pieces(!us, Role::Pawn)).any() {
            return None;
        }

        let is_quiet = (role != Role::Pawn) & !is_capture;
        let after = Self {
            position: Position {
                board: board.moved(us, role, from, to),
                castling: self.position.castling & !(from.bit() | arrival.lost_rights),
                en_passant: None,
                turn: !us,
            },
            halfmove_clock: (self.halfmove_clock + 1) * u32::from(is_quiet),
            move_number: self.move_number + u32::from(us == Color::Black),
        };
        Some((played, after))
    }
}
