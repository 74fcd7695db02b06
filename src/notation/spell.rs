//! Writes moves.

use std::fmt;

use super::Language;
use crate::chess::{Bitboard, Color, Move, Position, Role, Square, State, attacks};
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
        if notation == Notation::Uci {
            push_square(&mut text, played.from);
            let takes_rook = self.castling == UciCastling::KingTakesRook;
            push_square(
                &mut text,
                if takes_rook {
                    played.to
                } else {
                    played.destination()
                },
            );
            text.extend(
                played
                    .promotion()
                    .map(|role| role.letter().to_ascii_lowercase()),
            );
            return text;
        }
        match played.castling_wing() {
            Some(wing) => text.push_str(wing.pick("O-O", "O-O-O")),
            None => self.push_algebraic(
                &mut text,
                notation == Notation::LongAlgebraic,
                position,
                played,
            ),
        }
        let after = position.play(played);
        if after.is_check() {
            text.push(if after.count_moves() == 0 { '#' } else { '+' });
        }
        text
    }

    fn push_algebraic(self, text: &mut String, is_long: bool, position: &Position, played: Move) {
        let is_capture = position.is_capture(played);
        let (with_file, with_rank) = match played.role {
            _ if is_long => (true, true),
            Role::Pawn => (is_capture, false),
            _ => disambiguation(position, played),
        };
        text.push_str(self.language.letter(played.role));
        text.extend(with_file.then(|| played.from.file_letter()));
        text.extend(with_rank.then(|| played.from.rank_digit()));
        text.extend(if is_capture {
            Some('x')
        } else {
            is_long.then_some('-')
        });
        push_square(text, played.to);
        if let Some(role) = played.promotion() {
            text.push('=');
            text.push_str(self.language.letter(role));
        }
    }
}

fn push_square(text: &mut String, square: Square) {
    text.extend([square.file_letter(), square.rank_digit()]);
}

/// Whether SAN needs the file and the rank of the origin to tell the move from those of like pieces.
fn disambiguation(position: &Position, played: Move) -> (bool, bool) {
    let board = position.board();
    let twins = board.pieces(position.turn(), played.role) & !played.from.bit();
    let near = twins & attacks::piece(played.role, played.to, board.occupied());
    let rivals: Bitboard = near
        .into_iter()
        .filter(|&from| position.keeps_king_safe(Move { from, ..played }))
        .collect();
    let shares_file = (rivals & Bitboard::file(played.from.file())).any();
    let shares_rank = (rivals & Bitboard::rank(played.from.rank())).any();
    (rivals.any() && (shares_rank || !shares_file), shares_file)
}

/// What stands before a move: `14.` for White and `14...` for Black.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveNumber {
    number: u32,
    color: Color,
}

impl MoveNumber {
    /// The number of the move to be played.
    pub(crate) fn next(state: &State) -> Self {
        Self {
            number: state.move_number,
            color: state.position.turn(),
        }
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.number, self.color.pick(".", "..."))
    }
}
