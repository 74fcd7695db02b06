//! Pieces, moves and repetitions in a chess player's words.

use crate::chess::{Bitboard, Board, Move, MoveKind, Position, Square};
use crate::notation::{MoveNumber, san};
use crate::pgn::{Ply, format_ply};
use crate::replay::Replay;
use crate::wording::list;

/// A game can shuffle for ever, and the first few times make the point.
const MAX_REPETITIONS_NAMED: usize = 5;

/// `the knight on c3`, or several such joined by `and`.
pub(super) fn name_pieces(board: &Board, squares: Bitboard) -> String {
    let mut names = Vec::new();
    for square in squares {
        if let Some(piece) = board.piece_at(square) {
            names.push(format!("the {} on {square}", piece.role));
        }
    }
    list(&names, "and")
}

/// `after 14... Nf6`, for the position after so many half-moves. `None` at the start.
pub(super) fn after_ply(replay: &Replay, ply: usize) -> Option<String> {
    let index = ply.checked_sub(1)?;
    let before = &replay.states()[index];
    let played = san(&before.position, replay.moves()[index]);
    Some(format!("after {} {played}", MoveNumber::next(before)))
}

/// `14... Nf6`, in the reader's piece letters.
pub(super) fn label_of_ply(ply: &Ply, replay: &Replay) -> String {
    format!(
        "{} {}",
        MoveNumber::next(&ply.before),
        format_ply(ply, replay.speller())
    )
}

/// When a position stood: after each of these half-moves, of which there is at least one.
pub(crate) fn describe_repetition(replay: &Replay, plies: &[usize]) -> String {
    let mut moments = Vec::new();
    for &ply in plies.iter().take(MAX_REPETITIONS_NAMED) {
        moments.push(after_ply(replay, ply).unwrap_or_else(|| "at the start".to_owned()));
    }
    if plies.len() > MAX_REPETITIONS_NAMED {
        moments.push(format!(
            "{} times more",
            plies.len() - MAX_REPETITIONS_NAMED
        ));
    }
    format!("the position stood {}", list(&moments, "and"))
}

/// Why a legal move is legal, and what it does.
pub(crate) fn describe_legal_move(position: &Position, played: Move) -> String {
    let mut facts = vec![describe_movement(position, played)];
    if let Some(role) = played.promotion() {
        facts.push(format!("becomes a {role}"));
    }
    if position.is_check() {
        let checkers = name_pieces(position.board(), position.checkers());
        facts.push(format!("ends the check from {checkers}"));
    }

    let after = position.play(played);
    if after.is_checkmate() {
        facts.push("gives mate".into());
    } else if after.is_check() {
        facts.push("gives check".into());
    } else if after.count_moves() == 0 {
        facts.push("gives stalemate".into());
    } else if facts.len() == 1 && played.kind != MoveKind::Castling {
        facts.push("leaves the king safe".into());
    }
    list(&facts, "and")
}

fn describe_movement(position: &Position, played: Move) -> String {
    let to = played.to;
    let piece = name_pieces(position.board(), played.from.bit());
    if let Some(wing) = played.castling_wing() {
        format!(
            "{} castles {wing}: neither the king nor the rook on {to} has moved, nothing is in their \
             way, and no square of the king's path is attacked",
            position.turn()
        )
    } else if played.kind == MoveKind::EnPassant {
        let taken = Square::new(to.file(), played.from.rank());
        format!("{piece} takes the pawn on {taken} en passant, straight after its double step")
    } else if position.is_capture(played) {
        format!("{piece} takes {}", name_pieces(position.board(), to.bit()))
    } else {
        format!("{piece} goes to {to}")
    }
}

/// `14... Nf6`, as a message names a word among the moves.
pub(super) fn label_move(number: MoveNumber, word: &str, is_in_variation: bool) -> String {
    let place = if is_in_variation {
        " (in a variation)"
    } else {
        ""
    };
    format!("{number} {word}{place}")
}
