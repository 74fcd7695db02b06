//! Pieces, moves, tags and repetitions in a chess player's words.

use crate::base::list;
use crate::chess::{Bitboard, Board, GameState, Move, MoveKind, Ply, Speller, Square};
use crate::pgn::{Game, KnownTag};
use crate::replay::Replay;

/// The most occurrences of a position that a message lists. A game can shuffle for ever.
const MAX_REPETITIONS_NAMED: usize = 5;

/// Names the pieces on some squares: `the knight on c3`, or several such joined by `and`.
pub(super) fn name_pieces(board: &Board, squares: Bitboard) -> String {
    let mut names = Vec::new();
    for square in squares {
        if let Some(piece) = board.piece_at(square) {
            names.push(format!("the {} on {square}", piece.role));
        }
    }
    list(&names, "and")
}

/// Names the tags of the roster that pass a test, joined by `or`. `None` if there are none.
pub(super) fn name_roster_tags(is_named: impl Fn(KnownTag) -> bool) -> Option<String> {
    let tags = KnownTag::ROSTER.into_iter().filter(|&tag| is_named(tag));
    let names: Vec<String> = tags.map(|tag| tag.to_string()).collect();
    (!names.is_empty()).then(|| list(&names, "or"))
}

/// The subject of a finding that is reported once for each event.
pub(super) fn in_event(what: &str, game: &Game<'_>) -> String {
    let event = game.value(KnownTag::Event).unwrap_or_default();
    format!("{what} in {event}")
}

/// Names the position after `ply` half-moves, as in `after 14... Nf6`. `None` at the start.
pub(super) fn after_ply(replay: &Replay, ply: usize) -> Option<String> {
    let index = ply.checked_sub(1)?;
    let ply = Ply::new(replay.states()[index], replay.moves()[index]);
    Some(format!("after {}", ply.numbered_san(Speller::default())))
}

/// Says that a position occurred after each of these half-moves, of which there is at least one.
pub(crate) fn describe_repetition(replay: &Replay, plies: &[usize]) -> String {
    let mut moments = Vec::new();
    for &ply in plies.iter().take(MAX_REPETITIONS_NAMED) {
        moments.push(after_ply(replay, ply).unwrap_or_else(|| "at the start".to_owned()));
    }
    if plies.len() > MAX_REPETITIONS_NAMED {
        let more = plies.len() - MAX_REPETITIONS_NAMED;
        moments.push(format!("{more} times more"));
    }
    format!("the position stood {}", list(&moments, "and"))
}

/// Why a legal move is legal, and what it does.
pub(crate) fn describe_legal_move(state: &GameState, played: Move) -> String {
    let mut facts = vec![describe_movement(state, played)];
    if let Some(role) = played.promotion() {
        facts.push(format!("becomes a {role}"));
    }
    if state.is_check() {
        let checkers = name_pieces(state.board(), state.checkers());
        facts.push(format!("ends the check from {checkers}"));
    }

    let after = state.play(played);
    if after.is_variant_end() {
        facts.push("ends the game".into());
    } else if after.is_checkmate() {
        facts.push("gives mate".into());
    } else if after.is_check() {
        facts.push("gives check".into());
    } else if !after.has_moves() {
        facts.push("gives stalemate".into());
    } else if facts.len() == 1 && state.is_chess() && played.kind != MoveKind::Castling {
        facts.push("leaves the king safe".into());
    }
    list(&facts, "and")
}

fn describe_movement(state: &GameState, played: Move) -> String {
    let to = played.to;
    let piece = name_pieces(state.board(), played.from.bit());
    if let Some(wing) = played.castling_wing() {
        format!(
            "{} castles {wing}: neither the king nor the rook on {to} has moved, nothing is in their \
             way, and no square of the king's path is attacked",
            state.turn()
        )
    } else if played.kind == MoveKind::Drop {
        format!("{} drops a {} on {to}", state.turn(), played.role)
    } else if played.kind == MoveKind::EnPassant {
        let taken = Square::new(to.file(), played.from.rank());
        format!("{piece} takes the pawn on {taken} en passant, straight after its double step")
    } else if state.is_capture(played) {
        format!("{piece} takes {}", name_pieces(state.board(), to.bit()))
    } else {
        format!("{piece} goes to {to}")
    }
}
