//! The one type of position that games are made of.
//!
//! What runs for each move of chess is inlined, so that it gains from `Cpu::run`.

use rayon::prelude::*;

use crate::chess::notation::{
    CheckMark, Epd, Fen, MoveNumber, MoveText, Notation, Speller, UciCastling, Unresolved,
    WrittenMove,
};
use crate::chess::perft::{Overflow, Perft};
use crate::chess::variant::{Variant, VariantFields, VariantState};
use crate::chess::{
    Bitboard, Board, Color, MateSearch, Move, MoveList, Position, Role, SearchDepth, Square, State,
    Wing, is_insufficient_material,
};

/// A position of chess or of a variant, with its counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameState {
    /// The fields of a chess FEN. In a variant they are only data, to which the rules of chess must not be applied.
    state: State,
    variant: Option<VariantFields>,
}

/// A position without its counters. Two keys are equal if the positions count as a repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PositionKey(Position, Option<VariantFields>);

impl PositionKey {
    pub(crate) fn epd(self) -> String {
        let Self(position, variant) = self;
        let state = State {
            position,
            ..State::START
        };
        GameState { state, variant }.epd()
    }
}

impl From<State> for GameState {
    #[inline]
    fn from(state: State) -> Self {
        Self {
            state,
            variant: None,
        }
    }
}

impl From<VariantState> for GameState {
    fn from(VariantState { state, fields }: VariantState) -> Self {
        Self {
            state,
            variant: Some(fields),
        }
    }
}

/// What a position holds, whatever its rules.
impl GameState {
    /// The usual start of chess.
    pub(crate) const START: Self = Self {
        state: State::START,
        variant: None,
    };

    /// The usual start of a variant, or of chess for `None`.
    pub(crate) fn start(variant: Option<Variant>) -> Self {
        variant.map_or(Self::START, |variant| VariantState::start(variant).into())
    }

    /// The variant that is played, or `None` in chess.
    #[inline]
    pub(crate) fn variant(&self) -> Option<Variant> {
        Some(self.variant.as_ref()?.variant)
    }

    #[inline]
    pub(crate) fn is_chess(&self) -> bool {
        self.variant.is_none()
    }

    /// Gives access to what exists only in chess, such as dead positions and the search for tactics.
    #[inline]
    pub(crate) fn as_chess(&self) -> Option<&State> {
        self.is_chess().then_some(&self.state)
    }

    #[inline]
    fn as_variant(&self) -> Option<VariantState> {
        Some(VariantState {
            state: self.state,
            fields: self.variant?,
        })
    }

    #[inline]
    pub(crate) fn key(&self) -> PositionKey {
        PositionKey(self.state.position, self.variant)
    }

    /// The pieces on the board. In a variant, a side may have no king or several.
    #[inline]
    pub(crate) fn board(&self) -> &Board {
        self.state.position.board()
    }

    #[inline]
    pub(crate) fn turn(&self) -> Color {
        self.state.position.turn()
    }

    /// The number of the move to be played.
    #[inline]
    pub(crate) fn move_number(&self) -> MoveNumber {
        MoveNumber {
            number: self.state.move_number,
            color: self.turn(),
        }
    }

    #[inline]
    pub(crate) fn halfmove_clock(&self) -> u32 {
        self.state.halfmove_clock
    }

    #[inline]
    pub(crate) fn has_castling_right(&self, color: Color, wing: Wing) -> bool {
        self.state.position.castling_right(color, wing).is_some()
    }

    /// A bit for each colour and wing that has a castling right.
    #[inline(always)]
    pub(crate) fn castling_bits(&self) -> u16 {
        const CORNERS: [(Color, Wing, u32); 4] = [
            (Color::White, Wing::Queenside, 0),
            (Color::White, Wing::Kingside, 7),
            (Color::Black, Wing::Queenside, 56),
            (Color::Black, Wing::Kingside, 63),
        ];
        // Outside Chess960, a right's rook stands in its corner, which is quicker to see.
        let rooks = self.state.position.castling_rooks();
        let are_in_corners = (rooks & !(Bitboard::file(0) | Bitboard::file(7))).is_empty();
        let mut bits = 0;
        for (color, wing, corner) in CORNERS {
            let has_right = if are_in_corners {
                rooks.contains(Square::from_index(corner))
            } else {
                self.has_castling_right(color, wing)
            };
            bits = bits << 1 | u16::from(has_right);
        }
        bits
    }

