//! Where play starts: a game's Variant and FEN tags, or a FEN on its own.

use crate::chess::{Bitboard, Board, Color, Position, Role, State};
use crate::notation::{CastlingLetters, FenProblem, read_fen};
use crate::pgn::{Game, KnownTag, Span, Text};
use crate::variant::{Rules, VariantState};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Variant {
    #[default]
    Chess,
    Chess960,
    /// One of Lichess's, in a run that replays those.
    Lichess(Rules),
    /// Any other, whose games are skipped.
    Other,
}

impl Variant {
    /// As its Variant tag says.
    pub(crate) fn of(game: &Game<'_>) -> Self {
        let Some(name) = game.value(KnownTag::Variant) else {
            return Self::Chess;
        };
        let mut letters = name.to_lowercase();
        letters.retain(char::is_alphanumeric);
        match letters.as_str() {
            "" | "none" | "standard" | "normal" | "chess" | "fromposition" | "classical"
            | "regular" | "standardchess" | "orthodox" => Self::Chess,
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "freestyle" => Self::Chess960,
            _ => Self::Other,
        }
    }
}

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
    pub(crate) state: Option<State>,
    /// A FEN of four fields leaves the movetext to say which move it is.
    pub(super) has_move_number: bool,
    /// How many bytes of decoded text follow the FEN, as EPD operations do.
    pub(crate) rest_len: usize,
    /// Why the FEN cannot be played from.
    pub(crate) invalid: Option<FenFault>,
    /// What was dropped or supplied to make it playable.
    pub(crate) repairs: Vec<FenFault>,
    /// Why no game can reach it.
    pub(crate) unreachable: Option<FenFault>,
}

impl Setup {
    pub(super) fn of_game(game: &Game<'_>, variant: Variant) -> Self {
        let letters = match variant {
            Variant::Chess960 => CastlingLetters::Outermost,
            _ => CastlingLetters::Corners,
        };
        match fen_of(game) {
            Some(fen) => Self::read(game.text, fen, letters),
            None => Self {
                state: Some(State::START),
                has_move_number: true,
                ..Self::default()
            },
        }
    }

    /// The start of a game of a variant, which is no [`State`], and what was wrong with its FEN tag.
    pub(super) fn of_variant_game(game: &Game<'_>, rules: Rules) -> (Self, Option<VariantState>) {
        if let Some(fen) = fen_of(game) {
            return Self::of_variant_line(game.text, fen, rules);
        }
        let setup = Self {
            has_move_number: true,
            ..Self::default()
        };
        (setup, Some(VariantState::start(rules)))
    }

    /// The same for any FEN.
    pub(crate) fn of_variant_line(
        text: Text<'_>,
        span: Span,
        rules: Rules,
    ) -> (Self, Option<VariantState>) {
        let fault = |description: &str| FenFault {
            span,
            description: description.to_owned(),
        };
        let mut setup = Self::default();
        match VariantState::from_fen(rules, &text.decode(span)) {
            Ok(read) => {
                setup.has_move_number = read.has_move_number;
                setup.repairs = read.repairs.into_iter().map(fault).collect();
                (setup, Some(read.state))
            }
            Err(why) => {
                setup.invalid = Some(fault(&why));
                (setup, None)
            }
        }
    }

    /// The start of Chess960 that a game's FEN tag gives, if its castling rights make sense only as that.
    pub(super) fn of_untagged_chess960(game: &Game<'_>) -> Option<Self> {
        let setup = Self::of_game(game, Variant::Chess960);
        let is_start = is_chess960_start(setup.state?.position.board());
        (is_start && !setup.has_faults() && game.given_value(KnownTag::Variant).is_none())
            .then_some(setup)
    }

    /// Reads a FEN that is not part of a game. Inlined, so that it gains from [`crate::chess::Cpu::run`].
    #[inline(always)]
    pub(crate) fn of_line(text: Text<'_>, line: Span) -> Self {
        Self::read(text, line, CastlingLetters::Outermost)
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
            state: Some(read.state),
            has_move_number: read.has_move_number,
            rest_len: read.rest_len,
            unreachable: read.unreachable.map(locate),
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
