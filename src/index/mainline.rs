//! The stored mainline of a game: two bytes for each move, after its start if that is not the usual one.

use super::pages::Damaged;
use crate::base::Named;
use crate::chess::{
    Bitboard, ByColor, CastlingLetters, Color, GameState, Move, MoveKind, Role, Square, Variant,
    VariantState, read_fen,
};

/// A code is a move's kind, origin and target. The kind of an ordinary move is the number of its role: 1 to 3 or 5 to 7.
/// That of a promotion is the number of the new role plus `PROMOTION`, so it is at least 10. These kinds use the rest.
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

pub(super) fn adds_piece(played: Move) -> bool {
    matches!(played.kind, MoveKind::Promotion(_) | MoveKind::Drop)
}

#[inline(always)]
pub(super) fn encode_move(played: Move) -> u16 {
    let (mut kind, mut from) = (played.role as u16, played.from.index() as u16);
    if played.kind != MoveKind::Normal {
        (kind, from) = kind_and_origin(played);
    }
    kind << 12 | from << 6 | played.to.index() as u16
}

#[cold]
fn kind_and_origin(played: Move) -> (u16, u16) {
    let (role, from) = (played.role as u16, played.from.index() as u16);
    match played.kind {
        MoveKind::Normal => (role, from),
        MoveKind::Castling => (CASTLING, from),
        MoveKind::EnPassant => (EN_PASSANT, from),
        MoveKind::Promotion(promoted) => (PROMOTION + promoted as u16, from),
        MoveKind::Drop => (DROP, role),
    }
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

/// Returns whether any move [adds a piece](adds_piece).
pub(super) fn write_mainline(out: &mut Vec<u8>, start: Option<GameState>, moves: &[Move]) -> bool {
    match start {
        None => out.extend(NO_START.to_le_bytes()),
        Some(GameState::START) => {}
        Some(start) => {
            let fen = start.fen();
            out.extend(OWN_START.to_le_bytes());
            out.push(start.variant().map_or(u8::MAX, |variant| variant as u8));
            out.extend((fen.len() as u16).to_le_bytes());
            out.extend(fen.bytes());
        }
    }
    let (first, mut all_bits) = (out.len(), 0);
    out.resize(first + 2 * moves.len(), 0);
    for (code, &played) in out[first..].as_chunks_mut().0.iter_mut().zip(moves) {
        let encoded = encode_move(played);
        all_bits |= encoded;
        *code = encoded.to_le_bytes();
    }
    // Drops and promotions are the kinds that have this bit.
    all_bits & PROMOTION << 12 != 0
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
        let Some(start) = self.start else { return };
        let Some(&(mut state)) = start.as_chess() else {
            return self.replay_variant(start, &mut visit);
        };
        // Chess has a loop of its own, in which the state stays in registers.
        let mut moves = self.moves();
        loop {
            let next_move = moves.next();
            let goes_on = visit(&state.into(), next_move);
            state = match next_move.filter(|_| goes_on) {
                None => return,
                Some(Move::NULL) => state.pass(),
                Some(played) => state.play(played),
            };
        }
    }

    /// The rules of the variants may panic on a move that is not legal, as a forged index could hold.
    #[cold]
    fn replay_variant(
        &self,
        mut state: GameState,
        visit: &mut dyn FnMut(&GameState, Option<Move>) -> bool,
    ) {
        for played in self.moves() {
            state = match played {
                _ if !visit(&state, Some(played)) => return,
                Move::NULL => state.pass(),
                _ if state.legal_moves().contains(&played) => state.play(played),
                _ => return,
            };
        }
        visit(&state, None);
    }

    #[inline(always)]
    fn moves(&self) -> impl Iterator<Item = Move> {
        self.codes.iter().map_while(
            #[inline(always)]
            |&code| decode_move(u16::from_le_bytes(code)),
        )
    }

    /// The squares on which each piece ever stands, by its colour and the number of its role. That takes no replay.
    pub(super) fn squares_reached(&self) -> ByColor<[Bitboard; 8]> {
        let mut reached = ByColor::from_fn(|_| [Bitboard::EMPTY; 8]);
        let Some(start) = self.start else {
            return reached;
        };
        for color in Color::ALL {
            for role in Role::ALL {
                reached[color][role as usize] = start.board().pieces(color, role);
            }
        }
        let mut mover = start.turn();
        for played in self.moves() {
            let own = &mut reached[mover];
            if played.kind == MoveKind::Normal {
                own[played.role as usize] |= played.to.bit();
            } else {
                own[played.promotion().unwrap_or(played.role) as usize] |=
                    played.destination().bit();
                own[Role::Rook as usize] |= Bitboard::rank(played.to.rank())
                    & Bitboard::all_if(played.kind == MoveKind::Castling);
            }
            mover = !mover;
        }
        reached
    }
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
