//! Says why a move is illegal, in a chess player's words.

use super::Cause;
use super::finding::list;
use crate::chess::{
    Bitboard, Board, Castling, Color, Move, MoveKind, Position, Role, Square, State, Wing, attacks,
};
use crate::notation::{Shape, WrittenMove};

pub(super) struct Explanation {
    pub(super) cause: Cause,
    pub(super) reason: String,
    /// The squares that matter.
    pub(super) marked: Bitboard,
}

/// The earlier event that decides a castling or an en passant capture, with the number of its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum History {
    Unknown,
    KingMoved(u32),
    RookMoved(Square, u32),
    RookCaptured(Square, u32),
    PawnJustPassed,
    PawnPassed(u32),
    PawnCameOtherwise,
}

impl History {
    /// Looks back along the line that leads to the move.
    pub(super) fn of(line: &[State], written: WrittenMove) -> Self {
        let Some(last) = line.last() else {
            return Self::Unknown;
        };
        let us = last.position.turn();
        let mut changes = line
            .windows(2)
            .rev()
            .map(|pair| (&pair[0], &pair[1].position))
            .enumerate();
        if let Some(wing) = written.castling_wing(&last.position) {
            let loss = changes.find_map(|(_, (before, after))| {
                let (Castling { king, rook }, number) = (
                    before.position.castling_right(us, wing)?,
                    before.move_number,
                );
                Some(match before.position.turn() == us {
                    false => Self::RookCaptured(rook, number),
                    // In Chess960 a king can castle without leaving its square, which also ends this right.
                    true if after.board().king(us) != king
                        || after.board().occupied().contains(rook) =>
                    {
                        Self::KingMoved(number)
                    }
                    true => Self::RookMoved(rook, number),
                })
            });
            return loss.unwrap_or(Self::Unknown);
        }
        if written.to.rank() != us.rank(5) {
            return Self::Unknown;
        }
        let has_pawn =
            |position: &Position, square| position.board().pieces(!us, Role::Pawn).contains(square);
        let (square, home) = (
            written.to.offset(-us.forward()),
            written.to.offset(us.forward()),
        );
        match changes.find(|(_, (before, _))| !has_pawn(&before.position, square)) {
            Some((age, (before, after)))
                if has_pawn(&before.position, home) && !has_pawn(after, home) =>
            {
                if age == 0 {
                    Self::PawnJustPassed
                } else {
                    Self::PawnPassed(before.move_number)
                }
            }
            Some(_) => Self::PawnCameOtherwise,
            None => Self::Unknown,
        }
    }
}

/// Explains a written move that fits no legal one.
pub(super) fn explain(position: &Position, written: WrittenMove, history: History) -> Explanation {
    let case = Case {
        position,
        board: position.board(),
        us: position.turn(),
        written,
        history,
    };
    match written.castling_wing(position) {
        Some(wing) => case.castling(wing),
        None if written.shape == Shape::Null => case.still_in_check(position.checkers(), "passing"),
        None => case.piece_move(),
    }
}

/// `the knight on c3`, or several such joined by `and`.
pub(super) fn name_pieces(board: &Board, squares: Bitboard) -> String {
    let name = |square| Some(format!("the {} on {square}", board.piece_at(square)?.role));
    list(
        &squares.into_iter().filter_map(name).collect::<Vec<_>>(),
        "and",
    )
}

fn because(cause: Cause, reason: String, marked: Bitboard) -> Explanation {
    Explanation {
        cause,
        reason,
        marked,
    }
}

#[derive(Clone, Copy)]
struct Case<'a> {
    position: &'a Position,
    board: &'a Board,
    us: Color,
    written: WrittenMove,
    history: History,
}

