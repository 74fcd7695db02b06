//! The types of columns.

/// Any but a list can also be null.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Bool,
    Integer,
    Decimal,
    Date,
    /// Text of our own making, such as a name or a move.
    Word,
    Fen,
    /// It may come from the input, and so hold anything.
    Text,
    Integers,
    /// Objects in JSON, and elsewhere their codes.
    Findings,
    Tags,
}

impl Kind {
    /// Whether its values are single, and need no escapes in any format.
    pub(super) fn is_plain(self) -> bool {
        !matches!(
            self,
            Self::Text | Self::Integers | Self::Findings | Self::Tags
        )
    }
}
