//! Decides whether two records are the same game, and if so whether they agree.
//!
//! The same players can play a short game twice, and others can repeat a known draw. So the fewer
//! moves two games share, the more of their tags must agree.

use super::summary::GameSummary;
use crate::pgn::{Outcome, PlayerName};

/// Two games that share this many half-moves are the same game, whatever their dates and rounds.
const UNIQUE_PLIES: usize = 60;
/// Other players, in another year, may repeat a known draw of fewer half-moves than this.
const LONGEST_KNOWN_DRAW: usize = 80;
/// A game needs this many half-moves to conflict with another in its result.
const PLIES_FOR_RESULT: usize = 10;
/// A game needs this many half-moves to conflict with another in its moves or players.
const PLIES_FOR_MOVES: usize = 30;

/// A near duplicate has at most one changed, added or lost half-move in this many, up to `MAX_EDITS`.
const PLIES_PER_EDIT: usize = 8;
const MAX_EDITS: usize = 10;
/// The longest range of half-moves whose edit distance is computed, since that takes quadratic time.
const MAX_EDITED_PLIES: usize = 400;

#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub(super) players: [&'a PlayerName; 2],
    pub(super) summary: &'a GameSummary,
}

pub(super) enum Relation {
    /// They agree, though either may have moves, annotations or a result that the other lacks.
    Duplicate,
    Conflicting(Players),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Players {
    Same,
    Swapped,
    OneDiffers,
    BothDiffer,
}

/// How two records of the same game relate. `None` if they are different games.
pub(super) fn relation(one: Candidate<'_>, other: Candidate<'_>) -> Option<Relation> {
    let (first, second) = (one.summary, other.summary);
    if first.identity.differs_from(&second.identity) {
        return None;
    }
    let shared = first.moves.len().min(second.moves.len());
    let is_long = shared >= UNIQUE_PLIES;
    let has_same_moves = first.moves[..shared] == second.moves[..shared];
    if !(has_same_moves || (shared >= PLIES_FOR_MOVES && shares_most_moves(first, second))) {
        return None;
    }
    if !first.has_same_start(second) || !(is_long || first.may_be_same_occasion(second)) {
        return None;
    }

    let players = compare_players(one, other, shared);
    if has_same_moves && players == Players::Same && results_agree(first, second, is_long) {
        return Some(Relation::Duplicate);
    }

    let is_played =
        |summary: &GameSummary| summary.result != Outcome::Unknown && !summary.is_engine_game;
    if !is_played(first) || !is_played(second) {
        return None;
    }
    let is_identical = first.moves == second.moves;
    let is_one_game = match players {
        Players::Same if has_same_moves => is_long || (is_identical && shared >= PLIES_FOR_RESULT),
        Players::Same => is_near_duplicate(first, second),
        Players::Swapped | Players::OneDiffers if is_long => {
            has_same_moves || is_near_duplicate(first, second)
        }
        Players::Swapped if shared >= PLIES_FOR_RESULT => {
            is_identical && first.is_same_occasion(second)
        }
        Players::OneDiffers if shared >= PLIES_FOR_MOVES => {
            is_identical && first.is_same_occasion(second)
        }
        Players::BothDiffer => is_long && is_identical,
        Players::Swapped | Players::OneDiffers => false,
    };
    let may_be_repeated = players != Players::Same && may_be_known_draw(first, second, shared);
    (is_one_game && !may_be_repeated).then_some(Relation::Conflicting(players))
}

/// Whether two names are one player's. The more moves the games share, the less alike the names need be.
pub(super) fn is_same_player(one: &PlayerName, other: &PlayerName, shared_plies: usize) -> bool {
    let is_alike = if shared_plies >= PLIES_FOR_MOVES {
        PlayerName::may_be_same_person
    } else {
        PlayerName::is_like
    };
    is_alike(one, other) && !one.has_other_first_name_than(other)
}

fn compare_players(one: Candidate<'_>, other: Candidate<'_>, shared: usize) -> Players {
    let is_same =
        |own: usize, theirs: usize| is_same_player(one.players[own], other.players[theirs], shared);
    match (is_same(0, 0), is_same(1, 1)) {
        (true, true) => Players::Same,
        (false, false) if is_same(0, 1) && is_same(1, 0) => Players::Swapped,
        (false, false) => Players::BothDiffer,
        _ => Players::OneDiffers,
    }
}

/// Whether the results match, or one is `*`. A short game with a result is finished, not a truncated longer one.
fn results_agree(one: &GameSummary, other: &GameSummary, is_long: bool) -> bool {
    let is_open = |one: &GameSummary, other: &GameSummary| {
        one.result == Outcome::Unknown && (is_long || one.moves.len() <= other.moves.len())
    };
    one.result == other.result || is_open(one, other) || is_open(other, one)
}

fn may_be_known_draw(one: &GameSummary, other: &GameSummary, shared: usize) -> bool {
    let shorter = if one.moves.len() == shared {
        one
    } else {
        other
    };
    let years = one.date.zip(other.date);
    shared < LONGEST_KNOWN_DRAW
        && shorter.result == Outcome::Draw
        && years.is_some_and(|(one, other)| one.year != other.year)
}

/// A quick test that every near duplicate passes: few of the shorter game's moves are not in the other.
fn shares_most_moves(one: &GameSummary, other: &GameSummary) -> bool {
    let (shorter, longer) = shorter_first(one, other);
    let is_missing = |&(ply, played): &(usize, &u16)| {
        let nearby = ply.saturating_sub(MAX_EDITS)..longer.len().min(ply + MAX_EDITS + 1);
        !longer[nearby].contains(played)
    };
    // Different games are likeliest to differ at their ends.
    let mut missing = shorter.iter().enumerate().rev().filter(is_missing);
    missing.nth(allowed_edits(shorter)).is_none()
}

/// Whether a few edits turn one game into the other. A long game whose date and round fit may also be cut short.
fn is_near_duplicate(one: &GameSummary, other: &GameSummary) -> bool {
    let (shorter, longer) = shorter_first(one, other);
    let is_near =
        |moves| edits_between(shorter, moves).is_some_and(|edits| edits <= allowed_edits(shorter));
    let is_long = shorter.len() >= UNIQUE_PLIES;
    if !is_long && one.result != other.result {
        return false;
    }
    is_near(longer)
        || (is_long && one.may_be_same_occasion(other) && is_near(&longer[..shorter.len()]))
}

fn shorter_first<'a>(one: &'a GameSummary, other: &'a GameSummary) -> (&'a [u16], &'a [u16]) {
    if one.moves.len() <= other.moves.len() {
        (&one.moves, &other.moves)
    } else {
        (&other.moves, &one.moves)
    }
}

fn allowed_edits(shorter: &[u16]) -> usize {
    (shorter.len() / PLIES_PER_EDIT).min(MAX_EDITS)
}

/// The edit distance between two lists of moves. `None` if they differ over too long a range.
fn edits_between(mut one: &[u16], mut other: &[u16]) -> Option<usize> {
    while !one.is_empty() && one.first() == other.first() {
        (one, other) = (&one[1..], &other[1..]);
    }
    while !one.is_empty() && one.last() == other.last() {
        (one, other) = (&one[..one.len() - 1], &other[..other.len() - 1]);
    }
    (one.len().max(other.len()) <= MAX_EDITED_PLIES)
        .then(|| strsim::generic_levenshtein(&one.to_vec(), &other.to_vec()))
}
