//! Where play starts: a game's Variant and FEN tags, or a FEN on its own.

use crate::chess::{
    Bitboard, Board, CastlingLetters, Color, FenProblem, GameState, Position, Role, Variant,
    VariantState, read_fen,
};
use crate::pgn::{Game, GameKind, KnownTag, Span, Text};

/// Something that is wrong with a FEN, and the part of the input that it concerns.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FenFault {
    pub(crate) span: Span,
    pub(crate) description: String,
}

/// A first position, and what was wrong with the FEN that gave it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Setup {
    /// `None` if there is no position to play from.
    pub(crate) state: Option<GameState>,
    /// Whether the move number is known. A FEN of four fields leaves that to the movetext.
    pub(crate) has_move_number: bool,
    /// How many bytes of decoded text follow the FEN, as EPD operations do.
    pub(crate) rest_len: usize,
    /// Why the FEN cannot be played from.
    pub(crate) invalid: Option<FenFault>,
    /// What was dropped or supplied to make it playable.
    pub(crate) repairs: Vec<FenFault>,
    /// Why no game can reach it.
    pub(crate) unreachable: Option<FenFault>,
    pub(crate) non_standard: Option<FenFault>,
}

impl Setup {
    pub(super) fn of_game(game: &Game<'_>, kind: GameKind) -> Self {
        let Some(fen) = fen_of(game) else {
            return Self {
                state: Some(GameState::start(kind.variant())),
                has_move_number: true,
                ..Self::default()
            };
        };
        match kind.variant() {
            Some(variant) => Self::read_variant(game.text, fen, variant),
            None if kind.is_chess960() => Self::read(game.text, fen, CastlingLetters::Outermost),
            None => Self::read(game.text, fen, CastlingLetters::Corners),
        }
    }

    /// A game's FEN tag as one of Chess960, if its castling rights make sense only so. It must be one of the 960
    /// starts, or of Lichess's From Position, which castles as Chess960 does.
    pub(super) fn of_untagged_chess960(game: &Game<'_>) -> Option<Self> {
        let setup = Self::of_game(game, GameKind::Chess960);
        let may_be_chess960 = match game.given_value(KnownTag::Variant) {
            Some(name) => name
                .replace([' ', '-'], "")
                .eq_ignore_ascii_case("fromposition"),
            None => is_chess960_start(setup.state?.board()),
        };
        (may_be_chess960 && !setup.has_faults()).then_some(setup)
    }

    /// Reads a FEN that is not part of a game. It is inlined, so that it gains from `Cpu::run`.
    #[inline(always)]
    pub(crate) fn of_line(text: Text<'_>, line: Span, kind: GameKind) -> Self {
        match kind.variant() {
            Some(variant) => Self::read_variant(text, line, variant),
            None => Self::read(text, line, CastlingLetters::Outermost),
        }
    }

    fn read_variant(text: Text<'_>, span: Span, variant: Variant) -> Self {
        let fault = |description: &str| FenFault {
            span,
            description: description.to_owned(),
        };
        match VariantState::from_fen(variant, &text.decode(span)) {
            Ok(read) => Self {
                state: Some(read.state.into()),
                has_move_number: read.has_move_number,
                repairs: read.repairs.into_iter().map(fault).collect(),
                ..Self::default()
            },
            Err(why) => Self {
                invalid: Some(fault(&why)),
                ..Self::default()
            },
        }
    }

    #[inline(always)]
    fn read(text: Text<'_>, span: Span, letters: CastlingLetters) -> Self {
        let fen = text.decode(span);
        let locate = |problem| locate(problem, &fen, span);
        let read = match read_fen(&fen, letters) {
            Ok(read) => read,
            Err(problem) => {
                return Self {
                    invalid: Some(locate(problem)),
                    ..Self::default()
                };
            }
        };

        let mut setup = Self {
            state: Some(read.state.into()),
            has_move_number: read.has_move_number,
            rest_len: read.rest_len,
            unreachable: read.unreachable.map(locate),
            non_standard: read.non_standard.map(locate),
            ..Self::default()
        };
        for problem in read.repairs {
            setup.repairs.push(locate(problem));
        }
        setup
    }

    pub(crate) fn has_faults(&self) -> bool {
        self.invalid.is_some() || !self.repairs.is_empty() || self.unreachable.is_some()
    }

    pub(crate) fn has_findings(&self) -> bool {
        self.has_faults() || self.non_standard.is_some()
    }
}

/// The value of a FEN tag that is not empty.
fn fen_of(game: &Game<'_>) -> Option<Span> {
    let value = game.tag(KnownTag::Fen)?.value;
    (!game.text.slice(value).trim_ascii().is_empty()).then_some(value)
}

/// Finds a problem's place in the input, in which the FEN has this span.
#[cold]
fn locate(problem: FenProblem, fen: &str, fen_span: Span) -> FenFault {
    let start = fen_span.start();
    // Decoding from a code page moves the offsets, and then the whole FEN is underlined.
    let span = if fen.len() == fen_span.len() {
        Span::new(start + problem.span.start, start + problem.span.end)
    } else {
        fen_span
    };
    FenFault {
        span,
        description: problem.message,
    }
}

/// The usual pieces behind full ranks of pawns, with Black's facing White's.
fn is_chess960_start(board: &Board) -> bool {
    let usual = Position::START.board();
    Role::ALL.into_iter().all(|role| {
        let white = board.pieces(Color::White, role);
        let black = board.pieces(Color::Black, role);
        let home = Bitboard::rank(if role == Role::Pawn { 1 } else { 0 });
        white == white & home
            && white.count() == usual.pieces(Color::White, role).count()
            && black == Bitboard(white.0.swap_bytes())
    })
}
