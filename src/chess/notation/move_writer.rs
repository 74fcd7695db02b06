//! Writes moves in SAN, long algebraic notation or UCI.

use std::hint::select_unpredictable;

use super::Language;
use super::move_text::MoveText;
use super::written_move::CheckMark;
use crate::base::named_enum;
use crate::chess::{Bitboard, Board, Color, Move, MoveKind, Position, Role, Square, attacks};

named_enum! {
    #[derive(Default)]
    pub(crate) enum Notation {
        #[default]
        San = "san",
        Uci = "uci",
        LongAlgebraic = "lan",
    }
}

/// How UCI writes castling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum UciCastling {
    /// As the king's own move: `e1g1`.
    #[default]
    KingSteps,
    /// As the king taking its rook, which Chess960 needs: `e1h1`.
    KingTakesRook,
}

impl UciCastling {
    /// Chooses the form for a game that starts from this position.
    pub(crate) fn choose(position: &Position, is_chess960: bool) -> Self {
        if is_chess960 || position.needs_chess960() {
            Self::KingTakesRook
        } else {
            Self::KingSteps
        }
    }
}

/// The choices that go into writing a move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Speller {
    pub(crate) language: Language,
    pub(crate) castling: UciCastling,
}

/// A legal move in English SAN.
pub(crate) fn san(position: &Position, played: Move) -> String {
    Speller::default().spell(Notation::San, position, played)
}

/// A legal move of `us` in English SAN, for a caller that knows whether it gives check, and that it is no mate.
#[inline(always)]
pub(crate) fn san_without_mate(
    position: &Position,
    us: Color,
    played: Move,
    gives_check: bool,
) -> MoveText {
    let mut text = english_san(position, us, played);
    if gives_check {
        push_check_mark(&mut text, CheckMark::Check);
    }
    text
}

