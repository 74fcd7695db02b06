//! Tries changes from the likely to the unlikely, and stops when none that is left could be the best.

use super::broken_game::{BrokenGame, BrokenWord};
use super::marks::{FALSE_MARK, MarkHabits};
use super::suspects::Suspects;
use crate::chess::{CheckMark, Cpu, GameState, Move};
use crate::pgn::Outcome;
use crate::replay::distance::UNLIKE;

/// Half-moves that may be replayed in the search for one game's repairs.
const BUDGET: usize = 100_000;
/// The part of the budget for missing pairs of moves, of which there are about a thousand at every point.
const PAIR_BUDGET: usize = 10_000;
/// How many half-moves before the break have their marks weighed.
const MARKS_LOOK_BACK: usize = 200;

// The costs of changes, on the scale of `distance`.
const DOUBLED: u32 = 1;
const MISSING_WITH_GAP_IN_NUMBERS: u32 = 2;
const SWAPPED: u32 = 4;
/// The highest base cost of a change to the move that failed, which is more suspect than the others.
const AT_THE_BREAK: u32 = 4;
const MISSING: u32 = 7;

/// A change after which the game replays.
pub(super) struct RepairCandidate {
    /// The index of the first word that changes.
    pub(super) at: usize,
    pub(super) removed: usize,
    pub(super) inserted: Vec<Move>,
    /// The total cost of the change, including `cost_of_marks`.
    pub(super) cost: u32,
    pub(super) cost_of_marks: u32,
}

/// Which moves to try in the place of a word.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Resemblance {
    Any,
    Alike,
    Unlike,
}

/// Which pairs of moves to try in a gap.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pairs {
    All,
    Suspects,
}

struct RepairSearch<'a> {
    game: &'a BrokenGame<'a>,
    suspects: Suspects,
    marks: MarkHabits,
    budget: usize,
    found: Vec<RepairCandidate>,
}

/// Finds changes after which the game replays, in no order. The cheapest is among them unless the budget ran out.
pub(super) fn find_candidates(game: &BrokenGame<'_>) -> Vec<RepairCandidate> {
    let mut search = RepairSearch {
        game,
        suspects: Suspects::of(game),
        marks: MarkHabits::of(game),
        budget: BUDGET,
        found: Vec::new(),
    };

    // No other change can make an unreadable word readable, so such a word must itself be what changes.
    let failed = game.failed();
    let later_words = &game.words[failed + 1..];
    if later_words.iter().any(BrokenWord::is_unreadable) {
        return Vec::new();
    }
    search.try_replacements(failed, Resemblance::Any);
    search.try_change(failed, 1, &[], AT_THE_BREAK);
    if !game.words[failed].is_unreadable() {
        search.try_gaps_in_numbers();
        search.try_earlier_slips();
        search.try_unnumbered_gaps();
    }
    search.found
}

