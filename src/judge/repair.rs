//! Finds the real typo: the smallest edit after which the whole mainline replays to its recorded result.
//!
//! The move that fails is often not the one that is wrong. `Rad1` for `Rfd1` is legal, and the game breaks later.
//! So edits are tried at every earlier move too, likeliest first, and the later `x`, `+` and `#` marks are evidence.

use serde::Serialize;

use super::suggest::{self, UNLIKE};
use crate::chess::{Move, State};
use crate::names::named_enum;
use crate::notation::{CheckMark, MoveNumber, Notation, Speller, WrittenMove};
use crate::pgn::{Outcome, Span, Text};

/// Half-moves that may be replayed in the search for one game's repairs.
const BUDGET: usize = 100_000;
/// The part of it for missing pairs of moves, of which there are about a thousand at every point.
const PAIR_BUDGET: usize = 20_000;
const MOST_REPAIRS: usize = 3;
/// With more equally good repairs than this, the game is no evidence for any of them.
const MOST_TIES: usize = 5;
/// A repair is trusted over its rivals only if so many half-moves follow the break.
const LEAST_WITNESSES: usize = 2;

/// The costs of edits, on the scale of [`suggest::distance`].
const DOUBLED: u32 = 1;
const MISSING_WITH_GAP_IN_NUMBERS: u32 = 2;
const SWAPPED: u32 = 4;
const STRAY_OR_MISSING: u32 = 4;
const MISSING_PAIR: u32 = 7;
const FALSE_MARK: u32 = 4;
/// A capture or check with no mark, in a game that does mark them.
const ABSENT_MARK: u32 = 1;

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
    pub(crate) moves: Vec<Move>,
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

#[derive(Clone)]
struct Edit {
    at: usize,
    removed: usize,
    inserted: Vec<Move>,
    cost: u32,
}

struct Search<'a> {
    game: &'a BrokenGame<'a>,
    /// The index of the word that failed.
    failed: usize,
    marks_captures: bool,
    marks_checks: bool,
    budget: usize,
    found: Vec<Edit>,
}

