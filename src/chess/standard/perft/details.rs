//! Perft with the moves of each ply sorted into kinds.

use rayon::prelude::*;
use serde::Serialize;

use crate::chess::{Castling, Move, MoveKind, Position};

/// A tree this shallow is not worth sharing among threads.
const MAX_SERIAL_DEPTH: u8 = 3;

/// The number of moves of each kind in one ply of the tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Details {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    pub(crate) captures: u64,
    pub(crate) en_passant: u64,
    pub(crate) castles: u64,
    pub(crate) promotions: u64,
    pub(crate) checks: u64,
    /// Single checks by a piece that did not move.
    pub(crate) discovery_checks: u64,
    pub(crate) double_checks: u64,
    pub(crate) checkmates: u64,
}

impl Details {
    /// Counts the moves of ply `depth`, which is at least 1. `on_progress` is given each fraction that is done.
    pub(crate) fn count(
        position: &Position,
        depth: u8,
        on_progress: &(dyn Fn(f64) + Sync),
    ) -> Self {
        if depth <= MAX_SERIAL_DEPTH {
            let sum = Self::count_serially(position, depth);
            on_progress(1.0);
            return Self { depth, ..sum };
        }

        let moves = position.legal_moves();
        let on_subtree_progress = |fraction| on_progress(fraction / moves.len() as f64);
        let sum = moves
            .par_iter()
            .map(|&played| Self::count(&position.play(played), depth - 1, &on_subtree_progress))
            .reduce(Self::default, Self::plus);
        Self { depth, ..sum }
    }

    fn count_serially(position: &Position, depth: u8) -> Self {
        let mut sum = Self::default();
        for &played in &position.legal_moves() {
            let below = if depth <= 1 {
                Self::of_move(position, played)
            } else {
                Self::count_serially(&position.play(played), depth - 1)
            };
            sum = sum.plus(below);
        }
        sum
    }

    fn of_move(position: &Position, played: Move) -> Self {
        let next = position.play(played);
        let is_castling = played.kind == MoveKind::Castling;
        // Of the two pieces that castle, only the rook can give check.
        let moved_to = if is_castling {
            Castling::of_move(played).rook_destination()
        } else {
            played.to
        };

        let checkers = next.checkers();
        let is_check = checkers.any();
        let is_double_check = checkers.has_several();
        let is_discovered_check = is_check && !is_double_check && !checkers.contains(moved_to);

        Self {
            depth: 1,
            nodes: 1,
            captures: u64::from(position.is_capture(played)),
            en_passant: u64::from(played.kind == MoveKind::EnPassant),
            castles: u64::from(is_castling),
            promotions: u64::from(played.promotion().is_some()),
            checks: u64::from(is_check),
            discovery_checks: u64::from(is_discovered_check),
            double_checks: u64::from(is_double_check),
            checkmates: u64::from(is_check && !next.has_moves()),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            depth: self.depth,
            nodes: self.nodes + other.nodes,
            captures: self.captures + other.captures,
            en_passant: self.en_passant + other.en_passant,
            castles: self.castles + other.castles,
            promotions: self.promotions + other.promotions,
            checks: self.checks + other.checks,
            discovery_checks: self.discovery_checks + other.discovery_checks,
            double_checks: self.double_checks + other.double_checks,
            checkmates: self.checkmates + other.checkmates,
        }
    }
}
