//! Works out which rule of chess a written move breaks, and which pieces that concerns.

use super::history::History;
use crate::base::named_enum;
use crate::chess::{
    Bitboard, Board, Color, Move, MoveForm, MoveKind, Position, Role, Square, Wing, WrittenMove,
    attacks,
};

named_enum! {
    /// Why a move is illegal, as output names it.
    pub(crate) enum Cause {
        NoSuchPiece = "no-such-piece",
        Unreachable = "unreachable",
        Blocked = "blocked",
        OwnPiece = "own-piece",
        Pinned = "pinned",
        InCheck = "in-check",
        IntoCheck = "into-check",
        PawnBlocked = "pawn-blocked",
        NothingToCapture = "nothing-to-capture",
        EnPassantExpired = "en-passant-expired",
        BadPromotion = "bad-promotion",
        CastlingRights = "castling-rights",
        CastlingBlocked = "castling-blocked",
        CastlingThroughCheck = "castling-through-check",
        CastlingOutOfCheck = "castling-out-of-check",
    }
}

/// Why a move is illegal, with the squares and pieces that a message needs.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Objection {
    NoSuchPiece {
        role: Role,
    },
    Unreachable {
        role: Role,
        pieces: Bitboard,
        to: Square,
    },
    Blocked {
        from: Square,
        to: Square,
        blocker: Square,
    },
    PawnBlocked {
        from: Square,
        blocker: Square,
    },
    OwnPiece {
        to: Square,
    },
    BadPromotion {
        attempt: Move,
    },
    NothingToCapture {
        from: Square,
        to: Square,
    },
    /// The pawn beside ours did not get there by a double step.
    NoDoubleStep {
        from: Square,
        to: Square,
        pawn: Square,
    },
    EnPassantExpired {
        pawn: Square,
        move_number: Option<u32>,
    },
    IntoCheck {
        to: Square,
        attackers: Bitboard,
    },
    StillInCheck,
    Pinned {
        from: Square,
        attackers: Bitboard,
    },
    EnPassantExposesKing {
        attackers: Bitboard,
    },
    NoCastlingRight {
        wing: Wing,
        history: History,
    },
    CastlingBlocked {
        blockers: Bitboard,
    },
    CastlingOutOfCheck,
    CastlingThroughCheck {
        square: Square,
        attackers: Bitboard,
    },
    CastlingIntoCheck {
        square: Square,
        attackers: Bitboard,
    },
}

impl Objection {
    pub(crate) fn cause(self) -> Cause {
        match self {
            Self::NoSuchPiece { .. } => Cause::NoSuchPiece,
            Self::Unreachable { .. } => Cause::Unreachable,
            Self::Blocked { .. } => Cause::Blocked,
            Self::PawnBlocked { .. } => Cause::PawnBlocked,
            Self::OwnPiece { .. } => Cause::OwnPiece,
            Self::BadPromotion { .. } => Cause::BadPromotion,
            Self::NothingToCapture { .. } | Self::NoDoubleStep { .. } => Cause::NothingToCapture,
            Self::EnPassantExpired { .. } => Cause::EnPassantExpired,
            Self::IntoCheck { .. } | Self::CastlingIntoCheck { .. } => Cause::IntoCheck,
            Self::StillInCheck => Cause::InCheck,
            Self::Pinned { .. } | Self::EnPassantExposesKing { .. } => Cause::Pinned,
            Self::NoCastlingRight { .. } => Cause::CastlingRights,
            Self::CastlingBlocked { .. } => Cause::CastlingBlocked,
            Self::CastlingOutOfCheck => Cause::CastlingOutOfCheck,
            Self::CastlingThroughCheck { .. } => Cause::CastlingThroughCheck,
        }
    }

    fn marking(self, marked: Bitboard) -> Illegality {
        Illegality {
            objection: self,
            marked,
        }
    }
}

pub(crate) struct Illegality {
    pub(crate) objection: Objection,
    /// The squares that matter.
    pub(crate) marked: Bitboard,
}

impl Illegality {
    /// Diagnoses a written move that fits no legal one.
    pub(crate) fn of(position: &Position, written: WrittenMove, history: History) -> Self {
        let board = position.board();
        let us = position.turn();
        let diagnosis = Diagnosis {
            position,
            board,
            us,
            king: board.king(us),
            history,
        };
        match written.castling_wing(position) {
            Some(wing) => diagnosis.castling(wing),
            None if written.form == MoveForm::Null => diagnosis.still_in_check(),
            None => diagnosis.piece_move(written),
        }
    }
}

struct Diagnosis<'a> {
    position: &'a Position,
    board: &'a Board,
    us: Color,
    king: Square,
    history: History,
}

