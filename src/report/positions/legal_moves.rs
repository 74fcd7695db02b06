//! The legal moves of a position.

use serde::Serialize;

use super::subject::Subject;
use crate::base::named_enum;
use crate::chess::{Ending, GameState, Move, Notation, Speller, Square};

named_enum! {
    pub(crate) enum ListFormat {
        Text = "text",
        Jsonl = "jsonl",
    }
}

/// Writes the legal moves of one subject. As text, it writes nothing for a subject with no position.
pub(crate) struct MoveLister<'a> {
    pub(crate) subject: Subject<'a>,
    /// If set, only the moves of the piece on this square are listed.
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
            Some(state) if self.from.is_none() => state.count_moves(),
            Some(_) => self.moves().count(),
        };
        out.push_str(itoa::Buffer::new().format(count));
    }

    /// Appends the moves, sorted and separated by spaces.
    pub(crate) fn push_list(&self, out: &mut String, notation: Notation, speller: Speller) {
        let mut words = Vec::new();
        for (state, played) in self.moves() {
            words.push(state.spell(played, notation, speller).to_string());
        }
        words.sort_unstable();
        out.push_str(&words.join(" "));
    }

    pub(crate) fn push_json(&self, out: &mut String, speller: Speller) {
        let mut moves = Vec::new();
        for (state, played) in self.moves() {
            moves.push(LegalMove {
                uci: state.spell(played, Notation::Uci, speller).to_string(),
                san: state.san(played, speller),
                fen: state.play(played).fen(),
            });
        }
        moves.sort_unstable_by(|one, other| one.san.cmp(&other.san));

        let count = moves.len();
        let ending = Ending::quick(self.subject.line);
        self.subject
            .push_json(out, ending, LegalMoves { count, moves });
    }

    /// Each move that is asked for, with the position in which it is played.
    fn moves(&self) -> impl Iterator<Item = (&GameState, Move)> {
        let states = self.subject.reached().into_iter();
        let moves = states.flat_map(|state| std::iter::repeat(state).zip(state.legal_moves()));
        moves.filter(|(_, played)| self.from.is_none() || played.origin() == self.from)
    }
}
