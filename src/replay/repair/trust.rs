//! Decides whether one repair is surely the game that was played, and so may be written.

use super::broken_game::BrokenGame;
use super::hanging::leaves_piece_hanging;
use super::search::RepairCandidate;
use crate::replay::distance::UNLIKE;

/// How many legal half-moves must follow the break before one word is changed.
const MIN_PLIES_FOR_TYPO: usize = 2;
/// How many must follow the break before moves are added, removed or reordered.
const MIN_PLIES_FOR_LARGER_CHANGE: usize = 10;

/// How many must follow the break before a rival is ruled out for leaving a piece hanging.
const MIN_PLIES_TO_RULE_OUT: usize = 12;

/// The index of the one candidate that is a likely mistake, fits the marks best, and makes sense as chess.
pub(super) fn clear_best(game: &BrokenGame<'_>, candidates: &[RepairCandidate]) -> Option<usize> {
    let best_marks = candidates
        .iter()
        .map(|candidate| candidate.cost_of_marks)
        .min()?;
    let mut likely = Vec::new();
    for (index, candidate) in candidates.iter().enumerate() {
        if candidate.cost_of_marks == best_marks && is_likely(game, candidate, candidates.len()) {
            likely.push(index);
        }
    }
    // The last moves of a game are often a sacrifice or a blunder, so there a piece left hanging rules no rival out.
    if likely.len() > 1 && game.plies_after_break() < MIN_PLIES_TO_RULE_OUT {
        return None;
    }

    likely.retain(|&index| !leaves_piece_hanging(game, &candidates[index]));
    let [index] = likely[..] else { return None };
    has_evidence(game, &candidates[index]).then_some(index)
}

fn is_likely(game: &BrokenGame<'_>, candidate: &RepairCandidate, all_candidates: usize) -> bool {
    match (candidate.removed, &candidate.inserted[..]) {
        (1, &[meant]) => {
            let is_marked_capture = game.words[candidate.at].has_capture_mark();
            let keeps_mark = !is_marked_capture || game.states[candidate.at].is_capture(meant);
            keeps_mark && game.distance(candidate.at, meant) < UNLIKE
        }
        (length, []) if game.repeats_earlier_words(candidate.at, length) => true,
        // Nothing in the text points to any other change, so it must be the only one that works.
        _ => all_candidates == 1,
    }
}

fn has_evidence(game: &BrokenGame<'_>, candidate: &RepairCandidate) -> bool {
    let plies = game.plies_after_break();
    if candidate.removed == 1 && candidate.inserted.len() == 1 {
        // A gap in the numbers means lost moves, which no change of one word brings back.
        plies >= MIN_PLIES_FOR_TYPO && game.misnumbered.is_empty()
    } else {
        plies >= MIN_PLIES_FOR_LARGER_CHANGE
    }
}
