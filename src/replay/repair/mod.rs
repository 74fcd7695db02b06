//! Finds the real typo: the smallest change after which the whole mainline replays to its result.
//!
//! The move that fails is often not the one that is wrong. `Rad1` for `Rfd1` is legal, and the game
//! breaks later. So changes are tried at every earlier move too, likeliest first, and the later `x`,
//! `+` and `#` marks are evidence.

mod broken_game;
mod hanging;
mod marks;
mod search;
mod suspects;
mod trust;

use std::cmp::Reverse;

use self::broken_game::BrokenGame;
use self::marks::FALSE_MARK;
use self::search::{RepairCandidate, find_candidates};
use self::trust::clear_best;
use super::distance::UNLIKE;
use super::played::{Movetext, Played};
use crate::base::named_enum;
use crate::chess::{GameState, Move, Speller};
use crate::pgn::{Game, Span, Vocabulary};

const MAX_REPAIRS: usize = 3;
/// More equally good repairs than this are worth naming only if twice as many half-moves follow the break.
const MAX_TIES: usize = 5;
/// With fewer half-moves after the break, nearly any change makes the game legal, which says nothing.
const MIN_PLIES_AFTER_BREAK: usize = 2;

named_enum! {
    pub(crate) enum RepairKind {
        Replace = "replace",
        Swap = "swap",
        Insert = "insert",
        Remove = "remove",
    }
}

/// A change to the mainline after which it replays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Repair {
    /// The first half-move that changes, counted from 1.
    pub(crate) ply: usize,
    /// The position before that half-move. `first_word` is the word that is written there.
    pub(crate) before: GameState,
    pub(crate) first_word: Span,
    /// The words that are removed, from `first_word` on.
    pub(crate) removed: Vec<Span>,
    /// The moves that take their place.
    pub(crate) inserted: Vec<Move>,
    /// How many half-moves follow, all of them legal.
    pub(crate) plies_after: usize,
    /// Whether the repair is certain enough for `--repair` to apply it.
    pub(crate) is_clear_best: bool,
}

impl Repair {
    fn new(game: &BrokenGame<'_>, candidate: &RepairCandidate, is_clear_best: bool) -> Self {
        let (removed, rest) = game.words[candidate.at..].split_at(candidate.removed);
        Self {
            ply: candidate.at + 1,
            before: game.states[candidate.at],
            first_word: game.words[candidate.at].span,
            removed: removed.iter().map(|word| word.span).collect(),
            inserted: candidate.inserted.clone(),
            plies_after: rest.len(),
            is_clear_best,
        }
    }

    pub(crate) fn kind(&self) -> RepairKind {
        match (self.removed.len(), self.inserted.len()) {
            (0, _) => RepairKind::Insert,
            (_, 0) => RepairKind::Remove,
            (1, _) => RepairKind::Replace,
            _ => RepairKind::Swap,
        }
    }

    /// The new moves in SAN.
    pub(crate) fn spell_inserted(&self, speller: Speller) -> Vec<String> {
        let mut state = self.before;
        let mut words = Vec::new();
        for &played in &self.inserted {
            words.push(state.san(played, speller));
            state = state.play(played);
        }
        words
    }
}

/// The best repairs of a game whose mainline stopped, best first.
#[cold]
pub(super) fn find_repairs(
    game: &Game<'_>,
    movetext: &Movetext<'_>,
    played: &Played,
    speller: Speller,
    vocabulary: &mut Vocabulary,
) -> Vec<Repair> {
    let game = BrokenGame::new(game, movetext, played, speller, vocabulary);
    if game.plies_after_break() < MIN_PLIES_AFTER_BREAK && !game.ends_in_marked_mate() {
        return Vec::new();
    }
    let mut candidates = find_candidates(&game);
    candidates.sort_by_key(|candidate| (candidate.cost, Reverse(candidate.at)));

    if game.plies_after_break() < MIN_PLIES_AFTER_BREAK {
        candidates.retain(|candidate| candidate.cost_of_marks < FALSE_MARK);
    }

    let mut repairs = Vec::new();
    if let Some(index) = clear_best(&game, &candidates) {
        let best = candidates.remove(index);
        repairs.push(Repair::new(&game, &best, true));
        candidates.retain(|other| is_close(other.cost, best.cost));
    } else if let Some(best_cost) = candidates.first().map(|best| best.cost) {
        let ties = candidates
            .iter()
            .take_while(|other| other.cost == best_cost)
            .count();
        if ties > MAX_TIES && game.plies_after_break() < 2 * MAX_TIES {
            return Vec::new();
        }
        candidates.retain(|other| is_close(other.cost, best_cost));
    }

    for candidate in candidates.iter().take(MAX_REPAIRS - repairs.len()) {
        repairs.push(Repair::new(&game, candidate, false));
    }
    repairs
}

/// Whether a candidate is worth naming beside the best.
fn is_close(cost: u32, best_cost: u32) -> bool {
    cost < best_cost + FALSE_MARK && (cost < UNLIKE || best_cost >= UNLIKE)
}
