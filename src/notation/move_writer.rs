//! Writes moves in SAN, long algebraic notation or UCI.

use super::Language;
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
        let mut text = String::with_capacity(8);
        match notation {
            Notation::Uci => self.push_uci(&mut text, played),
            Notation::San | Notation::LongAlgebraic => {
                self.push_algebraic(&mut text, notation, position, played);
                push_check_mark(&mut text, &position.play(played));
            }
        }
        text
    }

    fn push_uci(self, text: &mut String, played: Move) {
        let to = match self.castling {
            UciCastling::KingSteps => played.destination(),
            UciCastling::KingTakesRook => played.to,
        };
        push_square(text, played.from);
        push_square(text, to);
        if let Some(role) = played.promotion() {
            text.push(role.letter().to_ascii_lowercase());
        }
    }

    fn push_algebraic(
        self,
        text: &mut String,
        notation: Notation,
        position: &Position,
        played: Move,
    ) {
        if let Some(wing) = played.castling_wing() {
            text.push_str(wing.pick("O-O", "O-O-O"));
            return;
        }

        let is_long = notation == Notation::LongAlgebraic;
        let is_capture = position.is_capture(played);

        text.push_str(self.language.letter(played.role));
        if is_long {
            push_square(text, played.from);
        } else if played.role != Role::Pawn {
            push_disambiguation(text, position, played);
        } else if is_capture {
            text.push(played.from.file_letter());
        }

        if is_capture {
            text.push('x');
        } else if is_long {
            text.push('-');
        }
        push_square(text, played.to);

        if let Some(role) = played.promotion() {
            text.push('=');
            text.push_str(self.language.letter(role));
        }
    }
}

fn push_square(text: &mut String, square: Square) {
    text.push(square.file_letter());
    text.push(square.rank_digit());
}

fn push_check_mark(text: &mut String, after: &Position) {
    if after.is_check() {
        text.push(if after.count_moves() == 0 { '#' } else { '+' });
    }
}

/// As much of the origin as SAN needs to tell the move from those of like pieces.
fn push_disambiguation(text: &mut String, position: &Position, played: Move) {
    let rivals = rivals(position, played);
    if rivals.is_empty() {
        return;
    }

    let from = played.from;
    if (rivals & Bitboard::file(from.file())).is_empty() {
        text.push(from.file_letter());
    } else if (rivals & Bitboard::rank(from.rank())).is_empty() {
        text.push(from.rank_digit());
    } else {
        push_square(text, from);
    }
}

/// The other pieces of the same kind that could legally go to the same square.
fn rivals(position: &Position, played: Move) -> Bitboard {
    let board = position.board();
    let others = board.pieces(position.turn(), played.role) & !played.from.bit();
    let in_reach = others & attacks::piece(played.role, played.to, board.occupied());
    in_reach
        .into_iter()
        .filter(|&from| position.keeps_king_safe(Move { from, ..played }))
        .collect()
}