    /// The square on which a pawn can legally be taken en passant.
    pub(crate) fn en_passant(&self) -> Option<Square> {
        self.state.position.en_passant()
    }

    /// Whether a castling right needs the rules of Chess960.
    pub(crate) fn needs_chess960(&self) -> bool {
        self.state.position.needs_chess960()
    }

    /// Whether captured pieces can come back, as in crazyhouse.
    #[inline]
    pub(crate) fn has_drops(&self) -> bool {
        self.variant().is_some_and(Variant::has_drops)
    }

    #[inline]
    pub(crate) fn is_capture(&self, played: Move) -> bool {
        self.state.position.is_capture(played)
    }

    /// The piece that a move takes. In atomic, that is only the one on its target.
    pub(crate) fn captured(&self, played: Move) -> Option<Role> {
        self.state.position.captured(played)
    }

    /// The piece that a written move names, or that stands on the square which it names.
    pub(crate) fn moving_role(&self, written: WrittenMove) -> Option<Role> {
        written.moving_role(&self.state.position)
    }

    /// The wing on which a written move castles, in whichever notation.
    pub(crate) fn castling_wing(&self, written: WrittenMove) -> Option<Wing> {
        written.castling_wing(&self.state.position)
    }
}

/// What the rules say of a position.
impl GameState {
    pub(crate) fn legal_moves(&self) -> MoveList {
        match self.as_variant() {
            None => self.state.position.legal_moves(),
            Some(state) => state.legal_moves(),
        }
    }

    #[inline]
    pub(crate) fn count_moves(&self) -> usize {
        match self.as_variant() {
            None => self.state.position.count_moves() as usize,
            Some(state) => state.legal_moves().len(),
        }
    }

    pub(crate) fn has_moves(&self) -> bool {
        match self.as_variant() {
            None => self.state.position.has_moves(),
            Some(state) => !state.legal_moves().is_empty(),
        }
    }

    /// The pieces that give check to the side to move.
    pub(crate) fn checkers(&self) -> Bitboard {
        match self.as_variant() {
            None => self.state.position.checkers(),
            Some(state) => state.checkers(),
        }
    }

    #[inline(always)]
    pub(crate) fn is_check(&self) -> bool {
        match self.as_variant() {
            None => self.state.position.is_check(),
            Some(state) => state.checkers().any(),
        }
    }

    pub(crate) fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_moves()
    }

    /// Whether the game is over by a variant's own rule, such as the third check.
    pub(crate) fn is_variant_end(&self) -> bool {
        self.as_variant()
            .is_some_and(|state| state.is_variant_end())
    }

    /// The side that has won here, by mate or by a variant's own rule.
    pub(crate) fn winner(&self) -> Option<Color> {
        match self.as_variant() {
            None => self.is_checkmate().then(|| !self.turn()),
            Some(state) => state.winner(),
        }
    }

    pub(crate) fn has_insufficient_material(&self) -> bool {
        match self.as_variant() {
            None => is_insufficient_material(self.board()),
            Some(state) => state.has_insufficient_material(),
        }
    }

    /// The search for a proof that a side cannot mate, which only chess has.
    pub(crate) fn mate_search(&self, depth: SearchDepth) -> Option<MateSearch> {
        Some(MateSearch::new(self.as_chess()?.position, depth))
    }

    /// The state after a legal move.
    #[inline(always)]
    pub(crate) fn play(&self, played: Move) -> Self {
        match self.as_variant() {
            None => self.state.play(played).into(),
            Some(state) => state.play(played).into(),
        }
    }

    /// The state after a null move. The side to move must not be in check.
    pub(crate) fn pass(&self) -> Self {
        Self {
            state: self.state.pass(),
            ..*self
        }
    }

    /// Counts the leaves of the move tree. `report_progress` is given each fraction of the work that is done.
    pub(crate) fn perft(
        &self,
        perft: &Perft,
        depth: u8,
        report_progress: impl Fn(f64) + Sync,
    ) -> Result<u128, Overflow> {
        let Some(state) = self.as_variant() else {
            return perft.count(&self.state.position, depth, report_progress);
        };
        if depth == 0 {
            return Ok(1);
        }
        let moves = state.legal_moves();
        let count_after = |&played| {
            let nodes = state.play(played).perft(depth - 1);
            report_progress(1.0 / moves.len() as f64);
            nodes
        };
        Ok(moves.par_iter().map(count_after).sum())
    }
}