impl Case<'_> {
    fn name(&self, squares: Bitboard) -> String {
        name_pieces(self.board, squares)
    }

    /// Narrows down the pieces that might have been meant, and gives the reason that rules out the last of them.
    fn piece_move(mut self) -> Explanation {
        let (board, us) = (self.board, self.us);
        let role = self
            .written
            .moving_role(self.position)
            .unwrap_or(Role::Pawn);
        let named = board.pieces(us, role) & self.written.origin.squares();
        let Some(foremost) = us.pick(named.last(), named.first()) else {
            return self.no_such_piece(role);
        };
        if self.written.shape == Shape::Files {
            self.written.to =
                Square::new(self.written.to.file(), foremost.offset(us.forward()).rank());
        }
        let to = self.written.to;
        if let Some(played) = self.written.fitting_moves(self.position).first() {
            return self.bad_promotion(*played);
        }
        let in_range = named & attacks::origins(us, role, to);
        let obstacles = |from| attacks::between(from, to) & board.occupied();
        let Some(from) = in_range
            .into_iter()
            .min_by_key(|&from| (obstacles(from).count(), from.distance(to)))
        else {
            return self.unreachable(role, named);
        };

        let (piece, ends) = (self.name(from.bit()), from.bit() | to.bit());
        let is_push = role == Role::Pawn && from.file() == to.file();
        let in_the_way = obstacles(from) | to.bit() & board.occupied() & Bitboard::all_if(is_push);
        let blocker = in_the_way
            .into_iter()
            .min_by_key(|square| square.distance(from))
            .map(Square::bit);
        match blocker {
            Some(blocker) if is_push => because(
                Cause::PawnBlocked,
                format!("{piece} is blocked by {}", self.name(blocker)),
                ends | blocker,
            ),
            _ if board.side(us).contains(to) => because(
                Cause::OwnPiece,
                format!("{to} is occupied by {us}'s own {}", self.role_on(to)),
                ends,
            ),
            Some(blocker) => {
                let reason = format!(
                    "{piece} cannot reach {to}: {} is in the way",
                    self.name(blocker)
                );
                because(Cause::Blocked, reason, ends | blocker)
            }
            None if role == Role::Pawn && !is_push && !board.occupied().contains(to) => {
                self.empty_capture(from)
            }
            None => self.exposes_king(Move::normal(role, from, to)),
        }
    }

    fn role_on(&self, square: Square) -> Role {
        self.board
            .piece_at(square)
            .map_or(Role::Pawn, |piece| piece.role)
    }

    fn no_such_piece(&self, role: Role) -> Explanation {
        let (us, origin, pieces) = (
            self.us,
            self.written.origin,
            self.board.pieces(self.us, role),
        );
        let square = origin.squares().lowest();
        let reason = match (origin.file(), origin.rank()) {
            _ if self.written.shape == Shape::Squares => {
                return because(
                    Cause::NoSuchPiece,
                    format!("{us} has no piece on {square}"),
                    square.bit(),
                );
            }
            _ if pieces.is_empty() => format!("{us} has no {role}"),
            (Some(_), Some(_)) => format!("{us} has no {role} on {square}"),
            (Some(_), None) => format!("{us} has no {role} on the {}-file", square.file_letter()),
            (None, _) => format!("{us} has no {role} on rank {}", square.rank_digit()),
        };
        because(
            Cause::NoSuchPiece,
            reason,
            self.written.to.bit() | pieces & Bitboard::all_if(role != Role::Pawn),
        )
    }

    fn unreachable(&self, role: Role, pieces: Bitboard) -> Explanation {
        let to = self.written.to;
        let squares: Vec<String> = pieces
            .into_iter()
            .map(|square| square.to_string())
            .collect();
        let reason = match squares.as_slice() {
            _ if pieces.contains(to) => format!("the {role} already stands on {to}"),
            [square] => format!("the {role} on {square} cannot reach {to} in one move"),
            _ => format!(
                "the {role}s on {} cannot reach {to} in one move",
                list(&squares, "and")
            ),
        };
        because(Cause::Unreachable, reason, pieces | to.bit())
    }

    fn bad_promotion(&self, played: Move) -> Explanation {
        let reason = match self.written.promotion {
            _ if played.role != Role::Pawn => {
                format!("only a pawn can promote, not a {}", played.role)
            }
            Some(role) if Bitboard::BACK_RANKS.contains(played.to) => {
                format!("a pawn becomes a queen, rook, bishop or knight, never a {role}")
            }
            _ => format!(
                "a pawn promotes only on the last rank, not on {}",
                played.to
            ),
        };
        because(
            Cause::BadPromotion,
            reason,
            played.from.bit() | played.to.bit(),
        )
    }

    /// A pawn's diagonal move to an empty square.
    fn empty_capture(&self, from: Square) -> Explanation {
        let (to, us) = (self.written.to, self.us);
        let (beside, ends) = (Square::new(to.file(), from.rank()), from.bit() | to.bit());
        let nothing = format!("the pawn on {from} has nothing to capture on {to}");
        if to.rank() != us.rank(5) || !self.board.pieces(!us, Role::Pawn).contains(beside) {
            return because(Cause::NothingToCapture, nothing, ends);
        }
        let capture = Move {
            role: Role::Pawn,
            from,
            to,
            kind: MoveKind::EnPassant,
        };
        let late = format!(
            "the pawn on {beside} can be taken en passant only straight after its double step"
        );
        let (cause, reason) = match self.history {
            History::PawnJustPassed | History::Unknown
                if !self.position.keeps_king_safe(capture) =>
            {
                return self.exposes_king(capture);
            }
            History::PawnPassed(number) => (
                Cause::EnPassantExpired,
                format!("{late}, which was at move {number}"),
            ),
            History::PawnCameOtherwise => (
                Cause::NothingToCapture,
                format!("{nothing}: the pawn on {beside} did not get there by a double step"),
            ),
            _ => (Cause::EnPassantExpired, late),
        };
        because(cause, reason, ends | beside.bit())
    }

    fn exposes_king(&self, played: Move) -> Explanation {
        let (king, attackers) = (
            self.board.king(self.us),
            self.position.board_after(played).checkers(self.us),
        );
        let (by, marked) = (
            self.name(attackers),
            attackers | king.bit() | played.from.bit(),
        );
        if played.role == Role::King {
            let reason = format!("the king would be in check on {} from {by}", played.to);
            because(Cause::IntoCheck, reason, marked | played.to.bit())
        } else if (attackers & self.position.checkers()).any() {
            self.still_in_check(self.position.checkers(), "this move")
        } else if played.kind == MoveKind::EnPassant {
            because(
                Cause::Pinned,
                format!("capturing en passant would expose the king on {king} to {by}"),
                marked,
            )
        } else {
            because(
                Cause::Pinned,
                format!(
                    "{} is pinned to the king by {by}",
                    self.name(played.from.bit())
                ),
                marked,
            )
        }
    }

    fn still_in_check(&self, checkers: Bitboard, attempt: &str) -> Explanation {
        let (us, by) = (self.us, self.name(checkers));
        let reason = match checkers.has_several() {
            true => format!("{us} is in double check from {by}, so the king must move"),
            false => format!("{us} is in check from {by}, and {attempt} does not stop it"),
        };
        because(Cause::InCheck, reason, checkers | self.board.king(us).bit())
    }

    fn castling(&self, wing: Wing) -> Explanation {
        let (board, us, king) = (self.board, self.us, self.board.king(self.us));
        let cannot = |cause, why: String, marked| {
            because(
                cause,
                format!("{us} cannot castle: {why}"),
                marked | king.bit(),
            )
        };
        let Some(castling) = self.position.castling_right(us, wing) else {
            let (why, rook) = match self.history {
                History::KingMoved(number) => (format!("the king moved at move {number}"), king),
                History::RookMoved(rook, number) => {
                    (format!("the rook on {rook} moved at move {number}"), rook)
                }
                History::RookCaptured(rook, number) => (
                    format!("the rook on {rook} was taken at move {number}"),
                    rook,
                ),
                _ => (format!("the FEN gives no right to castle {wing}"), king),
            };
            return cannot(Cause::CastlingRights, why, rook.bit());
        };
        let blockers = castling.must_be_empty() & board.occupied();
        if blockers.any() {
            let verb = if blockers.has_several() { "are" } else { "is" };
            return cannot(
                Cause::CastlingBlocked,
                format!("{} {verb} in the way", self.name(blockers)),
                blockers,
            );
        }
        let checkers = self.position.checkers();
        if checkers.any() {
            let why = format!("the king is in check from {}", self.name(checkers));
            return cannot(Cause::CastlingOutOfCheck, why, checkers);
        }
        let attackers = |square| board.without(castling.rook.bit()).attackers(square, !us);
        let attacked = castling
            .king_path()
            .into_iter()
            .filter(|&square| attackers(square).any());
        let square = attacked
            .min_by_key(|square| square.distance(king))
            .unwrap_or(king);
        let (by, marked) = (
            self.name(attackers(square)),
            attackers(square) | square.bit(),
        );
        if square == castling.king_destination() {
            cannot(
                Cause::IntoCheck,
                format!("the king would land in check on {square} from {by}"),
                marked,
            )
        } else {
            cannot(
                Cause::CastlingThroughCheck,
                format!("the king would cross {square}, attacked by {by}"),
                marked,
            )
        }
    }
}