impl Speller {
    pub(crate) fn in_language(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    /// Writes a move that is legal in the position.
    pub(crate) fn spell(self, notation: Notation, position: &Position, played: Move) -> String {
        self.text_knowing_check(notation, position, played, || position.gives_check(played))
            .to_string()
    }

    /// Writes a legal move of chess. The usual cases are inlined, so that a caller's loop gains from `Cpu::run`.
    #[inline(always)]
    pub(crate) fn text_knowing_check(
        self,
        notation: Notation,
        position: &Position,
        played: Move,
        gives_check: impl FnOnce() -> bool,
    ) -> MoveText {
        if notation == Notation::Uci {
            return self.uci(played);
        }
        let mut text = if notation == Notation::San && self.language == Language::English {
            english_san(position, position.turn(), played)
        } else {
            self.unmarked(notation, position, played)
        };
        if gives_check() {
            push_check_mark(&mut text, check_mark(position, played));
        }
        text
    }

    /// Writes a legal move of chess without its check mark.
    #[inline(never)]
    fn unmarked(self, notation: Notation, position: &Position, played: Move) -> MoveText {
        self.text(
            notation,
            position,
            played,
            || rivals(position, played),
            || None,
        )
    }

    /// Writes a move under any rules. `rivals` finds the other pieces of its kind that could legally go to
    /// the same square. Like `check_mark`, it is called only if the notation needs it.
    pub(crate) fn text(
        self,
        notation: Notation,
        position: &Position,
        played: Move,
        rivals: impl FnOnce() -> Bitboard,
        check_mark: impl FnOnce() -> Option<CheckMark>,
    ) -> MoveText {
        let mut text = MoveText::EMPTY;
        if played.kind == MoveKind::Drop {
            self.push_drop(&mut text, notation, played);
        } else if notation == Notation::Uci {
            text = self.uci(played);
        } else {
            self.push_algebraic(&mut text, notation, position, played, rivals);
        }
        if notation != Notation::Uci
            && let Some(mark) = check_mark()
        {
            push_check_mark(&mut text, mark);
        }
        text
    }

    /// Writes a drop such as `N@f3`. Only English and UCI have a letter for the pawn.
    fn push_drop(self, text: &mut MoveText, notation: Notation, played: Move) {
        if notation == Notation::Uci || self.language == Language::English {
            text.push(played.role.letter() as u8);
        } else {
            text.push_str(self.language.letter(played.role));
        }
        text.push(b'@');
        push_square(text, played.to);
    }

    #[inline(always)]
    fn uci(self, played: Move) -> MoveText {
        let squares = |to| MoveText::new(name_of(played.from) | name_of(to) << 16, 4);
        if played.kind == MoveKind::Normal {
            return squares(played.to);
        }

        let mut text = squares(match self.castling {
            UciCastling::KingSteps => played.destination(),
            UciCastling::KingTakesRook => played.to,
        });
        if let Some(role) = played.promotion() {
            text.push(role.letter().to_ascii_lowercase() as u8);
        }
        text
    }

    fn push_algebraic(
        self,
        text: &mut MoveText,
        notation: Notation,
        position: &Position,
        played: Move,
        rivals: impl FnOnce() -> Bitboard,
    ) {
        if let Some(wing) = played.castling_wing() {
            text.push_str(wing.pick("O-O", "O-O-O"));
            return;
        }

        let is_capture = position.is_capture(played);

        text.push_str(self.language.letter(played.role));
        if notation == Notation::LongAlgebraic {
            push_square(text, played.from);
            text.push(if is_capture { b'x' } else { b'-' });
        } else {
            push_disambiguation(text, played.from, rivals());
            if is_capture && played.role == Role::Pawn {
                text.push(played.from.file_letter() as u8);
            }
            if is_capture {
                text.push(b'x');
            }
        }
        push_square(text, played.to);

        if let Some(role) = played.promotion() {
            text.push(b'=');
            text.push_str(self.language.letter(role));
        }
    }
}

/// A legal move of `us` in English SAN, without its check mark.
#[inline(always)]
fn english_san(position: &Position, us: Color, played: Move) -> MoveText {
    let board = position.board();
    let others = others_in_line(board, us, played);
    if played.kind != MoveKind::Normal || attacks::any_in_sight(played.to, others, board.occupied())
    {
        std::hint::cold_path();
        return Speller::default().unmarked(Notation::San, position, played);
    }
    plain_san(played, board.occupied().contains(played.to))
}

/// English SAN for a move that needs no disambiguation, no promotion and no castling, as most do. It is
/// put together from the back, without a branch that the processor could not predict.
#[inline(always)]
fn plain_san(played: Move, is_capture: bool) -> MoveText {
    let is_pawn = played.role == Role::Pawn;
    let head = select_unpredictable(is_pawn, played.from.file_letter(), played.role.letter());
    let has_head = !is_pawn | is_capture;

    let mut bytes = name_of(played.to);
    bytes = select_unpredictable(is_capture, bytes << 8 | u64::from(b'x'), bytes);
    bytes = select_unpredictable(has_head, bytes << 8 | u64::from(head), bytes);
    MoveText::new(bytes, 2 + usize::from(is_capture) + usize::from(has_head))
}

/// The two bytes of a square's name, with the file as the lower.
#[inline(always)]
fn name_of(square: Square) -> u64 {
    u64::from(square.file_letter()) | u64::from(square.rank_digit()) << 8
}

fn push_square(text: &mut MoveText, square: Square) {
    let [file, rank, ..] = name_of(square).to_le_bytes();
    text.push(file);
    text.push(rank);
}

#[inline(always)]
fn push_check_mark(text: &mut MoveText, mark: CheckMark) {
    text.push(if mark == CheckMark::Mate { b'#' } else { b'+' });
}

fn check_mark(position: &Position, check: Move) -> CheckMark {
    if position.play(check).has_moves() {
        CheckMark::Check
    } else {
        CheckMark::Mate
    }
}

/// Writes as much of the origin as SAN needs to tell the move from those of its rivals.
fn push_disambiguation(text: &mut MoveText, from: Square, rivals: Bitboard) {
    if rivals.is_empty() {
        return;
    }

    if (rivals & Bitboard::file(from.file())).is_empty() {
        text.push(from.file_letter() as u8);
    } else if (rivals & Bitboard::rank(from.rank())).is_empty() {
        text.push(from.rank_digit() as u8);
    } else {
        push_square(text, from);
    }
}

/// The other pieces of the same kind that attack a move's target on an empty board. A pawn has none, since its file is
/// written anyway.
#[inline(always)]
fn others_in_line(board: &Board, us: Color, played: Move) -> Bitboard {
    let others = board.pieces(us, played.role) & !played.from.bit();
    let in_line = attacks::origins(us, played.role, played.to);
    others & in_line & Bitboard::all_if(played.role != Role::Pawn)
}

/// The other pieces of the same kind that could legally go to the same square.
fn rivals(position: &Position, played: Move) -> Bitboard {
    let occupied = position.board().occupied();
    let is_legal = |&from: &Square| {
        (attacks::between(from, played.to) & occupied).is_empty()
            && position.keeps_king_safe(Move { from, ..played })
    };
    others_in_line(position.board(), position.turn(), played)
        .into_iter()
        .filter(is_legal)
        .collect()
}
