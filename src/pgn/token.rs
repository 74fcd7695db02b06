//! The pieces of movetext.

use super::outcome::Outcome;
use super::text::Span;
use crate::chess::WrittenMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    pub(crate) span: Span,
}

/// With a byte of its own for the variant, telling the kinds apart takes one comparison. The fields are then laid out
/// as they are written, so the small ones come first to keep a kind to eight bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum TokenKind {
    Move(WrittenMove),
    /// A word that is no move, at least not in the language in which it was read.
    Word,
    /// `12.`, or `12...` for Black.
    Number {
        is_black: bool,
        number: u32,
    },
    /// A numeric annotation glyph: `$14`, or a glyph such as `!?` that stands for one.
    Nag(u8),
    /// `{…}`, braces included.
    Comment,
    /// From a `;` to the end of the line.
    LineComment,
    /// A line that starts with `%`.
    EscapeLine,
    /// A comment in other brackets: the draw offer `(=)`, a diagram mark, or the time that a move took.
    Remark,
    OpenVariation,
    CloseVariation,
    /// A result that ends a variation and not the game.
    VariationResult(Outcome),
}

impl TokenKind {
    /// Whether it stands where a move should.
    pub(crate) fn is_move_or_word(self) -> bool {
        matches!(self, Self::Move(_) | Self::Word)
    }

    pub(crate) fn runs_to_line_end(self) -> bool {
        matches!(self, Self::LineComment | Self::EscapeLine)
    }

    pub(crate) fn is_comment(self) -> bool {
        matches!(self, Self::Comment | Self::LineComment | Self::EscapeLine)
    }
}
