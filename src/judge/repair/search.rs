//! Tries edits from the likely to the unlikely, and stops when none that is left could be the best.

use arrayvec::ArrayVec;

use super::suspects::Suspects;
use super::{BrokenGame, Word};
use crate::chess::{Cpu, Move, State};
use crate::judge::suggest::{self, UNLIKE};
use crate::notation::{CheckMark, Notation, WrittenMove};
use crate::pgn::Outcome;

/// Half-moves that may be replayed in the search for one game's repairs.
const BUDGET: usize = 100_000;
/// The part of it for missing pairs of moves, of which there are about a thousand at every point.
const PAIR_BUDGET: usize = 10_000;

/// The costs of edits, on the scale of [`suggest::distance`].
const DOUBLED: u32 = 1;
const MISSING_WITH_GAP_IN_NUMBERS: u32 = 2;
const SWAPPED: u32 = 4;
/// Any change to the very move that failed, which is more suspect than one that did not.
const AT_THE_BREAK: u32 = 4;
const MISSING: u32 = 7;
pub(super) const FALSE_MARK: u32 = 4;
/// A capture or check with no mark, in a game that does mark them.
const ABSENT_MARK: u32 = 1;

pub(super) struct Edit {
    /// The index of the first word that changes.
    pub(super) at: usize,
    pub(super) removed: usize,
    pub(super) inserted: Vec<Move>,
    pub(super) cost: u32,
}

struct EditSearch<'a> {
    game: &'a BrokenGame<'a>,
    /// The index of the word that failed.
    failed: usize,
    suspects: Suspects,
    marks_captures: bool,
    marks_checks: bool,
    budget: usize,
    found: Vec<Edit>,
}

/// Edits after which the game replays, in no order. The cheapest is among them unless the budget ran out.
pub(super) fn find_edits(game: &BrokenGame<'_>) -> Vec<Edit> {
    let marks = |has_mark: fn(WrittenMove) -> bool| {
        game.words
            .iter()
            .any(|word| word.written.is_some_and(has_mark))
    };
    let failed = game.moves.len();
    let suspects = match game.words[failed] {
        Word {
            written: Some(written),
            as_bishop_move: None,
            ..
        } => Suspects::of(&game.line[failed].position, written),
        _ => Suspects::EVERYTHING,
    };
    let (marks_captures, marks_checks) = (
        marks(|written| written.has_capture_mark),
        marks(|written| written.check_mark.is_some()),
    );
    let mut search = EditSearch {
        game,
        failed,
        suspects,
        marks_captures,
        marks_checks,
        budget: BUDGET,
        found: Vec::new(),
    };
    search.run();
    search.found
}