impl BrokenGame<'_> {
    /// The best repairs, best first.
    pub(super) fn repairs(&self) -> Vec<Repair> {
        let marks =
            |has_mark: fn(WrittenMove) -> bool| self.words.iter().any(|word| word.written.is_some_and(has_mark));
        let mut search = Search {
            game: self,
            failed: self.moves.len(),
            marks_captures: marks(|written| written.has_capture_mark),
            marks_checks: marks(|written| written.check_mark.is_some()),
            budget: BUDGET,
            found: Vec::new(),
        };
        search.run();

        let mut found = search.found;
        found.sort_by_key(|edit| (edit.cost, usize::MAX - edit.at));
        let Some(best) = found.first().map(|edit| edit.cost) else { return Vec::new() };
        let ties = found.iter().take_while(|edit| edit.cost == best).count();
        if ties > MOST_TIES {
            return Vec::new();
        }
        let close =
            found.iter().take_while(|edit| edit.cost < best + FALSE_MARK && (edit.cost < UNLIKE || best >= UNLIKE));
        // When the game stops soon after the break, many edits fit, and the likeliest of them is only a guess.
        let is_clear = ties == 1 && (found.len() == 1 || self.words.len() > search.failed + LEAST_WITNESSES);
        close.take(MOST_REPAIRS).map(|edit| self.describe(edit, is_clear && edit.cost == best)).collect()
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
        let to = edit.inserted.iter().map(spell).collect::<Vec<_>>().join(" ");
        let from = (edit.at..edit.at + edit.removed).map(|index| self.word(index)).collect::<Vec<_>>().join(" ");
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
        let spans = self.words[edit.at..edit.at + edit.removed.max(1)].iter().map(|word| word.span).collect();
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

impl Search<'_> {
    /// Goes from likely edits to unlikely ones, and stops when none that is left could be the best.
    fn run(&mut self) {
        let (words, failed) = (self.game.words, self.failed);
        // Nothing earlier can make an unreadable word readable, so such a word must itself be what changes.
        let is_unreadable = |word: &Word| word.written.is_none() && word.as_bishop_move.is_none();
        if words[failed + 1..].iter().any(is_unreadable) {
            return;
        }
        let earliest = if is_unreadable(&words[failed]) { failed } else { 0 };
        let backwards = || (earliest..=failed).rev();

        self.replace(failed, |_| true);
        self.try_edit(failed, 1, &[], if failed + 1 == words.len() { UNLIKE } else { STRAY_OR_MISSING });
        for &at in self.game.misnumbered.iter().filter(|&&at| at >= earliest).take(2) {
            self.insert(at, 2, MISSING_WITH_GAP_IN_NUMBERS);
            self.insert(at.saturating_sub(1), 1, MISSING_WITH_GAP_IN_NUMBERS);
        }
        for at in backwards().filter(|_| earliest == 0) {
            self.remove_doubled(at);
            if at < failed {
                self.replace(at, |cost| cost < UNLIKE);
            }
            if self.could_win(SWAPPED) {
                self.swap(at);
            }
        }
        if earliest == 0 && self.could_win(UNLIKE) {
            backwards().skip(1).for_each(|at| self.replace(at, |cost| cost >= UNLIKE));
        }
        if earliest == 0 && self.found.is_empty() {
            self.budget = self.budget.min(PAIR_BUDGET);
            backwards().take(4).for_each(|at| self.insert(at, 1, MISSING_PAIR));
            backwards().for_each(|at| self.insert(at, 2, MISSING_PAIR));
        }
    }

    fn could_win(&self, cost: u32) -> bool {
        self.budget > 0 && self.found.iter().all(|edit| edit.cost >= cost)
    }

    /// Tries other legal moves in the place of one.
    fn replace(&mut self, at: usize, is_wanted: impl Fn(u32) -> bool) {
        if self.budget == 0 {
            return;
        }
        let (game, word) = (self.game, self.game.words[at]);
        let position = &game.line[at].position;
        for other in position.legal_moves().into_iter().filter(|other| game.moves.get(at) != Some(other)) {
            let readings = [word.written, word.as_bishop_move].into_iter().flatten();
            let cost = readings.map(|written| suggest::distance(position, written, other)).min().unwrap_or_else(|| {
                suggest::distance_from_word(&game.word(at), &game.speller.spell(Notation::San, position, other))
            });
            if is_wanted(cost) {
                let loses_capture =
                    word.written.is_some_and(|written| written.has_capture_mark) && !position.is_capture(other);
                let loses_mate = word.written.is_some_and(|written| written.check_mark == Some(CheckMark::Mate))
                    && !position.play(other).is_checkmate();
                self.try_edit(
                    at,
                    1,
                    &[other],
                    cost + u32::from(loses_capture && cost < UNLIKE - 1) + FALSE_MARK * u32::from(loses_mate),
                );
            }
        }
    }

    /// Tries the move or the pair that starts here as a second copy of the one before it.
    fn remove_doubled(&mut self, at: usize) {
        let words = self.game.words;
        for length in [1, 2].into_iter().filter(|&length| at >= length && at + length <= words.len()) {
            if (at..at + length).all(|index| words[index].written == words[index - length].written) {
                self.try_edit(at, length, &[], DOUBLED);
            }
        }
    }

    /// Tries a move in the place of the reply to it, or of the same player's next move.
    fn swap(&mut self, at: usize) {
        for order in [&[1, 0][..], &[2, 1, 0]].into_iter().filter(|order| at + order.len() <= self.game.words.len()) {
            let mut state = self.game.line[at];
            let play = |&offset: &usize| {
                let (played, next) = play(&state, &self.game.words[at + offset])?;
                state = next;
                Some(played)
            };
            if let Some(moves) = order.iter().map(play).collect::<Option<arrayvec::ArrayVec<Move, 3>>>() {
                self.try_edit(at, moves.len(), &moves, SWAPPED);
            }
        }
    }

    /// Tries every move, or every pair of moves, before a word.
    fn insert(&mut self, at: usize, count: usize, cost: u32) {
        let position = &self.game.line[at].position;
        for first in position.legal_moves() {
            if count == 1 {
                self.try_edit(at, 0, &[first], cost);
            } else if self.budget > 0 {
                for second in position.play(first).legal_moves() {
                    self.try_edit(at, 0, &[first, second], cost);
                }
            }
        }
    }

    fn try_edit(&mut self, at: usize, removed: usize, inserted: &[Move], cost: u32) {
        let state = inserted.iter().fold(self.game.line[at], |state, &played| state.play(played));
        let rest = &self.game.words[at + removed..];
        if self.reaches_result(state, rest) {
            self.found.retain(|edit| {
                (edit.at, edit.removed, &edit.inserted[..]) != (at, removed, inserted) || edit.cost < cost
            });
            if self.found.iter().all(|edit| (edit.at, edit.removed, &edit.inserted[..]) != (at, removed, inserted)) {
                let cost = cost + self.cost_of_marks(state, rest) + self.cost_of_marks_before(at);
                self.found.push(Edit { at, removed, inserted: inserted.to_vec(), cost });
            }
        }
    }

    fn reaches_result(&mut self, mut state: State, words: &[Word]) -> bool {
        for word in words {
            let Some((_, next)) = play(&state, word).filter(|_| self.budget > 0) else {
                self.budget = self.budget.saturating_sub(1);
                return false;
            };
            (state, self.budget) = (next, self.budget - 1);
        }
        let position = &state.position;
        let forced = if position.is_check() { Outcome::win_for(!position.turn()) } else { Outcome::Draw };
        position.count_moves() > 0 || [forced, Outcome::Unknown].contains(&self.game.result)
    }

    /// A false mark before the edit is evidence too: an earlier edit might have made it true.
    fn cost_of_marks_before(&self, at: usize) -> u32 {
        const LOOK_BACK: usize = 200;
        let first = self.failed.saturating_sub(LOOK_BACK).min(at);
        self.cost_of_marks(self.game.line[first], &self.game.words[first..at])
    }

    fn cost_of_marks(&self, mut state: State, words: &[Word]) -> u32 {
        let mut cost = 0;
        for word in words {
            let (Some((played, next)), Some(written)) = (play(&state, word), word.written.or(word.as_bishop_move))
            else {
                break;
            };
            let is_capture = state.position.is_capture(played);
            cost += FALSE_MARK * u32::from(written.has_capture_mark && !is_capture)
                + FALSE_MARK * u32::from(!written.check_mark_holds(&next.position))
                + ABSENT_MARK * u32::from(self.marks_captures && is_capture && !written.has_capture_mark)
                + ABSENT_MARK
                    * u32::from(self.marks_checks && written.check_mark.is_none() && next.position.is_check());
            state = next;
        }
        cost
    }
}

#[inline(always)]
fn play(state: &State, word: &Word) -> Option<(Move, State)> {
    word.written.and_then(|written| written.play_if_plain(state)).or_else(|| {
        let mut readings = [word.written, word.as_bishop_move].into_iter().flatten();
        readings.find_map(|written| written.resolve(&state.position).ok()).map(|played| (played, state.play(played)))
    })
}
