//! Faults in the text that the lexer cannot read as a mere non-standard spelling.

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
    /// The next game begins before this one even has a Result tag.
    CutByNextGame,
    /// A repeated tag, with the index of the game's earlier tag of that name.
    DuplicateTag(usize),
    /// A comment with no `}`, which runs on to the next game.
    UnclosedComment,
    /// A comment holds a `{`. That is text, unless the replay shows that a `}` was lost before it.
    BraceInComment {
        follows_move: bool,
    },
    /// A second result that differs from the one before it.
    OtherResult,
    UnclosedVariation,
    UnopenedVariation,
    MergeMarker,
    /// Moves after the result, or in the text between games.
    StrayMoves,
    /// Control characters in the text between games.
    BinaryInProse,
    /// NUL bytes inside a game.
    ZeroBytes,
    /// NUL bytes after a whole game, where they have replaced no part of it.
    Padding,
    /// Bytes that are invalid in the text's encoding.
    Undecodable,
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
    /// Moves, numbers, comments and NAGs.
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
