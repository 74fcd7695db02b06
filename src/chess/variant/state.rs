//! A position of a variant, and what its rules say of it.
//!
//! It is kept in the small types of chess, so that it can be copied and searched like any other. Each
//! question about the rules sets up one of shakmaty's positions.

use shakmaty::variant::VariantPosition;
use shakmaty::{
    ByColor, ByRole, CastlingMode, EnPassantMode, Position as _, PositionError, RemainingChecks,
    Setup,
};

use super::name::Variant;
use crate::chess::notation::shakmaty_types::{
    our_color, our_move, our_square, their_color, their_role, their_setup, their_square,
};
use crate::chess::{Bitboard, Board, Color, Move, MoveKind, MoveList, Position, Role, State};

#[derive(Clone, Copy, Debug)]
pub(crate) struct VariantState {
    /// The fields that a FEN of chess has too.
    pub(crate) state: State,
    pub(crate) fields: VariantFields,
}

/// What the position of a variant holds beyond one of chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct VariantFields {
    pub(crate) variant: Variant,
    pockets: ByColor<ByRole<u8>>,
    /// In crazyhouse, the pieces that turn back into pawns when they are taken.
    promoted: Bitboard,
    checks_left: ByColor<u8>,
}

impl VariantState {
    pub(crate) fn start(variant: Variant) -> Self {
        Self::new(variant, &VariantPosition::new(variant.in_shakmaty()))
    }

    pub(super) fn new(variant: Variant, position: &VariantPosition) -> Self {
        let setup = position.to_setup(EnPassantMode::Legal);
        let position = Position::unchecked(
            our_board(&setup.board),
            our_color(setup.turn),
            Bitboard(setup.castling_rights.0),
            setup.ep_square.map(our_square),
        );
        let checks_left = setup.remaining_checks.unwrap_or_default();
        Self {
            state: State {
                position,
                halfmove_clock: setup.halfmoves,
                move_number: setup.fullmoves.get(),
            },
            fields: VariantFields {
                variant,
                pockets: setup.pockets.unwrap_or_default(),
                promoted: Bitboard(setup.promoted.0),
                checks_left: checks_left.map(|checks| u32::from(checks) as u8),
            },
        }
    }

    pub(super) fn setup(&self) -> Setup {
        let Self { state, fields } = self;
        let checks_left = fields
            .checks_left
            .map(|checks| RemainingChecks::new(checks.into()));
        Setup {
            promoted: fields.promoted.0.into(),
            pockets: fields.variant.has_drops().then_some(fields.pockets),
            remaining_checks: (fields.variant == Variant::ThreeCheck).then_some(checks_left),
            ..their_setup(state)
        }
    }

    /// Sets up shakmaty's position. `None` if it rejects it, which no legal move causes; play would stop there.
    fn in_shakmaty(&self) -> Option<VariantPosition> {
        let position = VariantPosition::from_setup(
            self.fields.variant.in_shakmaty(),
            self.setup(),
            CastlingMode::Chess960,
        );
        position.or_else(ignore_harmless_faults).ok()
    }

    pub(crate) fn legal_moves(&self) -> MoveList {
        let Some(position) = self.in_shakmaty() else {
            return MoveList::new();
        };
        position.legal_moves().into_iter().map(our_move).collect()
    }

    #[inline(never)]
    pub(crate) fn play(&self, played: Move) -> Self {
        let Some(mut position) = self.in_shakmaty() else {
            return *self;
        };
        position.play_unchecked(their_move(played, &self.state.position));
        Self::new(self.fields.variant, &position)
    }

    #[inline(never)]
    pub(crate) fn checkers(&self) -> Bitboard {
        self.in_shakmaty()
            .map_or(Bitboard::EMPTY, |position| Bitboard(position.checkers().0))
    }

    pub(crate) fn is_variant_end(&self) -> bool {
        self.in_shakmaty().is_some_and(|position| {
            position.is_variant_end() || position.variant_outcome().is_known()
        })
    }

    pub(crate) fn winner(&self) -> Option<Color> {
        self.in_shakmaty()?.outcome().winner().map(our_color)
    }

    pub(crate) fn has_insufficient_material(&self) -> bool {
        self.in_shakmaty()
            .is_some_and(|position| position.is_insufficient_material())
    }

    /// Counts the leaves of the move tree.
    pub(crate) fn perft(&self, depth: u8) -> u128 {
        self.in_shakmaty().map_or(0, |position| {
            shakmaty::perft(&position, depth.into()).into()
        })
    }

    /// How many pieces of this kind the side to move could drop.
    pub(super) fn in_pocket(&self, role: Role) -> u8 {
        self.fields.pockets[their_color(self.state.position.turn())][their_role(role)]
    }
}

/// Accepts a position that can be played from, though no game may reach it.
#[expect(clippy::result_large_err, reason = "the type is shakmaty's")]
pub(super) fn ignore_harmless_faults(
    error: PositionError<VariantPosition>,
) -> Result<VariantPosition, PositionError<VariantPosition>> {
    error
        .ignore_invalid_castling_rights()
        .or_else(PositionError::ignore_invalid_ep_square)
        .or_else(PositionError::ignore_impossible_check)
}

fn our_board(theirs: &shakmaty::Board) -> Board {
    let mut board = Board::default();
    for color in Color::ALL {
        for role in Role::ALL {
            let squares = theirs.by_piece(their_role(role).of(their_color(color)));
            board = board.with(color, role, Bitboard(squares.0));
        }
    }
    board
}

fn their_move(played: Move, position: &Position) -> shakmaty::Move {
    let role = their_role(played.role);
    let from = their_square(played.from);
    let to = their_square(played.to);
    match played.kind {
        MoveKind::Normal | MoveKind::Promotion(_) => shakmaty::Move::Normal {
            role,
            from,
            capture: position.captured(played).map(their_role),
            to,
            promotion: played.promotion().map(their_role),
        },
        MoveKind::EnPassant => shakmaty::Move::EnPassant { from, to },
        MoveKind::Castling => shakmaty::Move::Castle {
            king: from,
            rook: to,
        },
        MoveKind::Drop => shakmaty::Move::Put { role, to },
    }
}
