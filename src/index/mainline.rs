//! The stored mainline of a game: two bytes for each move, after its start if that is not the usual one.

use super::pages::Damaged;
use crate::base::Named;
use crate::chess::{
    CastlingLetters, GameState, Move, MoveKind, Role, Square, Variant, VariantState, read_fen,
};

/// A code is a move's kind, origin and target. The kind of an ordinary move is the number of its role, and that of a
/// promotion is the number of the new role plus `PROMOTION`. These are the numbers that are left.
const CASTLING: u16 = 0;
const EN_PASSANT: u16 = 4;
const DROP: u16 = 8;
const PROMOTION: u16 = 8;
const NOT_A_MOVE: u16 = 9 << 12;

/// The code in the place of a next move where a game ends.
pub(super) const END: u16 = NOT_A_MOVE;
/// This first code is followed by a variant, the length of a FEN, and the FEN.
const OWN_START: u16 = NOT_A_MOVE + 1;
/// The only code of a game that was not replayed.
const NO_START: u16 = NOT_A_MOVE + 2;

#[inline]
pub(super) fn encode_move(played: Move) -> u16 {
    let (role, from) = (played.role as u16, played.from.index() as u16);
    let (kind, from) = match played.kind {
        MoveKind::Normal => (role, from),
        MoveKind::Castling => (CASTLING, from),
        MoveKind::EnPassant => (EN_PASSANT, from),
        MoveKind::Promotion(promoted) => (PROMOTION + promoted as u16, from),
        MoveKind::Drop => (DROP, role),
    };
    kind << 12 | from << 6 | played.to.index() as u16
}

/// The move of a code, or `None` for one such as [`END`].
#[inline(always)]
pub(super) fn decode_move(code: u16) -> Option<Move> {
    let from = Square::from_index(u32::from(code >> 6));
    let to = Square::from_index(u32::from(code));
    let kind = code >> 12;
    if let Some(role) = Role::from_number(kind.into()) {
        return Some(Move::normal(role, from, to));
    }
    let (role, from, kind) = match kind {
        CASTLING => (Role::King, from, MoveKind::Castling),
        EN_PASSANT => (Role::Pawn, from, MoveKind::EnPassant),
        DROP => (Role::from_number(from.index())?, to, MoveKind::Drop),
        _ => {
            let promoted = Role::from_number(usize::from(kind - PROMOTION))?;
            (promoted != Role::Pawn).then_some((Role::Pawn, from, MoveKind::Promotion(promoted)))?
        }
    };
    Some(Move {
        role,
        from,
        to,
        kind,
    })
}

pub(super) fn write_mainline(out: &mut Vec<u8>, start: Option<GameState>, moves: &[Move]) {
    match start {
        None => return out.extend(NO_START.to_le_bytes()),
        Some(GameState::START) => {}
        Some(start) => {
            let fen = start.fen();
            out.extend(OWN_START.to_le_bytes());
            out.push(start.variant().map_or(u8::MAX, |variant| variant as u8));
            out.extend((fen.len() as u16).to_le_bytes());
            out.extend(fen.bytes());
        }
    }
    let first = out.len();
    out.resize(first + 2 * moves.len(), 0);
    for (code, &played) in out[first..].as_chunks_mut().0.iter_mut().zip(moves) {
        *code = encode_move(played).to_le_bytes();
    }
}

pub(super) struct Mainline<'a> {
    start: Option<GameState>,
    codes: &'a [[u8; 2]],
}

impl<'a> Mainline<'a> {
    pub(super) fn read(stored: &'a [u8]) -> Result<Self, Damaged> {
        let (start, codes) = match stored.split_first_chunk() {
            Some((&code, _)) if u16::from_le_bytes(code) == NO_START => (None, &[][..]),
            Some((&code, rest)) if u16::from_le_bytes(code) == OWN_START => {
                let (start, codes) = read_start(rest).ok_or(Damaged)?;
                (Some(start), codes)
            }
            _ => (Some(GameState::START), stored),
        };
        Ok(Self {
            start,
            codes: codes.as_chunks().0,
        })
    }

    /// Shows `visit` each position with the move that follows it, until that returns false.
    #[inline(always)]
    pub(super) fn replay(&self, mut visit: impl FnMut(&GameState, Option<Move>) -> bool) {
        let Some(mut state) = self.start else { return };
        for &code in self.codes {
            let Some(played) = decode_move(u16::from_le_bytes(code)) else {
                return;
            };
            if !visit(&state, Some(played)) {
                return;
            }
            state = if played == Move::NULL {
                state.pass()
            } else if state.is_chess() || is_legal(&state, played) {
                state.play(played)
            } else {
                return;
            };
        }
        visit(&state, None);
    }
}

/// The rules of the variants may panic on a move that is not legal, as a forged index could hold.
#[cold]
fn is_legal(state: &GameState, played: Move) -> bool {
    state.legal_moves().contains(&played)
}

#[cold]
fn read_start(stored: &[u8]) -> Option<(GameState, &[u8])> {
    let (&[variant, low, high], rest) = stored.split_first_chunk()?;
    let (fen, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
    let fen = str::from_utf8(fen).ok()?;
    let start = match Variant::ALL.get(usize::from(variant)) {
        Some(&variant) => VariantState::from_fen(variant, fen).ok()?.state.into(),
        None => read_fen(fen, CastlingLetters::Outermost).ok()?.state.into(),
    };
    Some((start, rest))
}
