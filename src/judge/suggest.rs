//! Which legal moves a wrong one was most likely meant to be.

use crate::chess::{Move, Position, Role};
use crate::notation::{Notation, Speller, WrittenMove};

const MAX_SUGGESTIONS: usize = 3;

/// How far a legal move is from a written one: 1 for the commonest slips, up to [`UNLIKE`].
pub(super) fn distance(position: &Position, written: WrittenMove, meant: Move) -> u32 {
    if written.castling_wing(position).is_some() {
        return if meant.castling_wing().is_some() {
            2
        } else {
            UNLIKE
        };
    }
    let (to, target) = (written.to, meant.destination());
    let is_same_role = written.moving_role(position).unwrap_or(written.role) == meant.role;
    let is_in_line = to.file() == target.file() || to.rank() == target.rank();
    // Someone who counts from the other side of the board writes f3 for f6 or for c3.
    let is_mirrored =
        is_in_line && (to.file() + target.file() == 7 || to.rank() + target.rank() == 7);
    let keeps_origin = written.origin.squares().contains(meant.from) || meant.role == Role::Pawn;
    match (is_same_role, to == target) {
        _ if meant.castling_wing().is_some() && !is_same_role => UNLIKE,
        (true, true) => 1,
        (false, true) => 2,
        (true, false)
            if keeps_origin && is_in_line && (to.distance(target) == 1 || is_mirrored) =>
        {
            2
        }
        (true, false) if keeps_origin && (is_in_line || to.distance(target) == 1) => 3,
        _ => UNLIKE,
    }
}

/// The distance of a move that has nothing in common with what was written.
pub(super) const UNLIKE: u32 = 5;

/// How far a legal move is from a word that cannot be read, on the same scale.
pub(super) fn distance_from_word(word: &str, spelled: &str) -> u32 {
    let bare = |text: &str| text.replace(['+', '#'], "");
    if word.len() > 2 * spelled.len() + 2 {
        return UNLIKE;
    }
    match strsim::osa_distance(&bare(word), &bare(spelled)) {
        _ if bare(word).eq_ignore_ascii_case(&bare(spelled)) => 1,
        1 => 2,
        _ => UNLIKE,
    }
}

/// The likeliest legal moves, spelt out. `written` is `None` if the word is no move.
pub(super) fn likely_moves(
    position: &Position,
    word: &str,
    written: Option<WrittenMove>,
    speller: Speller,
) -> Vec<String> {
    let spell = |meant| speller.spell(Notation::San, position, meant);
    let rank = |meant: Move| match written {
        Some(written) => {
            let distance = distance(position, written, meant);
            let has_other_capture = written.has_capture_mark != position.is_capture(meant);
            (distance < UNLIKE).then(|| (2 * distance + u32::from(has_other_capture), spell(meant)))
        }
        None => Some(spell(meant))
            .map(|san| (distance_from_word(word, &san), san))
            .filter(|(far, _)| *far < UNLIKE),
    };
    let mut ranked: Vec<(u32, String)> = position
        .legal_moves()
        .into_iter()
        .filter_map(rank)
        .collect();
    ranked.sort();
    ranked
        .into_iter()
        .take(MAX_SUGGESTIONS)
        .map(|(_, spelled)| spelled)
        .collect()
}