impl RepairSearch<'_> {
    fn try_gaps_in_numbers(&mut self) {
        for &at in self.game.misnumbered.iter().take(2) {
            self.try_missing_pairs(at, MISSING_WITH_GAP_IN_NUMBERS, Pairs::All);
            self.try_missing_moves(at.saturating_sub(1), MISSING_WITH_GAP_IN_NUMBERS);
        }
    }

    fn try_earlier_slips(&mut self) {
        let failed = self.game.failed();
        for at in (0..=failed).rev() {
            self.try_doubled(at, 1);
            self.try_doubled(at, 2);
        }
        for at in (0..failed).rev() {
            self.try_replacements(at, Resemblance::Alike);
        }
        if self.could_win(SWAPPED) {
            for at in (0..=failed).rev() {
                // Swap the move with the reply to it, and with the same player's next move.
                self.try_order(at, &[1, 0]);
                self.try_order(at, &[2, 1, 0]);
            }
        }
        if self.could_win(UNLIKE) {
            for at in (0..failed).rev() {
                self.try_replacements(at, Resemblance::Unlike);
            }
        }
    }

    /// The last resort: moves are missing, and the numbers do not show where.
    fn try_unnumbered_gaps(&mut self) {
        if !self.found.is_empty() {
            return;
        }
        self.budget = self.budget.min(PAIR_BUDGET);
        let failed = self.game.failed();
        for at in (0..=failed).rev().take(4) {
            self.try_missing_moves(at, MISSING);
        }
        for at in (0..=failed).rev() {
            self.try_missing_pairs(at, MISSING, Pairs::Suspects);
        }
    }

    fn could_win(&self, cost: u32) -> bool {
        self.budget > 0 && self.found.iter().all(|candidate| candidate.cost >= cost)
    }

    /// Tries other legal moves in the place of one.
    fn try_replacements(&mut self, at: usize, likeness: Resemblance) {
        if self.budget == 0 {
            return;
        }
        let game = self.game;
        let word = &game.words[at];
        let state = &game.states[at];
        let is_break = at == game.failed();

        for other in state.legal_moves() {
            if !is_break && !self.could_matter(state, game.moves[at], other) {
                continue;
            }
            let distance = game.distance(at, other);
            let is_wanted = match likeness {
                Resemblance::Any => true,
                Resemblance::Alike => distance < UNLIKE,
                Resemblance::Unlike => distance >= UNLIKE,
            };
            // Every likely mistake is tried, since a repair is trusted only if it has no such rival.
            if is_wanted && (is_break || distance < UNLIKE || self.could_win(distance)) {
                let max_cost = if is_break { AT_THE_BREAK } else { UNLIKE };
                let cost = replacement_cost(state, word, other, distance, max_cost);
                self.try_change(at, 1, &[other], cost);
            }
        }
    }

    /// Whether `other` in the place of `played` could bear on the move that failed.
    fn could_matter(&self, state: &GameState, played: Move, other: Move) -> bool {
        // The wrong one of two like pieces goes on to make the other's moves, so that can show anywhere.
        let is_other_piece = played.role == other.role && played.to == other.to;
        other != played
            && (is_other_piece
                || self.suspects.include(state, played)
                || self.suspects.include(state, other))
    }

    /// Tries removing the `length` words from `at` on, if they repeat those just before them.
    fn try_doubled(&mut self, at: usize, length: usize) {
        if self.game.repeats_earlier_words(at, length) {
            self.try_change(at, length, &[], DOUBLED);
        }
    }

    /// Tries the words from `at` on in another order.
    fn try_order(&mut self, at: usize, order: &[usize]) {
        let game = self.game;
        let mut state = game.states[at];
        let mut moves = Vec::new();
        for offset in order {
            let word = game.words.get(at + offset);
            let Some((played, next)) = word.and_then(|word| word.play(&state)) else {
                return;
            };
            moves.push(played);
            state = next;
        }

        // If the other order only transposes, the game breaks just as before.
        let original = game.states.get(at + moves.len());
        if original.is_none_or(|original| original.key() != state.key()) {
            self.try_change(at, moves.len(), &moves, SWAPPED);
        }
    }

    fn try_missing_moves(&mut self, at: usize, cost: u32) {
        for missing in self.game.states[at].legal_moves() {
            self.try_change(at, 0, &[missing], cost);
        }
    }

    fn try_missing_pairs(&mut self, at: usize, cost: u32, pairs: Pairs) {
        if self.budget == 0 {
            return;
        }
        let state = &self.game.states[at];
        for first in state.legal_moves() {
            let takes_any_reply = pairs == Pairs::All || self.suspects.include(state, first);
            let next = state.play(first);
            for second in next.legal_moves() {
                if takes_any_reply || self.suspects.include(&next, second) {
                    self.try_change(at, 0, &[first, second], cost);
                }
            }
        }
    }

    fn try_change(&mut self, at: usize, removed: usize, inserted: &[Move], cost: u32) {
        let game = self.game;
        let mut state = game.states[at];
        for &played in inserted {
            state = state.play(played);
        }
        let rest = &game.words[at + removed..];
        if self.budget == 0 || !self.reaches_result(state, rest) {
            return;
        }

        // A false mark before the change is evidence too: an earlier change might have made it true.
        let first = game.failed().saturating_sub(MARKS_LOOK_BACK).min(at);
        let marks_before = self.marks.cost(game.states[first], &game.words[first..at]);
        let cost_of_marks = marks_before + self.marks.cost(state, rest);
        let cost = cost + cost_of_marks;

        let is_same = |found: &&mut RepairCandidate| {
            found.at == at && found.removed == removed && found.inserted == inserted
        };
        match self.found.iter_mut().find(is_same) {
            Some(same) => same.cost = same.cost.min(cost),
            None => self.found.push(RepairCandidate {
                at,
                removed,
                inserted: inserted.to_vec(),
                cost,
                cost_of_marks,
            }),
        }
    }

    /// Whether all the words can be played, to a position that allows the recorded result.
    fn reaches_result(&mut self, start: GameState, words: &[BrokenWord]) -> bool {
        let affordable = &words[..words.len().min(self.budget)];
        let (played, last) = Cpu::chosen().run(
            #[inline(always)]
            || play_while_legal(start, affordable),
        );
        self.budget = self.budget.saturating_sub(played + 1);
        played == words.len() && allows_result(&last, self.game.result)
    }
}

/// How many words were played, and the state after them. Inlined, to gain from [`Cpu::run`].
#[inline(always)]
fn play_while_legal(mut state: GameState, words: &[BrokenWord]) -> (usize, GameState) {
    for (index, word) in words.iter().enumerate() {
        let Some((_, next)) = word.play(&state) else {
            return (index, state);
        };
        state = next;
    }
    (words.len(), state)
}

fn allows_result(last: &GameState, result: Outcome) -> bool {
    let is_open = result == Outcome::Unknown || last.has_moves();
    is_open || result == last.winner().map_or(Outcome::Draw, Outcome::win_for)
}

/// The cost of replacing a word with `other`: the distance, and more if the word's own marks do not fit that move.
fn replacement_cost(
    state: &GameState,
    word: &BrokenWord,
    other: Move,
    distance: u32,
    max_cost: u32,
) -> u32 {
    let mut cost = distance;
    if word.has_capture_mark() && !state.is_capture(other) {
        cost += 1;
    }
    cost = cost.min(max_cost);

    let is_marked_mate = word
        .readings()
        .any(|written| written.check_mark == Some(CheckMark::Mate));
    if is_marked_mate && state.play(other).winner().is_none() {
        cost += FALSE_MARK;
    }
    cost
}
