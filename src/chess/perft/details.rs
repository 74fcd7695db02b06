//! Perft with the moves of each ply sorted into kinds.

use rayon::prelude::*;
use serde::Serialize;

use super::BLOCK_DEPTH;
use crate::chess::{Castling, Move, MoveKind, Position};

/// The moves of one ply of the tree.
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
    /// The moves of the last ply of a tree at least one ply deep. `on_progress` is told of each share that is done.
    pub(crate) fn count(
        position: &Position,
        depth: u8,
        on_progress: &(dyn Fn(f64) + Sync),
    ) -> Self {
        if depth <= BLOCK_DEPTH {
            let sum = Self::count_block(position, depth);
            on_progress(1.0);
            return Self { depth, ..sum };
        }
        let moves = position.legal_moves();
        let on_part = |share| on_progress(share / moves.len() as f64);
        let parts = moves
            .par_iter()
            .map(|&played| Self::count(&position.play(played), depth - 1, &on_part));
        Self {
            depth,
            ..parts.reduce(Self::default, Self::plus)
        }
    }

    fn count_block(position: &Position, depth: u8) -> Self {
        let below = |played| match depth {
            0 | 1 => Self::of_move(position, played),
            _ => Self::count_block(&position.play(played), depth - 1),
        };
        position
            .legal_moves()
            .into_iter()
            .map(below)
            .fold(Self::default(), Self::plus)
    }

    #[inline(always)]
    fn of_move(position: &Position, played: Move) -> Self {
        let next = position.play(played);
        let checkers = next.checkers();
        let is_castling = played.kind == MoveKind::Castling;
        let moved = if is_castling {
            Castling {
                king: played.from,
                rook: played.to,
            }
            .rook_destination()
        } else {
            played.to
        };
        Self {
            depth: 1,
            nodes: 1,
            captures: position.is_capture(played).into(),
            en_passant: (played.kind == MoveKind::EnPassant).into(),
            castles: is_castling.into(),
            promotions: played.promotion().is_some().into(),
            checks: checkers.any().into(),
            discovery_checks: (checkers.any()
                && !checkers.has_several()
                && !checkers.contains(moved))
            .into(),
            double_checks: checkers.has_several().into(),
            checkmates: (checkers.any() && next.count_moves() == 0).into(),
        }
    }

    #[inline(always)]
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
