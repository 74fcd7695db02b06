//! What the lexer met that cannot be tidied.

use super::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    pub(crate) kind: DamageKind,
    pub(crate) span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DamageKind {
    /// With what the tag lacks.
    MalformedTag(&'static str),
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
    /// With the limit, and what it counts.
    Limit(usize, &'static str),
}
