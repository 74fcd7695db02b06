//! How easily a legal move could have been miswritten as some other word.

use crate::chess::{GameState, Move, MoveForm, MoveKind, Role, Speller, WrittenMove};

/// The distance of a move that has nothing in common with what was written.
pub(super) const UNLIKE: u32 = 5;

const MAX_SUGGESTIONS: usize = 3;

/// How far a legal move is from a written one: 1 for the commonest slips, up to [`UNLIKE`].
pub(super) fn distance(state: &GameState, written: WrittenMove, meant: Move) -> u32 {
    let is_castling = meant.castling_wing().is_some();
    if state.castling_wing(written).is_some() {
        return if is_castling { 2 } else { UNLIKE };
    }

    if (written.form == MoveForm::Drop) != (meant.kind == MoveKind::Drop) {
        return UNLIKE;
    }
    let to = written.to;
    let target = meant.destination();
    let is_same_role = state.moving_role(written).unwrap_or(written.role) == meant.role;
    if !is_same_role {
        return if to == target && !is_castling {
            2
        } else {
            UNLIKE
        };
    }
    if to == target {
        return 1;
    }
    let keeps_origin = written.origin.squares().contains(meant.from) || meant.role == Role::Pawn;
    if !keeps_origin {
        return UNLIKE;
    }

    let is_in_line = to.file() == target.file() || to.rank() == target.rank();
    let is_neighbour = to.distance(target) == 1;
    // Someone who counts from the other side of the board writes f3 for f6 or for c3.
    let is_mirrored = to.file() + target.file() == 7 || to.rank() + target.rank() == 7;
    if is_in_line && (is_neighbour || is_mirrored) {
        2
    } else if is_in_line || is_neighbour {
        3
    } else {
        UNLIKE
    }
}

/// How far a legal move in SAN is from a word that cannot be read, on the same scale.
pub(super) fn distance_from_word(word: &str, san: &str) -> u32 {
    if word.len() > 2 * san.len() + 2 {
        return UNLIKE;
    }
    let word = word.replace(['+', '#'], "");
    let san = san.replace(['+', '#'], "");
    if word.eq_ignore_ascii_case(&san) {
        1
    } else if strsim::osa_distance(&word, &san) == 1 {
        2
    } else {
        UNLIKE
    }
}

/// The legal moves that a word was most likely meant to be, in SAN. `written` is `None` if it is no move.
pub(crate) fn likely_moves(
    state: &GameState,
    word: &str,
    written: Option<WrittenMove>,
    speller: Speller,
) -> Vec<String> {
    let mut ranked = Vec::new();
    for meant in state.legal_moves() {
        let san = state.san(meant, speller);
        let distance = match written {
            Some(written) => distance(state, written, meant),
            None => distance_from_word(word, &san),
        };
        let has_other_capture =
            written.is_some_and(|written| written.has_capture_mark != state.is_capture(meant));
        if distance < UNLIKE {
            ranked.push((distance, has_other_capture, san));
        }
    }
    ranked.sort_unstable();
    ranked.truncate(MAX_SUGGESTIONS);
    ranked.into_iter().map(|(_, _, san)| san).collect()
}
