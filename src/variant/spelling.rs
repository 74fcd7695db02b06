//! Writes the moves of a variant.

use shakmaty::Position as _;
use shakmaty::san::{San, Suffix};

use super::moves::VariantMove;
use super::state::VariantState;
use crate::chess::{Piece, Role};
use crate::notation::{Language, Notation};

impl VariantState {
    /// Writes a move that is legal here. A move that wins gets `#`, as on Lichess.
    pub(crate) fn spell(
        &self,
        played: VariantMove,
        notation: Notation,
        language: Language,
    ) -> String {
        let english = match notation {
            Notation::Uci => return played.0.to_uci(self.position.castles().mode()).to_string(),
            Notation::San => self.short_algebraic(played),
            Notation::LongAlgebraic => self.long_algebraic(played),
        };
        let mut text = translate(english, language);
        text.extend(Suffix::from_position(&self.play(played).position).map(Suffix::char));
        text
    }

    fn short_algebraic(&self, played: VariantMove) -> String {
        match played.origin() {
            // shakmaty would leave out the letter of a pawn.
            None => format!("{}@{}", played.role().letter(), played.target()),
            Some(_) => San::from_move(&self.position, played.0).to_string(),
        }
    }

    fn long_algebraic(&self, played: VariantMove) -> String {
        let (Some(origin), None) = (played.origin(), played.castling_wing()) else {
            return self.short_algebraic(played);
        };
        let mut text = String::new();
        if played.role() != Role::Pawn {
            text.push(played.role().letter());
        }
        let link = if played.captured().is_some() {
            'x'
        } else {
            '-'
        };
        text += &format!("{origin}{link}{}", played.target());
        if let Some(role) = played.promotion() {
            text.extend(['=', role.letter()]);
        }
        text
    }
}

fn translate(english: String, language: Language) -> String {
    if language == Language::English {
        return english;
    }
    let mut text = String::new();
    for letter in english.chars() {
        match Piece::from_letter(letter).filter(|_| letter.is_ascii_uppercase()) {
            Some(piece) => text.push_str(language.letter(piece.role)),
            None => text.push(letter),
        }
    }
    text
}
