//! Tags, such as `[White "Morphy"]`, and the names that have a meaning.

use crate::base::{Named, named_enum};
use crate::pgn::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    /// The whole tag, including both brackets.
    pub(crate) span: Span,
    pub(crate) name: Span,
    /// The text between the quotes, with its escapes still in place.
    pub(crate) value: Span,
}

named_enum! {
    /// The tags that are asked for in every game, and so are indexed as they are read.
    pub(crate) enum KnownTag {
        Event = "Event",
        Site = "Site",
        Date = "Date",
        Round = "Round",
        White = "White",
        Black = "Black",
        Result = "Result",
        Fen = "FEN",
        Variant = "Variant",
        Termination = "Termination",
        PlyCount = "PlyCount",
        WhiteElo = "WhiteElo",
        BlackElo = "BlackElo",
        TimeControl = "TimeControl",
        Eco = "ECO",
        Opening = "Opening",
        UtcDate = "UTCDate",
        Waiver = "ChesstoolIgnore",
    }
}

/// The number of different name hashes.
const NAME_HASHES: usize = 128;

/// Each known tag with its spelling, at the hash of its name.
static KNOWN_BY_HASH: [Option<(KnownTag, &[u8])>; NAME_HASHES] = {
    let mut table = [None; NAME_HASHES];
    let mut index = 0;
    while index < KnownTag::COUNT {
        let name = KnownTag::NAMES[index].as_bytes();
        let hash = hash_name(name);
        assert!(table[hash].is_none(), "two known tags have one hash");
        table[hash] = Some((KnownTag::ALL[index], name));
        index += 1;
    }
    table
};

impl KnownTag {
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// The seven tags that the standard asks of every game, in its order.
    pub(crate) const ROSTER: [Self; 7] = [
        Self::Event,
        Self::Site,
        Self::Date,
        Self::Round,
        Self::White,
        Self::Black,
        Self::Result,
    ];

    pub(crate) const PLAYERS: [Self; 2] = [Self::White, Self::Black];

    /// What a tag of the roster says when nothing is known.
    pub(crate) fn unknown_value(self) -> &'static str {
        match self {
            Self::Date => "????.??.??",
            Self::Result => "*",
            _ => "?",
        }
    }

    /// Finds a known tag by its name, in any letter case.
    #[inline(always)]
    pub(crate) fn find(name: &[u8]) -> Option<Self> {
        let (known, spelling) = KNOWN_BY_HASH[hash_name(name)]?;
        is_same_name(spelling, name).then_some(known)
    }

    /// The known tag whose name this is in another letter case.
    #[inline(always)]
    pub(crate) fn in_wrong_case(name: &[u8]) -> Option<Self> {
        let (known, spelling) = KNOWN_BY_HASH[hash_name(name)]?;
        (!is_identical(spelling, name) && spelling.eq_ignore_ascii_case(name)).then_some(known)
    }
}

/// Whether two names of tags are the same, in any letter case.
#[inline(always)]
pub(crate) fn is_same_name(one: &[u8], other: &[u8]) -> bool {
    one.len() == other.len() && (is_identical(one, other) || one.eq_ignore_ascii_case(other))
}

/// Compares two names exactly. The two ends cover a short one, and comparing them takes no loop and no call.
#[inline(always)]
fn is_identical(one: &[u8], other: &[u8]) -> bool {
    one.len() == other.len()
        && match one.len() {
            2..=3 => has_same_ends::<2>(one, other),
            4..=8 => has_same_ends::<4>(one, other),
            9..=16 => has_same_ends::<8>(one, other),
            _ => one == other,
        }
}

#[inline(always)]
fn has_same_ends<const BYTES: usize>(one: &[u8], other: &[u8]) -> bool {
    one.first_chunk::<BYTES>() == other.first_chunk()
        && one.last_chunk::<BYTES>() == other.last_chunk()
}

/// Hashes a tag's name, ignoring letter case. The factors give each of the thirty commonest names its own hash.
#[inline]
pub(crate) const fn hash_name(name: &[u8]) -> usize {
    const LOWER_CASE_BIT: usize = 32;

    if name.is_empty() {
        return 0;
    }
    let first = name[0] as usize | LOWER_CASE_BIT;
    let inner = name[name.len().saturating_sub(4)] as usize | LOWER_CASE_BIT;
    let last = name[name.len() - 1] as usize | LOWER_CASE_BIT;
    (first * 3 + inner + last + name.len() * 10) % NAME_HASHES
}

/// The hashes of some tags' names, so that few tags need a search for an earlier one of their name.
pub(super) struct NamesSeen([bool; NAME_HASHES]);

impl NamesSeen {
    pub(super) const NONE: Self = Self([false; NAME_HASHES]);

    /// Adds a name, and says whether it is sure to be new.
    #[inline(always)]
    pub(super) fn insert(&mut self, name: &[u8]) -> bool {
        let was_seen = std::mem::replace(&mut self.0[hash_name(name)], true);
        !was_seen
    }
}

/// How the values of a tag compare, which its name tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TagKind {
    Date,
    Round,
    Rating,
    Other,
}

impl TagKind {
    pub(crate) fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        if name.ends_with("date") {
            Self::Date
        } else if name.ends_with("round") || name == "board" {
            Self::Round
        } else if name.ends_with("elo") {
            Self::Rating
        } else {
            Self::Other
        }
    }
}

/// A subset of the seven-tag roster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RosterTags(u8);

impl RosterTags {
    pub(crate) fn those_that(holds: impl Fn(KnownTag) -> bool) -> Self {
        let mut bits = 0;
        for name in KnownTag::ROSTER {
            bits |= u8::from(holds(name)) << name as u8;
        }
        Self(bits)
    }

    /// The tags of this set that are not in `others`.
    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(crate) fn contains(self, name: KnownTag) -> bool {
        KnownTag::ROSTER.contains(&name) && self.0 >> name as u8 & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// A value without its escapes. One with a backslash that escapes nothing, as in `\\server\share`, was
/// written without them, and keeps all of its backslashes.
pub(crate) fn unescape(value: &str) -> String {
    let mut plain = String::with_capacity(value.len());
    let mut letters = value.chars();
    while let Some(letter) = letters.next() {
        if letter != '\\' {
            plain.push(letter);
            continue;
        }
        match letters.next() {
            Some(escaped @ ('\\' | '"')) => plain.push(escaped),
            _ => return value.replace("\\\"", "\""),
        }
    }
    plain
}

/// Whether a word that a user typed can be the name of a tag.
pub(crate) fn is_tag_name(name: &str) -> bool {
    let is_allowed = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '-';
    name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed)
}
