//! Finds the real typo: the smallest edit after which the whole mainline replays to its recorded result.
//!
//! The move that fails is often not the one that is wrong. `Rad1` for `Rfd1` is legal, and the game breaks later.
//! So edits are tried at every earlier move too, likeliest first, and the later `x`, `+` and `#` marks are evidence.

mod apply;
mod search;
mod suspects;

use serde::Serialize;

use self::search::{Edit, FALSE_MARK};
use super::suggest::UNLIKE;
use crate::chess::{Move, State};
use crate::names::named_enum;
use crate::notation::{MoveNumber, Notation, Speller, WrittenMove};
use crate::pgn::{Outcome, Span, Text};

const MAX_REPAIRS: usize = 3;
/// More equally good repairs than this are worth naming only if twice as many half-moves follow the break.
const MAX_TIES: usize = 5;
/// A repair is trusted over its rivals only if so many half-moves follow the break.
const LEAST_WITNESSES: usize = 2;

named_enum! {
    pub(crate) enum RepairKind {
        Replace = "replace",
        Swap = "swap",
        Insert = "insert",
        Remove = "remove",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Repair {
    /// The first half-move that changes, counted from 1.
    pub(crate) ply: usize,
    /// The moves that go, separated by spaces.
    pub(crate) from: String,
    /// The moves that take their place.
    pub(crate) to: String,
    pub(crate) kind: RepairKind,
    /// The moves of `to`.
    #[serde(skip)]
    moves: Vec<Move>,
    /// Whether it is likelier than every other.
    #[serde(skip)]
    pub(crate) is_clear_best: bool,
    /// The words that go; for an insertion, the word that the new moves precede.
    #[serde(skip)]
    pub(crate) spans: Vec<Span>,
    /// The repair and its evidence in words.
    #[serde(skip)]
    pub(crate) description: String,
}

/// A word of the mainline.
#[derive(Clone, Copy)]
pub(super) struct Word {
    /// `None` if it cannot be read.
    pub(super) written: Option<WrittenMove>,
    /// Its other reading, in a game typed all in lower case.
    pub(super) as_bishop_move: Option<WrittenMove>,
    pub(super) span: Span,
}

/// A game whose mainline stopped.
pub(super) struct BrokenGame<'a> {
    pub(super) text: Text<'a>,
    pub(super) words: &'a [Word],
    /// The states up to the word that failed.
    pub(super) line: &'a [State],
    /// The moves that were played.
    pub(super) moves: &'a [Move],
    /// The indices of the words whose move numbers are out of sequence.
    pub(super) misnumbered: &'a [usize],
    pub(super) result: Outcome,
    pub(super) speller: Speller,
}

impl Word {
    fn readings(&self) -> impl Iterator<Item = WrittenMove> {
        self.written.into_iter().chain(self.as_bishop_move)
    }

    #[inline(always)]
    fn play(&self, state: &State) -> Option<(Move, State)> {
        if let Some(played) = self
            .written
            .as_ref()
            .and_then(|written| written.plain_move(&state.position))
        {
            let next = state.play(played);
            if !next.position.board().is_in_check(state.position.turn()) {
                return Some((played, next));
            }
        }
        self.resolve(*state)
            .map(|played| (played, state.play(played)))
    }

    #[inline(never)]
    fn resolve(&self, state: State) -> Option<Move> {
        self.readings()
            .find_map(|written| written.resolve(&state.position).ok())
    }
}

impl BrokenGame<'_> {
    /// The best repairs, best first.
    pub(super) fn repairs(&self) -> Vec<Repair> {
        let mut found = search::find_edits(self);
        found.sort_by_key(|edit| (edit.cost, usize::MAX - edit.at));
        let Some(best) = found.first().map(|edit| edit.cost) else {
            return Vec::new();
        };
        let ties = found.iter().take_while(|edit| edit.cost == best).count();
        let witnesses = self.words.len() - self.moves.len() - 1;
        if ties > MAX_TIES && witnesses < 2 * MAX_TIES {
            return Vec::new();
        }
        let close = found.iter().take_while(|edit| {
            edit.cost < best + FALSE_MARK && (edit.cost < UNLIKE || best >= UNLIKE)
        });
        // When the game stops soon after the break, many edits fit, and the likeliest of them is only a guess.
        let is_clear = ties == 1 && (found.len() == 1 || witnesses >= LEAST_WITNESSES);
        close
            .take(MAX_REPAIRS)
            .map(|edit| self.describe(edit, is_clear && edit.cost == best))
            .collect()
    }

    fn word(&self, index: usize) -> String {
        super::finding::quote(&self.text.decode(self.words[index].span))
    }

    fn describe(&self, edit: &Edit, is_clear_best: bool) -> Repair {
        let mut state = self.line[edit.at];
        let number = MoveNumber::next(&state);
        let spell = |&played: &Move| {
            let spelled = self.speller.spell(Notation::San, &state.position, played);
            state = state.play(played);
            spelled
        };
        let to = edit
            .inserted
            .iter()
            .map(spell)
            .collect::<Vec<_>>()
            .join(" ");
        let from = (edit.at..edit.at + edit.removed)
            .map(|index| self.word(index))
            .collect::<Vec<_>>()
            .join(" ");
        let (kind, supposition) = match (edit.removed, edit.inserted.len()) {
            (0, _) => (RepairKind::Insert, format!("if {number} {to} is missing")),
            (_, 0) => (RepairKind::Remove, format!("without {number} {from}")),
            (1, _) => (RepairKind::Replace, format!("if {number} {from} was {to}")),
            _ => (RepairKind::Swap, format!("if {number} {from} was {to}")),
        };
        let evidence = match self.words.len() - edit.at - edit.removed {
            0 => "the game is legal".to_owned(),
            1 => "the remaining move is legal".to_owned(),
            remaining => format!("the remaining {remaining} moves are legal"),
        };
        let spans = self.words[edit.at..edit.at + edit.removed.max(1)]
            .iter()
            .map(|word| word.span)
            .collect();
        Repair {
            ply: edit.at + 1,
            from,
            to,
            kind,
            moves: edit.inserted.clone(),
            is_clear_best,
            spans,
            description: format!("{supposition}, {evidence}"),
        }
    }
}
