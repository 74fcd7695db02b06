//! Whether a side can still mate by any series of legal moves (articles 5.2.2 and 6.9).

use super::{Bitboard, Board, ByColor, Color, Position, Role, attacks, solver};

/// A side with more moves than this is not being driven down a forced line.
const FEW_MOVES: u32 = 4;
/// A game that can go on for this many half-moves without a capture has no forced end.
const FREE_PLIES: usize = 8;

/// How hard to look for a proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SearchDepth {
    /// Microseconds. It proves only that a side cannot mate.
    #[default]
    Quick,
    /// Usually microseconds, but seconds on some composed positions.
    Full,
}

/// Answers "can this side still mate?" for one position, working out each answer once and only when asked.
pub(crate) struct MateSearch {
    position: Position,
    search: SearchDepth,
    is_suspect: Option<bool>,
    answers: ByColor<Option<Option<bool>>>,
}

impl MateSearch {
    pub(crate) fn new(position: Position, search: SearchDepth) -> Self {
        Self {
            position,
            search,
            is_suspect: None,
            answers: ByColor::default(),
        }
    }

    /// `None` means that the search ended without proof. The other answers are certain.
    pub(crate) fn can_mate(&mut self, color: Color) -> Option<bool> {
        let position = &self.position;
        *self.answers[color].get_or_insert_with(|| {
            if lacks_material(position.board(), color) {
                return Some(false);
            }
            match self.search {
                SearchDepth::Full if position.count_moves() == 0 => {
                    Some(position.is_check() && position.turn() != color)
                }
                SearchDepth::Quick
                    if !*self.is_suspect.get_or_insert_with(|| is_suspect(position)) =>
                {
                    None
                }
                search => solver::can_mate(position, color, search),
            }
        })
    }
}

/// Bare kings, one knight, or only bishops, all on squares of one colour.
pub(super) fn is_insufficient_material(board: &Board) -> bool {
    Color::ALL
        .into_iter()
        .all(|color| lacks_material(board, color))
}

/// Whether no mate by this side can be built from the pieces on the board.
fn lacks_material(board: &Board, color: Color) -> bool {
    let men = board.occupied() & !board.role(Role::King);
    let (ours, theirs) = (men & board.side(color), men & board.side(!color));
    let bishops = board.role(Role::Bishop);
    if (ours & !bishops).is_empty() {
        // Bishops need a knight, a pawn or a bishop of the other colour to block the king's flight.
        let on_one_colour =
            (bishops & Bitboard::LIGHT).is_empty() || (bishops & !Bitboard::LIGHT).is_empty();
        return ours.is_empty()
            || on_one_colour && (theirs & !bishops & !board.straight_sliders()).is_empty();
    }
    // A queen that hems in her king can always take the knight that checks it.
    ours == ours & board.role(Role::Knight)
        && !ours.has_several()
        && (theirs & !board.role(Role::Queen)).is_empty()
}

/// Whether a position is one of the few that are worth the solver's time: it may be locked, or forced to its end.
fn is_suspect(position: &Position) -> bool {
    may_be_locked(position.board()) || is_cramped(position) && !can_play_on(position)
}

/// Some pawns stand head to head, none has an open road, and no piece is at large.
fn may_be_locked(board: &Board) -> bool {
    let (white, black) = (
        board.pieces(Color::White, Role::Pawn),
        board.pieces(Color::Black, Role::Pawn),
    );
    let rammed = (white.shift(8) & black).count();
    let files = |pawns: Bitboard| {
        pawns
            .0
            .to_le_bytes()
            .into_iter()
            .fold(0, |files, rank| files | rank)
    };
    let is_at_large = |square| {
        board.piece_at(square).is_some_and(|piece| {
            (attacks::piece(piece.role, square, board.occupied()) & !board.side(piece.color))
                .count()
                > FEW_MOVES
        })
    };
    rammed > 0
        && rammed + 2 >= (white | black).count() / 2
        && files(white) == files(black)
        && !(board.straight_sliders() | board.role(Role::Knight))
            .into_iter()
            .any(is_at_large)
        && !Color::ALL
            .into_iter()
            .any(|color| king_can_take_pawn(board, color))
}

/// Whether the king has a walk to an undefended pawn, which opens the position.
fn king_can_take_pawn(board: &Board, color: Color) -> bool {
    let (king, prey) = (
        board.pieces(color, Role::King),
        board.pieces(!color, Role::Pawn),
    );
    let their_king = board.pieces(!color, Role::King);
    let barred =
        board.occupied() & !prey | attacks::pawns(!color, prey) | attacks::kings(their_king);
    let mut reached = king;
    loop {
        let further = reached | attacks::kings(reached) & !barred;
        if (further & prey).any() || further == reached {
            // The other side needs spare moves meanwhile, or the walk ends in stalemate.
            let refuge = attacks::kings(their_king)
                & !board.occupied()
                & !attacks::pawns(color, board.pieces(color, Role::Pawn));
            return (further & prey).any() && refuge.count() > 2;
        }
        reached = further;
    }
}

/// The side to move has few moves, or the other has only pawns and a king with little room.
fn is_cramped(position: &Position) -> bool {
    let (board, waiting) = (position.board(), !position.turn());
    let has_pieces = |color| (board.side(color) & !board.role(Role::Pawn)).has_several();
    if position.is_check() {
        return position.count_moves() <= FEW_MOVES;
    }
    !has_pieces(position.turn()) && position.count_moves() <= FEW_MOVES
        || !has_pieces(waiting) && position.pass().count_moves() <= FEW_MOVES
}

/// Tries one line of moves that capture nothing.
fn can_play_on(position: &Position) -> bool {
    let mut position = *position;
    for _ in 0..FREE_PLIES {
        let moves = position.legal_moves();
        let Some(&played) = moves.iter().find(|&&played| !position.is_capture(played)) else {
            return false;
        };
        position = position.play(played);
        // A choice of moves shows that the line was not forced.
        if moves.len() > 2 * FEW_MOVES as usize && position.count_moves() > 2 * FEW_MOVES {
            return true;
        }
    }
    true
}
