//! Writes moves in SAN, long algebraic notation or UCI.

use super::Language;
use super::short_text::MoveText;
use crate::chess::{Bitboard, Move, Position, Role, Square, attacks};
use crate::names::named_enum;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Notation {
        #[default]
        San = "san",
        Uci = "uci",
        LongAlgebraic = "lan",
    }
}

/// How UCI writes castling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum UciCastling {
    /// `e1g1`.
    #[default]
    KingSteps,
    /// `e1h1`, as Chess960 needs.
    KingTakesRook,
}

impl UciCastling {
    /// The form for everything that follows from this position.
    pub(crate) fn choose(position: &Position, is_chess960: bool) -> Self {
        if is_chess960 || position.needs_chess960() {
            Self::KingTakesRook
        } else {
            Self::KingSteps
        }
    }
}

/// The choices that go into writing a move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Speller {
    pub(crate) language: Language,
    pub(crate) castling: UciCastling,
}

/// A legal move in English SAN.
pub(crate) fn san(position: &Position, played: Move) -> String {
    Speller::default().spell(Notation::San, position, played)
}

impl Speller {
    pub(crate) fn in_language(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    /// Writes a move that is legal in the position.
    pub(crate) fn spell(self, notation: Notation, position: &Position, played: Move) -> String {
        self.text(notation, position, played).to_string()
    }

    /// Adds a move that is legal in the position to some UTF-8.
    ///
    /// It is inlined with its steps, so that a caller's loop gains from [`crate::chess::Cpu::run`].
    #[inline(always)]
    pub(crate) fn write(
        self,
        out: &mut Vec<u8>,
        notation: Notation,
        position: &Position,
        played: Move,
    ) {
        self.text(notation, position, played).append_to(out);
    }

    #[inline(always)]
    fn text(self, notation: Notation, position: &Position, played: Move) -> MoveText {
        self.text_knowing_check(notation, position, played, || position.gives_check(played))
    }

    /// For a caller that may know already whether the move gives check.
    #[inline(always)]
    pub(crate) fn text_knowing_check(
        self,
        notation: Notation,
        position: &Position,
        played: Move,
        gives_check: impl FnOnce() -> bool,
    ) -> MoveText {
        let mut text = MoveText::EMPTY;
        match notation {
            Notation::Uci => self.push_uci(&mut text, played),
            Notation::San | Notation::LongAlgebraic => {
                self.push_algebraic(&mut text, notation, position, played);
                if gives_check() {
                    text.push(check_mark(position, played));
                }
            }
        }
        text
    }

    #[inline(always)]
    fn push_uci(self, text: &mut MoveText, played: Move) {
        let to = match self.castling {
            UciCastling::KingSteps => played.destination(),
            UciCastling::KingTakesRook => played.to,
        };
        push_square(text, played.from);
        push_square(text, to);
        if let Some(role) = played.promotion() {
            text.push(role.letter().to_ascii_lowercase() as u8);
        }
    }

    #[inline(always)]
    fn push_algebraic(
        self,
        text: &mut MoveText,
        notation: Notation,
        position: &Position,
        played: Move,
    ) {
        if let Some(wing) = played.castling_wing() {
            text.push_str(wing.pick("O-O", "O-O-O"));
            return;
        }

        let is_pawn = played.role == Role::Pawn;
        let is_capture = position.is_capture(played);

        self.push_piece(text, played.role);
        if notation == Notation::LongAlgebraic {
            push_square(text, played.from);
            text.push(if is_capture { b'x' } else { b'-' });
        } else {
            push_disambiguation(text, position, played);
            text.push_if(played.from.file_letter() as u8, is_pawn & is_capture);
            text.push_if(b'x', is_capture);
        }
        push_square(text, played.to);

        if let Some(role) = played.promotion() {
            text.push(b'=');
            self.push_piece(text, role);
        }
    }

    /// Nothing for a pawn.
    #[inline(always)]
    fn push_piece(self, text: &mut MoveText, role: Role) {
        if self.language == Language::English {
            text.push_if(role.letter() as u8, role != Role::Pawn);
        } else {
            text.push_str(self.language.letter(role));
        }
    }
}

#[inline(always)]
fn push_square(text: &mut MoveText, square: Square) {
    text.push(square.file_letter() as u8);
    text.push(square.rank_digit() as u8);
}

fn check_mark(position: &Position, check: Move) -> u8 {
    if position.play(check).count_moves() == 0 {
        b'#'
    } else {
        b'+'
    }
}

/// As much of the origin as SAN needs to tell the move from those of like pieces.
#[inline(always)]
fn push_disambiguation(text: &mut MoveText, position: &Position, played: Move) {
    let others = position.board().pieces(position.turn(), played.role) & !played.from.bit();
    // Most moves have no like piece even on a line to their square. A pawn's file is written anyway.
    let in_line = others & attacks::on_empty_board(position.turn(), played.role, played.to);
    if (in_line & Bitboard::all_if(played.role != Role::Pawn)).is_empty() {
        return;
    }
    let rivals = rivals(position, played, others);
    if rivals.is_empty() {
        return;
    }

    let from = played.from;
    if (rivals & Bitboard::file(from.file())).is_empty() {
        text.push(from.file_letter() as u8);
    } else if (rivals & Bitboard::rank(from.rank())).is_empty() {
        text.push(from.rank_digit() as u8);
    } else {
        push_square(text, from);
    }
}

/// Those of the other pieces of the same kind that could legally go to the same square.
fn rivals(position: &Position, played: Move, others: Bitboard) -> Bitboard {
    let occupied = position.board().occupied();
    let in_reach = others & attacks::piece(played.role, played.to, occupied);
    in_reach
        .into_iter()
        .filter(|&from| position.keeps_king_safe(Move { from, ..played }))
        .collect()
}
