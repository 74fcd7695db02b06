//! The legal moves of a position.

use serde::Serialize;

use super::subject::{Reached, Subject};
use crate::chess::{Ending, MoveList, Square, State};
use crate::names::named_enum;
use crate::notation::{Fen, Notation, Speller};
use crate::variant::{VariantMove, VariantState};

named_enum! {
    pub(crate) enum ListFormat {
        Text = "text",
        Jsonl = "jsonl",
    }
}

/// Writes the moves of one subject. As text, that is nothing if it has no position.
pub(crate) struct MoveLister<'a> {
    pub(crate) subject: Subject<'a>,
    /// Leaves only the moves of the piece on this square.
    pub(crate) from: Option<Square>,
}

#[derive(Serialize)]
struct LegalMoves {
    count: usize,
    moves: Vec<LegalMove>,
}

#[derive(Serialize)]
struct LegalMove {
    uci: String,
    san: String,
    fen: String,
}

impl MoveLister<'_> {
    #[inline]
    pub(crate) fn push_count(&self, out: &mut String) {
        let count = match self.subject.reached() {
            None => return,
            // Counting all moves is much quicker than listing them.
            Some(Reached::Chess(state)) if self.from.is_none() => {
                state.position.count_moves() as usize
            }
            Some(Reached::Chess(state)) => self.chess_moves(state).len(),
            Some(Reached::Variant(state)) => self.variant_moves(state).len(),
        };
        out.push_str(itoa::Buffer::new().format(count));
    }

    /// Sorted, with spaces between them.
    pub(crate) fn push_list(&self, out: &mut String, notation: Notation, speller: Speller) {
        let mut words = self.spell(notation, speller);
        words.sort_unstable();
        out.push_str(&words.join(" "));
    }

    pub(crate) fn push_json(&self, out: &mut String, speller: Speller) {
        let in_uci = self.spell(Notation::Uci, speller);
        let in_san = self.spell(Notation::San, speller);
        let mut moves = Vec::new();
        for ((uci, san), fen) in in_uci.into_iter().zip(in_san).zip(self.fens_after()) {
            moves.push(LegalMove { uci, san, fen });
        }
        moves.sort_unstable_by(|one, other| one.san.cmp(&other.san));

        let count = moves.len();
        let ending = self.subject.ending(Ending::quick);
        self.subject
            .push_json(out, ending, LegalMoves { count, moves });
    }

    fn spell(&self, notation: Notation, speller: Speller) -> Vec<String> {
        match self.subject.reached() {
            None => Vec::new(),
            Some(Reached::Chess(state)) => {
                let spell = |&played| speller.spell(notation, &state.position, played);
                self.chess_moves(state).iter().map(spell).collect()
            }
            Some(Reached::Variant(state)) => {
                let spell = |&played| state.spell(played, notation, speller.language);
                self.variant_moves(state).iter().map(spell).collect()
            }
        }
    }

    fn fens_after(&self) -> Vec<String> {
        match self.subject.reached() {
            None => Vec::new(),
            Some(Reached::Chess(state)) => {
                let fen_after = |&played| Fen(state.play(played)).to_string();
                self.chess_moves(state).iter().map(fen_after).collect()
            }
            Some(Reached::Variant(state)) => {
                let fen_after = |&played| state.play(played).fen();
                self.variant_moves(state).iter().map(fen_after).collect()
            }
        }
    }

    fn chess_moves(&self, state: &State) -> MoveList {
        let mut moves = state.position.legal_moves();
        if let Some(from) = self.from {
            moves.retain(|played| played.from == from);
        }
        moves
    }

    fn variant_moves(&self, state: &VariantState) -> Vec<VariantMove> {
        let mut moves = state.legal_moves();
        moves.retain(|played| self.from.is_none() || played.origin() == self.from);
        moves
    }
}
