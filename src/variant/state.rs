//! A position of a variant, with its counters.

use shakmaty::fen::{Epd, Fen};
use shakmaty::variant::VariantPosition;
use shakmaty::{EnPassantMode, Position as _};

use super::moves::{VariantMove, WrittenVariantMove};
use super::rules::Rules;
use crate::chess::{Bitboard, Board, Color, Ending, FIFTY_MOVES, Role};
use crate::notation::shakmaty_types::{our_color, their_color, their_role};
use crate::notation::{CheckMark, Diagram, MoveNumber};

/// Two are equal if they would count as a repetition.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct VariantState {
    pub(crate) rules: Rules,
    pub(super) position: VariantPosition,
}

impl VariantState {
    pub(crate) fn start(rules: Rules) -> Self {
        Self {
            rules,
            position: VariantPosition::new(rules.in_shakmaty()),
        }
    }

    pub(crate) fn turn(&self) -> Color {
        our_color(self.position.turn())
    }

    /// Of the move to be played.
    pub(crate) fn move_number(&self) -> MoveNumber {
        MoveNumber {
            number: self.position.fullmoves().get(),
            color: self.turn(),
        }
    }

    /// Only to be looked at: it may lack a king, which our engine does not allow.
    pub(crate) fn board(&self) -> Board {
        let mut board = Board::default();
        for color in Color::ALL {
            for role in Role::ALL {
                let piece = their_role(role).of(their_color(color));
                let squares = self.position.board().by_piece(piece);
                board = board.with(color, role, Bitboard(squares.0));
            }
        }
        board
    }

    /// With the pockets of crazyhouse in brackets, and the checks left in three-check as `3+3`.
    pub(crate) fn fen(&self) -> String {
        Fen::from_position(&self.position, EnPassantMode::Legal).to_string()
    }

    pub(crate) fn epd(&self) -> String {
        Epd::from_position(&self.position, EnPassantMode::Legal).to_string()
    }

    pub(crate) fn diagram(&self) -> Diagram {
        Diagram {
            board: self.board(),
            fen: self.fen(),
        }
    }

    pub(crate) fn checkers(&self) -> Bitboard {
        Bitboard(self.position.checkers().0)
    }

    pub(crate) fn legal_moves(&self) -> Vec<VariantMove> {
        let moves = self.position.legal_moves();
        moves.into_iter().map(VariantMove).collect()
    }

    /// The legal moves that a word may mean.
    pub(crate) fn fitting_moves(&self, written: WrittenVariantMove) -> Vec<VariantMove> {
        let mut moves = self.legal_moves();
        moves.retain(|&played| written.fits(played));
        moves
    }

    pub(crate) fn play(&self, played: VariantMove) -> Self {
        let mut after = self.clone();
        after.position.play_unchecked(played.0);
        after
    }

    /// How many pieces of this kind the side to move could drop. `None` if the variant has no drops.
    pub(crate) fn in_pocket(&self, role: Role) -> Option<u8> {
        let pockets = self.position.pockets()?;
        Some(pockets[self.position.turn()][their_role(role)])
    }

    /// The side that has won here, by mate or by the variant's own rule.
    pub(crate) fn winner(&self) -> Option<Color> {
        self.position.outcome().winner().map(our_color)
    }

    /// Whether a mark on the move that led here is true. Sites put either mark on a move that wins.
    pub(crate) fn bears_out(&self, mark: CheckMark) -> bool {
        (mark == CheckMark::Check && self.position.is_check()) || self.winner().is_some()
    }

    /// What holds here, after these earlier states of the game. The variants have no dead positions,
    /// and no draw but by a claim.
    pub(crate) fn ending<'a>(&self, earlier: impl Iterator<Item = &'a Self>) -> Ending {
        let position = &self.position;
        if position.is_variant_end() || position.variant_outcome().is_known() {
            Ending::VariantEnd
        } else if position.is_checkmate() {
            Ending::Checkmate
        } else if position.is_stalemate() {
            Ending::Stalemate
        } else if position.is_insufficient_material() {
            Ending::InsufficientMaterial
        } else if earlier.filter(|state| *state == self).count() >= 2 {
            Ending::ThreefoldRepetition
        } else if position.halfmoves() >= FIFTY_MOVES && self.rules != Rules::Crazyhouse {
            Ending::FiftyMoves
        } else {
            Ending::None
        }
    }

    /// The leaves of the move tree.
    pub(crate) fn perft(&self, depth: u8) -> u128 {
        shakmaty::perft(&self.position, depth.into()).into()
    }
}
