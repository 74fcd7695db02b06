//! A short search for mate and material, which sees what any club player would see at a glance, and
//! tests for what may be worth more than the material that it counts.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::mating::is_insufficient_for;
use super::{Bitboard, Board, Color, Move, Position, Role, Score, attacks};

/// The node limit of a search. A board crowded with queens has more exchanges than could ever be played out.
const MAX_NODES: u32 = 20_000;
/// The most captures and promotions that are tried in one position. One from a game has far fewer.
const MAX_GAINFUL_MOVES: usize = 64;
const SMALLEST_STEP: Score = Score::from_centipawns(1);

/// A search for what `attacker` can force. It tries only checks, captures and pawn moves near promotion, and may stop
/// at any time. The other side tries every move.
#[derive(Clone, Copy)]
pub(crate) struct Tactics {
    pub(crate) attacker: Color,
    /// The search depth in half-moves, after which only captures, queen promotions and check evasions are tried.
    pub(crate) plies: u8,
}

impl Tactics {
    /// How far a side is ahead, if it is at least `floor`.
    pub(crate) fn advantage(self, position: &Position, side: Color, floor: Score) -> Option<Score> {
        if !self.is_ahead(position, side, floor) {
            return None;
        }
        self.search(position, side, floor, Score::MATE)
    }

    /// Whether a side is ahead by at least `floor`, which takes far less work to show than by how much.
    pub(crate) fn is_ahead(self, position: &Position, side: Color, floor: Score) -> bool {
        self.search(position, side, floor, floor)
            .is_some_and(|advantage| advantage >= floor)
    }

    /// The advantage of `side`, exact only between the two bounds. `None` if the search grows too large.
    fn search(
        self,
        position: &Position,
        side: Color,
        floor: Score,
        ceiling: Score,
    ) -> Option<Score> {
        let too_little = floor + -SMALLEST_STEP;
        let mut search = CaptureSearch {
            attacker: self.attacker,
            nodes: 0,
        };
        if side == position.turn() {
            search.best(position, self.plies, too_little, ceiling)
        } else {
            Some(-search.best(position, self.plies, -ceiling, -too_little)?)
        }
    }
}

struct CaptureSearch {
    attacker: Color,
    nodes: u32,
}

impl CaptureSearch {
    /// The score for the side to move, by alpha-beta search. `None` once the node limit is passed.
    fn best(
        &mut self,
        position: &Position,
        plies: u8,
        mut alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return None;
        }

        let is_check = position.is_check();
        let may_stop = !is_check && (plies == 0 || position.turn() == self.attacker);
        if may_stop {
            alpha = alpha.max(material_balance(position));
            if alpha >= beta {
                return Some(alpha);
            }
        }

        let moves = position.legal_moves();
        if moves.is_empty() {
            return Some(if is_check { -Score::MATE } else { Score::LEVEL });
        }
        let is_worth_trying =
            |played: &Move| !may_stop || (plies > 0 && is_forcing(position, *played));
        let others = moves
            .iter()
            .copied()
            .filter(|played| is_worth_trying(played) && !is_gainful(position, *played));

        for played in gainful_moves(position, &moves).into_iter().chain(others) {
            let after = position.play(played);
            let reply = self.best(&after, plies.saturating_sub(1), -beta, -alpha)?;
            alpha = alpha.max(-reply);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

fn is_forcing(position: &Position, played: Move) -> bool {
    let nears_promotion = played.role == Role::Pawn && position.turn().rank(played.to.rank()) >= 5;
    nears_promotion || position.gives_check(played)
}

fn is_gainful(position: &Position, played: Move) -> bool {
    position.is_capture(played) || played.promotion() == Some(Role::Queen)
}

/// The captures and queen promotions, ordered by greatest gain and then by least valuable piece.
fn gainful_moves(position: &Position, moves: &[Move]) -> ArrayVec<Move, MAX_GAINFUL_MOVES> {
    let gainful = moves
        .iter()
        .copied()
        .filter(|&played| is_gainful(position, played));
    let mut gainful: ArrayVec<_, MAX_GAINFUL_MOVES> = gainful.take(MAX_GAINFUL_MOVES).collect();
    gainful.sort_unstable_by_key(|&played| (Reverse(gain(position, played)), played.role.points()));
    gainful
}

/// The material lead of the side to move. Pieces that cannot mate are no advantage.
fn material_balance(position: &Position) -> Score {
    let board = position.board();
    let us = position.turn();
    let balance = board.material_lead(us);

    let leader = if balance > 0 { us } else { !us };
    let has_pawns = board.pieces(leader, Role::Pawn).any();
    if !has_pawns && is_insufficient_for(board, leader) {
        return Score::LEVEL;
    }
    Score::from_centipawns(100 * balance)
}

/// The material that a move takes, or makes by promoting to a queen.
fn gain(position: &Position, played: Move) -> i32 {
    let mut gain = position.captured(played).map_or(0, Role::points);
    if played.promotion() == Some(Role::Queen) {
        gain += Role::Queen.points() - Role::Pawn.points();
    }
    gain
}

/// Whether a side gives check, or has a pawn about to promote or an attack on the king.
pub(crate) fn has_compensation(position: &Position, side: Color) -> bool {
    let gives_check = position.is_check() && position.turn() != side;
    gives_check || has_advanced_pawn(position, side) || attacks_king(position.board(), side)
}

/// Whether a side has a pawn within two steps of promotion.
pub(crate) fn has_advanced_pawn(position: &Position, side: Color) -> bool {
    let pawns = position.board().pieces(side, Role::Pawn);
    pawns
        .into_iter()
        .any(|square| side.rank(square.rank()) >= 5)
}

/// Whether a side has a queen, and two pieces that bear on the squares around the other king.
fn attacks_king(board: &Board, side: Color) -> bool {
    let king = board.king(!side);
    let zone = attacks::unblocked(Role::King, king) | king.bit();
    let attackers = zone.into_iter().fold(Bitboard::EMPTY, |all, square| {
        all | board.attackers(square, side)
    });
    board.pieces(side, Role::Queen).any() && (attackers & !board.role(Role::King)).has_several()
}