impl EditSearch<'_> {
    fn run(&mut self) {
        let (words, failed) = (self.game.words, self.failed);
        // No other edit can make an unreadable word readable, so such a word must itself be what changes.
        let is_unreadable = |word: &Word| word.readings().next().is_none();
        if words[failed + 1..].iter().any(is_unreadable) {
            return;
        }
        self.replace(failed, |_| true);
        self.try_edit(failed, 1, &[], AT_THE_BREAK);
        if is_unreadable(&words[failed]) {
            return;
        }

        for &at in self.game.misnumbered.iter().take(2) {
            self.insert(at, 2, MISSING_WITH_GAP_IN_NUMBERS, false);
            self.insert(at.saturating_sub(1), 1, MISSING_WITH_GAP_IN_NUMBERS, false);
        }
        let backwards = || (0..=failed).rev();
        backwards().for_each(|at| self.remove_doubled(at));
        backwards()
            .skip(1)
            .for_each(|at| self.replace(at, |cost| cost < UNLIKE));
        if self.could_win(SWAPPED) {
            backwards().for_each(|at| self.swap(at));
        }
        if self.could_win(UNLIKE) {
            backwards()
                .skip(1)
                .for_each(|at| self.replace(at, |cost| cost >= UNLIKE));
        }
        if self.found.is_empty() {
            self.budget = self.budget.min(PAIR_BUDGET);
            backwards()
                .take(4)
                .for_each(|at| self.insert(at, 1, MISSING, false));
            backwards().for_each(|at| self.insert(at, 2, MISSING, true));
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
        let (position, played) = (&game.line[at].position, game.moves.get(at).copied());
        let is_suspect = played.is_none_or(|played| self.suspects.include(position, played));
        let unread = word.readings().next().is_none().then(|| game.word(at));
        for other in position.legal_moves() {
            // The wrong twin goes on to make the other's moves, so that slip can show anywhere.
            let is_twin =
                played.is_some_and(|played| (played.role, played.to) == (other.role, other.to));
            if Some(other) == played
                || !(is_suspect || is_twin || self.suspects.include(position, other))
            {
                continue;
            }
            let distance = match &unread {
                Some(text) => suggest::distance_from_word(
                    text,
                    &game.speller.spell(Notation::San, position, other),
                ),
                None => word
                    .readings()
                    .map(|written| suggest::distance(position, written, other))
                    .min()
                    .unwrap_or(UNLIKE),
            };
            if is_wanted(distance) && (played.is_none() || self.could_win(distance)) {
                let loses_capture = word.readings().any(|written| written.has_capture_mark)
                    && !position.is_capture(other);
                let is_marked_mate = word
                    .readings()
                    .any(|written| written.check_mark == Some(CheckMark::Mate));
                let loses_mate = is_marked_mate && !position.play(other).is_checkmate();
                let cost = (distance + u32::from(loses_capture)).min(if played.is_none() {
                    AT_THE_BREAK
                } else {
                    UNLIKE
                });
                self.try_edit(at, 1, &[other], cost + FALSE_MARK * u32::from(loses_mate));
            }
        }
    }

    /// Tries the move or the pair that starts here as a second copy of the one before it.
    fn remove_doubled(&mut self, at: usize) {
        let words = self.game.words;
        for length in [1, 2]
            .into_iter()
            .filter(|&length| at >= length && at + length <= words.len())
        {
            if (at..at + length).all(|index| words[index].written == words[index - length].written)
            {
                self.try_edit(at, length, &[], DOUBLED);
            }
        }
    }

    /// Tries a move in the place of the reply to it, or of the same player's next move.
    fn swap(&mut self, at: usize) {
        let game = self.game;
        for order in [&[1, 0][..], &[2, 1, 0]]
            .into_iter()
            .filter(|order| at + order.len() <= game.words.len())
        {
            let mut state = game.line[at];
            let play = |&offset: &usize| {
                let (played, next) = game.words[at + offset].play(&state)?;
                state = next;
                Some(played)
            };
            // If the other order only transposes, the game breaks just as before.
            if let Some(moves) = order
                .iter()
                .map(play)
                .collect::<Option<ArrayVec<Move, 3>>>()
                && game
                    .line
                    .get(at + moves.len())
                    .is_none_or(|before| before.position != state.position)
            {
                self.try_edit(at, moves.len(), &moves, SWAPPED);
            }
        }
    }

    /// Tries every move, or every pair of moves, before a word.
    fn insert(&mut self, at: usize, count: usize, cost: u32, only_suspects: bool) {
        if self.budget == 0 {
            return;
        }
        let position = &self.game.line[at].position;
        for first in position.legal_moves() {
            if count == 1 {
                self.try_edit(at, 0, &[first], cost);
                continue;
            }
            let (next, is_suspect) = (
                position.play(first),
                !only_suspects || self.suspects.include(position, first),
            );
            for second in next.legal_moves() {
                if is_suspect || self.suspects.include(&next, second) {
                    self.try_edit(at, 0, &[first, second], cost);
                }
            }
        }
    }

    fn try_edit(&mut self, at: usize, removed: usize, inserted: &[Move], cost: u32) {
        let state = inserted
            .iter()
            .fold(self.game.line[at], |state, &played| state.play(played));
        let rest = &self.game.words[at + removed..];
        if self.budget == 0 || !self.reaches_result(state, rest) {
            return;
        }
        let cost = cost + self.cost_of_marks(state, rest) + self.cost_of_marks_before(at);
        match self
            .found
            .iter_mut()
            .find(|edit| (edit.at, edit.removed, &edit.inserted[..]) == (at, removed, inserted))
        {
            Some(same) => same.cost = same.cost.min(cost),
            None => self.found.push(Edit {
                at,
                removed,
                inserted: inserted.to_vec(),
                cost,
            }),
        }
    }

    fn reaches_result(&mut self, start: State, words: &[Word]) -> bool {
        let affordable = &words[..words.len().min(self.budget)];
        let (played, State { position, .. }) = Cpu::chosen().run(
            #[inline(always)]
            || {
                let mut state = start;
                for (index, word) in affordable.iter().enumerate() {
                    let Some((_, next)) = word.play(&state) else {
                        return (index, state);
                    };
                    state = next;
                }
                (affordable.len(), state)
            },
        );
        self.budget = self.budget.saturating_sub(played + 1);
        let forced = || {
            if position.is_check() {
                Outcome::win_for(!position.turn())
            } else {
                Outcome::Draw
            }
        };
        played == words.len()
            && (position.count_moves() > 0
                || [forced(), Outcome::Unknown].contains(&self.game.result))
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
            let (Some((played, next)), Some(written)) = (word.play(&state), word.readings().next())
            else {
                break;
            };
            let is_capture = state.position.is_capture(played);
            cost += FALSE_MARK * u32::from(written.has_capture_mark && !is_capture)
                + FALSE_MARK * u32::from(!written.check_mark_holds(&next.position))
                + ABSENT_MARK
                    * u32::from(self.marks_captures && is_capture && !written.has_capture_mark)
                + ABSENT_MARK
                    * u32::from(
                        self.marks_checks
                            && written.check_mark.is_none()
                            && next.position.is_check(),
                    );
            state = next;
        }
        cost
    }
}
