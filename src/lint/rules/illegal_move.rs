//! A move that the rules forbid.

use crate::base::list;
use crate::chess::{Bitboard, Move, MoveForm, Position, Role, Square, State, Wing, WrittenMove};
use crate::lint::attempt::Attempt;
use crate::lint::phrases::name_pieces;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::replay::{History, Illegality, Objection, Unplayable};

pub(super) const RULE: Rule = Rule {
    name: "illegal-move",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Move,
    checks: &[Check::Move(check)],
    summary: "A move that the rules forbid",
    meaning: "The move can be read, but cannot be played in this position. The finding's `cause` \
        says why. The mistake is often earlier than the move that fails: a wrong move that \
        was legal leaves a piece on the wrong square.",
    example: Example::Text("1. e4 e5 2. Nc3 Bb4 3. d3 Nf6 4. Nd5 *"),
    fix: "Compare the suggested repairs with the score sheet; `chesstool fix --repair` \
        applies a clear best one. If the move really was played, waive the finding with \
        the tag `[ChesstoolIgnore \"illegal-move\"]`.",
};

/// With no more legal moves than this, listing them all beats guessing.
const FEW_MOVES: usize = 4;

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    let Unplayable::Illegal(written, history) = attempt.unplayable()? else {
        return None;
    };
    let mut violation = describe(attempt, written, history)?;

    let legal = attempt.state.legal_moves();
    if legal.len() > FEW_MOVES {
        violation.guess = attempt.guess(Some(written));
        return Some(violation);
    }
    let moves = attempt.list_moves(&legal, "and");
    let verb = if legal.len() == 1 {
        "move is"
    } else {
        "moves are"
    };
    Some(violation.with_help(format!("the only legal {verb} {moves}")))
}

fn describe(attempt: &Attempt<'_>, written: WrittenMove, history: History) -> Option<Violation> {
    let (label, state) = (attempt.label(), &attempt.state);
    let Some(State { position, .. }) = state.as_chess() else {
        let reason = state.why_illegal_in_variant(written)?;
        let message = format!("{label} is illegal in {}: {reason}", state.variant()?);
        return Some(attempt.violation(message, state.checkers()));
    };

    let Illegality { objection, marked } = Illegality::of(position, written, history);
    let reason = explain(objection, position, written);
    let mut violation = attempt.violation(format!("{label} is illegal: {reason}"), marked);
    violation.cause = Some(objection.cause());
    Some(violation)
}

fn explain(objection: Objection, position: &Position, written: WrittenMove) -> String {
    let board = position.board();
    let us = position.turn();
    let pieces = |squares| name_pieces(board, squares);
    let piece = |square: Square| name_pieces(board, square.bit());
    let cannot_castle = |why: String| format!("{us} cannot castle: {why}");

    match objection {
        Objection::NoSuchPiece { role } => no_such_piece(position, written, role),
        Objection::Unreachable { role, pieces, to } => unreachable(role, pieces, to),
        Objection::Blocked { from, to, blocker } => format!(
            "{} cannot reach {to}: {} is in the way",
            piece(from),
            piece(blocker)
        ),
        Objection::PawnBlocked { from, blocker } => {
            format!("{} is blocked by {}", piece(from), piece(blocker))
        }
        Objection::OwnPiece { to } => {
            let role = board.piece_at(to).map_or(Role::Pawn, |piece| piece.role);
            format!("{to} is occupied by {us}'s own {role}")
        }
        Objection::BadPromotion { attempt } => bad_promotion(attempt, written.promotion),
        Objection::NothingToCapture { from, to } => nothing_to_capture(from, to),
        Objection::NoDoubleStep { from, to, pawn } => {
            let nothing = nothing_to_capture(from, to);
            format!("{nothing}: the pawn on {pawn} did not get there by a double step")
        }
        Objection::EnPassantExpired { pawn, move_number } => en_passant_expired(pawn, move_number),
        Objection::IntoCheck { to, attackers } => format!(
            "the king would be in check on {to} from {}",
            pieces(attackers)
        ),
        Objection::StillInCheck => still_in_check(position, written),
        Objection::Pinned { from, attackers } => format!(
            "{} is pinned to the king by {}",
            piece(from),
            pieces(attackers)
        ),
        Objection::EnPassantExposesKing { attackers } => format!(
            "capturing en passant would expose the king on {} to {}",
            board.king(us),
            pieces(attackers)
        ),
        Objection::NoCastlingRight { wing, history } => cannot_castle(lost_right(wing, history)),
        Objection::CastlingBlocked { blockers } => {
            let verb = if blockers.has_several() { "are" } else { "is" };
            cannot_castle(format!("{} {verb} in the way", pieces(blockers)))
        }
        Objection::CastlingOutOfCheck => cannot_castle(format!(
            "the king is in check from {}",
            pieces(position.checkers())
        )),
        Objection::CastlingThroughCheck { square, attackers } => cannot_castle(format!(
            "the king would cross {square}, attacked by {}",
            pieces(attackers)
        )),
        Objection::CastlingIntoCheck { square, attackers } => cannot_castle(format!(
            "the king would land in check on {square} from {}",
            pieces(attackers)
        )),
    }
}

