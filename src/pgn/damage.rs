//! What the lexer met that cannot be tidied.

use super::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    pub(crate) kind: DamageKind,
    pub(crate) span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DamageKind {
    MalformedTag(TagFault),
    /// The text stops inside a tag.
    CutTag,
    /// With the index of the game's earlier tag of that name.
    DuplicateTag(usize),
    /// It runs on to the next game.
    UnclosedComment,
    /// It runs on, over some moves, to the end of the game's next comment.
    LostBrace,
    /// A second result that differs from the one before it.
    OtherResult,
    UnclosedVariation,
    UnopenedVariation,
    MergeMarker,
    /// Numbered moves in the text between games.
    StrayMoves,
    /// Control characters in the text between games.
    Binary,
    LimitExceeded(Limit),
}

/// Why a tag cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TagFault {
    NoOpeningBracket,
    NoNameAndValue,
    NoClosingQuote,
    NoClosingBracket,
    TextOutsideBrackets,
}

/// What one game can have too many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Tags,
    /// Moves, numbers, comments and signs.
    Tokens,
    /// Variations within variations.
    Depth,
}

impl Limit {
    pub(crate) const fn max(self) -> usize {
        match self {
            Self::Tags | Self::Depth => 1000,
            Self::Tokens => 1_000_000,
        }
    }
}