/// Reading and writing moves and positions.
impl GameState {
    /// The one legal move that a written move names. Marks for capture and check play no part.
    #[inline(always)]
    pub(crate) fn resolve(&self, written: WrittenMove) -> Result<Move, Unresolved> {
        match self.as_variant() {
            None => written.resolve(&self.state.position),
            Some(state) => state.resolve(written),
        }
    }

    /// The legal moves that a written move may mean, without their promotions.
    pub(crate) fn fitting_moves(&self, written: WrittenMove) -> Vec<Move> {
        match self.as_variant() {
            None => written.fitting_moves(&self.state.position).to_vec(),
            Some(state) => state.fitting_moves(written),
        }
    }

    /// Why a written move is illegal in a variant. Chess has a fuller diagnosis, in `replay`.
    pub(crate) fn why_illegal_in_variant(&self, written: WrittenMove) -> Option<String> {
        Some(self.as_variant()?.why_illegal(written))
    }

    /// Whether the check or mate mark on the move that led here is true. Servers put either on a win in a variant.
    #[inline(always)]
    pub(crate) fn confirms(&self, mark: Option<CheckMark>) -> bool {
        match mark {
            None => true,
            Some(CheckMark::Check) => self.is_check() || self.winner().is_some(),
            Some(CheckMark::Mate) => self.winner().is_some(),
        }
    }

    /// Writes a legal move.
    #[inline(always)]
    pub(crate) fn spell(&self, played: Move, notation: Notation, speller: Speller) -> MoveText {
        let position = &self.state.position;
        self.spell_knowing_check(
            played,
            notation,
            speller,
            #[inline(always)]
            || position.gives_check(played),
        )
    }

    /// Writes a legal move, for a caller that may know already whether it gives check.
    #[inline(always)]
    pub(crate) fn spell_knowing_check(
        &self,
        played: Move,
        notation: Notation,
        speller: Speller,
        gives_check: impl FnOnce() -> bool,
    ) -> MoveText {
        match self.as_variant() {
            None => speller.text_knowing_check(notation, &self.state.position, played, gives_check),
            Some(state) => state.spell(played, notation, speller),
        }
    }

    /// A legal move in SAN.
    pub(crate) fn san(&self, played: Move, speller: Speller) -> String {
        if played == Move::NULL {
            return "--".to_owned();
        }
        self.spell(played, Notation::San, speller).to_string()
    }

    /// How UCI writes castling in a game that starts here.
    pub(crate) fn uci_castling(&self, is_chess960: bool) -> UciCastling {
        UciCastling::choose(&self.state.position, is_chess960)
    }

    /// Appends the FEN to a UTF-8 buffer.
    pub(crate) fn write_fen(&self, out: &mut Vec<u8>) {
        match self.as_variant() {
            None => Fen(self.state).write(out),
            Some(state) => out.extend(state.fen().bytes()),
        }
    }

    /// Appends the FEN without its two counters.
    pub(crate) fn write_epd(&self, out: &mut Vec<u8>) {
        match self.as_variant() {
            None => Epd(self.state.position).write(out),
            Some(state) => out.extend(state.epd().bytes()),
        }
    }

    pub(crate) fn fen(&self) -> String {
        match self.as_variant() {
            None => Fen(self.state).to_string(),
            Some(state) => state.fen(),
        }
    }

    pub(crate) fn epd(&self) -> String {
        match self.as_variant() {
            None => Epd(self.state.position).to_string(),
            Some(state) => state.epd(),
        }
    }
}