impl Diagnosis<'_> {
    /// Narrows down the pieces that might have been meant, and says what rules out the last of them.
    fn piece_move(&self, mut written: WrittenMove) -> Illegality {
        let us = self.us;
        let role = written.moving_role(self.position).unwrap_or(Role::Pawn);
        let pieces = self.board.pieces(us, role) & written.origin.squares();
        let Some(foremost) = us.pick(pieces.last(), pieces.first()) else {
            return self.no_such_piece(written, role);
        };
        if written.form == MoveForm::Files {
            written.to = Square::new(written.to.file(), foremost.offset(us.forward()).rank());
        }

        let to = written.to;
        if let Some(&attempt) = written.fitting_moves(self.position).first() {
            return Objection::BadPromotion { attempt }
                .marking(attempt.from.bit() | attempt.to.bit());
        }

        let in_range = pieces & attacks::origins(us, role, to);
        let difficulty = |&from: &Square| (self.obstacles(from, to).count(), from.distance(to));
        match in_range.into_iter().min_by_key(difficulty) {
            Some(from) => self.move_in_range(role, from, to),
            None => Objection::Unreachable { role, pieces, to }.marking(pieces | to.bit()),
        }
    }

    fn obstacles(&self, from: Square, to: Square) -> Bitboard {
        attacks::between(from, to) & self.board.occupied()
    }

    fn no_such_piece(&self, written: WrittenMove, role: Role) -> Illegality {
        let marked = if written.form == MoveForm::Squares {
            written.origin.squares()
        } else if role == Role::Pawn {
            written.to.bit()
        } else {
            written.to.bit() | self.board.pieces(self.us, role)
        };
        Objection::NoSuchPiece { role }.marking(marked)
    }

    /// Diagnoses a move that the piece could make on an empty board.
    fn move_in_range(&self, role: Role, from: Square, to: Square) -> Illegality {
        let ends = from.bit() | to.bit();
        let is_push = role == Role::Pawn && from.file() == to.file();
        let is_target_empty = !self.board.occupied().contains(to);

        let mut in_the_way = self.obstacles(from, to);
        if is_push && !is_target_empty {
            in_the_way |= to.bit();
        }
        let distance = |square: &Square| square.distance(from);
        match in_the_way.into_iter().min_by_key(distance) {
            Some(blocker) if is_push => {
                Objection::PawnBlocked { from, blocker }.marking(ends | blocker.bit())
            }
            _ if self.board.side(self.us).contains(to) => Objection::OwnPiece { to }.marking(ends),
            Some(blocker) => Objection::Blocked { from, to, blocker }.marking(ends | blocker.bit()),
            None if role == Role::Pawn && !is_push && is_target_empty => {
                self.capture_on_empty_square(from, to)
            }
            None => self.exposes_king(Move::normal(role, from, to)),
        }
    }

    fn capture_on_empty_square(&self, from: Square, to: Square) -> Illegality {
        let ends = from.bit() | to.bit();
        let pawn = Square::new(to.file(), from.rank());
        let looks_like_en_passant =
            to.rank() == self.us.rank(5) && self.board.pieces(!self.us, Role::Pawn).contains(pawn);
        if !looks_like_en_passant {
            return Objection::NothingToCapture { from, to }.marking(ends);
        }

        let capture = Move {
            role: Role::Pawn,
            from,
            to,
            kind: MoveKind::EnPassant,
        };
        let objection = match self.history {
            History::PawnJustPassed | History::Unknown
                if !self.position.keeps_king_safe(capture) =>
            {
                return self.exposes_king(capture);
            }
            History::PawnCameOtherwise => Objection::NoDoubleStep { from, to, pawn },
            History::PawnPassed { move_number } => Objection::EnPassantExpired {
                pawn,
                move_number: Some(move_number),
            },
            _ => Objection::EnPassantExpired {
                pawn,
                move_number: None,
            },
        };
        objection.marking(ends | pawn.bit())
    }

    fn exposes_king(&self, attempt: Move) -> Illegality {
        let Move { from, to, .. } = attempt;
        let attackers = self.position.board_after(attempt).checkers(self.us);
        let marked = attackers | self.king.bit() | from.bit();
        if attempt.role == Role::King {
            Objection::IntoCheck { to, attackers }.marking(marked | to.bit())
        } else if (attackers & self.position.checkers()).any() {
            self.still_in_check()
        } else if attempt.kind == MoveKind::EnPassant {
            Objection::EnPassantExposesKing { attackers }.marking(marked)
        } else {
            Objection::Pinned { from, attackers }.marking(marked)
        }
    }

    fn still_in_check(&self) -> Illegality {
        Objection::StillInCheck.marking(self.position.checkers() | self.king.bit())
    }

    fn castling(&self, wing: Wing) -> Illegality {
        let king = self.king;
        let Some(castling) = self.position.castling_right(self.us, wing) else {
            let history = self.history;
            let marked = match history {
                History::RookMoved { rook, .. } | History::RookCaptured { rook, .. } => {
                    king.bit() | rook.bit()
                }
                _ => king.bit(),
            };
            return Objection::NoCastlingRight { wing, history }.marking(marked);
        };

        let blockers = castling.must_be_empty() & self.board.occupied();
        if blockers.any() {
            return Objection::CastlingBlocked { blockers }.marking(king.bit() | blockers);
        }
        if self.position.is_check() {
            return Objection::CastlingOutOfCheck.marking(king.bit() | self.position.checkers());
        }

        let without_rook = self.board.without(castling.rook.bit());
        let is_attacked = |&square: &Square| without_rook.attackers(square, !self.us).any();
        let attacked = castling.king_path().into_iter().filter(is_attacked);
        let square = attacked
            .min_by_key(|square| square.distance(king))
            .unwrap_or(king);
        let attackers = without_rook.attackers(square, !self.us);
        let marked = king.bit() | attackers | square.bit();
        if square == castling.king_destination() {
            Objection::CastlingIntoCheck { square, attackers }.marking(marked)
        } else {
            Objection::CastlingThroughCheck { square, attackers }.marking(marked)
        }
    }
}
