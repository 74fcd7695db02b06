//! The value of a Round tag.

use crate::pgn::number::parse_number;

/// The most parts that a round has. Events number their games by round, match, board and game at most.
const MAX_PARTS: usize = 4;

/// `6.2` is round 6, on the second board or as its second game. Rounds compare part by part, so
/// `6.9` comes before `6.10`. A part that is missing or no number comes before any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Round([Option<u32>; MAX_PARTS]);

impl Round {
    pub(crate) fn from_tag(value: &[u8]) -> Self {
        let mut parts = value.split(|&byte| byte == b'.').map(parse_number);
        Self(std::array::from_fn(|_| parts.next().flatten()))
    }

    /// Reads a round as a user types it, in which every part must be a number.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let round = Self::from_tag(text.as_bytes());
        (round.depth() == text.split('.').count()).then_some(round)
    }

    /// Whether its first part is a number.
    pub(crate) fn is_numbered(self) -> bool {
        self.depth() > 0
    }

    /// The round's first part, without any board. `None` for 0, which programs write when they have no round.
    pub(crate) fn number(self) -> Option<u32> {
        self.0[0].filter(|&number| number > 0)
    }

    /// Whether this round is `whole` or one of its boards, as `3.1.2` is within `3` and `3.1`.
    pub(crate) fn is_within(self, whole: Self) -> bool {
        let depth = whole.depth();
        self.0[..depth] == whole.0[..depth]
    }

    /// How many parts at its start are numbers.
    fn depth(self) -> usize {
        self.0.iter().take_while(|part| part.is_some()).count()
    }

    /// Whether it names a board or a game within the round.
    pub(crate) fn has_sub_round(self) -> bool {
        self.depth() > 1
    }
}