fn no_such_piece(position: &Position, written: WrittenMove, role: Role) -> String {
    let us = position.turn();
    let square = written.origin.squares().lowest();
    if written.form == MoveForm::Squares {
        return format!("{us} has no piece on {square}");
    }
    if position.board().pieces(us, role).is_empty() {
        return format!("{us} has no {role}");
    }
    match (written.origin.file(), written.origin.rank()) {
        (Some(_), Some(_)) => format!("{us} has no {role} on {square}"),
        (Some(_), None) => format!("{us} has no {role} on the {}-file", square.file_letter()),
        (None, _) => format!("{us} has no {role} on rank {}", square.rank_digit()),
    }
}

fn unreachable(role: Role, pieces: Bitboard, to: Square) -> String {
    if pieces.contains(to) {
        return format!("the {role} already stands on {to}");
    }
    let names = pieces.into_iter().map(|square| square.to_string());
    let squares = list(&Vec::from_iter(names), "and");
    let plural = if pieces.has_several() { "s" } else { "" };
    format!("the {role}{plural} on {squares} cannot reach {to} in one move")
}

fn bad_promotion(attempt: Move, promotion: Option<Role>) -> String {
    let Move { role, to, .. } = attempt;
    match promotion {
        _ if role != Role::Pawn => format!("only a pawn can promote, not a {role}"),
        Some(named) if Bitboard::BACK_RANKS.contains(to) => {
            format!("a pawn becomes a queen, rook, bishop or knight, never a {named}")
        }
        _ => format!("a pawn promotes only on the last rank, not on {to}"),
    }
}

fn nothing_to_capture(from: Square, to: Square) -> String {
    format!("the pawn on {from} has nothing to capture on {to}")
}

fn en_passant_expired(pawn: Square, move_number: Option<u32>) -> String {
    let late =
        format!("the pawn on {pawn} can be taken en passant only straight after its double step");
    match move_number {
        Some(number) => format!("{late}, which was at move {number}"),
        None => late,
    }
}

fn still_in_check(position: &Position, written: WrittenMove) -> String {
    let us = position.turn();
    let checkers = name_pieces(position.board(), position.checkers());
    if position.checkers().has_several() {
        return format!("{us} is in double check from {checkers}, so the king must move");
    }
    let attempt = if written.form == MoveForm::Null {
        "passing"
    } else {
        "this move"
    };
    format!("{us} is in check from {checkers}, and {attempt} does not stop it")
}

fn lost_right(wing: Wing, history: History) -> String {
    match history {
        History::KingMoved { move_number } => format!("the king moved at move {move_number}"),
        History::RookMoved { rook, move_number } => {
            format!("the rook on {rook} moved at move {move_number}")
        }
        History::RookCaptured { rook, move_number } => {
            format!("the rook on {rook} was taken at move {move_number}")
        }
        _ => format!("the FEN gives no right to castle {wing}"),
    }
}
