//! The typed values of a game's tags, and the one meaning of "unknown".

use std::borrow::Cow;
use std::fmt;

use super::date::Date;
use super::game_kind::GameKind;
use super::round::Round;
use crate::base::Named;
use crate::chess::Color;
use crate::pgn::game::Game;
use crate::pgn::number::parse_number;
use crate::pgn::outcome::{FORFEIT_MARKS, Outcome};
use crate::pgn::tag::{KnownTag, Tag};
use crate::pgn::text::Span;

/// No rating list goes this high, so a larger number is a typing error.
pub(crate) const MAX_RATING: u32 = 4999;

/// What tables show in place of a value that is not known.
pub(crate) const UNKNOWN: &str = "?";

/// Finds the value of a game's tag by its name, in any letter case.
pub(crate) type TagLookup<'a> = &'a dyn Fn(&str) -> Option<Cow<'a, str>>;

/// Whether a tag's value says nothing, as `?`, `-`, `????.??.??` and the empty value do. Only in
/// `TimeControl` does `-` mean something: a game without clocks.
pub(crate) fn is_unknown(name: &str, value: &str) -> bool {
    let is_blank = value
        .chars()
        .all(|letter| matches!(letter, '?' | '-' | '.') || letter.is_whitespace());
    is_blank && !(value.trim() == "-" && name.eq_ignore_ascii_case(KnownTag::TimeControl.name()))
}

/// A tag's value without the spaces around it, unless it is unknown.
pub(crate) fn known<'a>(name: &str, value: Cow<'a, str>) -> Option<Cow<'a, str>> {
    if is_unknown(name, &value) {
        return None;
    }
    Some(trimmed(value))
}

/// Whether two values are both known, and differ.
pub(crate) fn are_different<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one != other)
}

pub(super) fn trimmed(value: Cow<'_, str>) -> Cow<'_, str> {
    match value {
        Cow::Borrowed(value) => value.trim().into(),
        Cow::Owned(value) => value.trim().to_owned().into(),
    }
}

/// Applies `read` to the Date tag, or failing that to UTCDate, which is all that some servers write.
pub(crate) fn date_or_utc_date<T>(read: impl Fn(KnownTag) -> Option<T>) -> Option<T> {
    read(KnownTag::Date).or_else(|| read(KnownTag::UtcDate))
}

/// The known value of a tag that games are sorted or split by. UTCDate stands in for Date.
pub(crate) fn key_value<'a>(tags: TagLookup<'a>, name: &str) -> Option<Cow<'a, str>> {
    let read = |name: &str| known(name, tags(name)?);
    if KnownTag::find(name.as_bytes()) == Some(KnownTag::Date) {
        return date_or_utc_date(|tag| read(tag.name()));
    }
    read(name)
}

/// The day of play of a game whose tags are looked up by name.
pub(crate) fn date_in(tags: TagLookup<'_>) -> Option<Date> {
    date_or_utc_date(|tag| Date::from_tag(tags(tag.name())?.as_bytes()))
}

impl<'a> Game<'a> {
    /// A tag's value without the spaces around it, unless it is unknown.
    pub(crate) fn given_value(&self, tag: KnownTag) -> Option<Cow<'a, str>> {
        known(tag.name(), self.value(tag)?)
    }

    /// Like [`Game::given_value`], for a tag of any name.
    pub(crate) fn given_value_named(&self, name: &str) -> Option<Cow<'a, str>> {
        known(name, self.value_named(name)?)
    }

    /// Like [`Game::given_value`], with [`UNKNOWN`] for a value that is not known.
    pub(crate) fn value_or_unknown(&self, tag: KnownTag) -> Cow<'a, str> {
        self.given_value(tag).unwrap_or(UNKNOWN.into())
    }

    /// The name and value of each tag whose value is known.
    pub(crate) fn known_tags(&self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        self.tags.iter().filter_map(|tag| {
            let name = self.decode(tag.name);
            let value = known(&name, self.value_of(tag))?;
            Some((name, value))
        })
    }

    pub(crate) fn count_known_tags(&self) -> usize {
        self.tags
            .iter()
            .filter(|tag| self.has_known_value(tag))
            .count()
    }

    /// A value that starts with a letter or a digit is known without decoding, unless it may be renamed.
    fn has_known_value(&self, tag: &Tag) -> bool {
        let first = self.text.slice(tag.value).first();
        if self.names.is_none() && first.is_some_and(u8::is_ascii_alphanumeric) {
            return true;
        }
        !is_unknown(&self.decode(tag.name), &self.value_of(tag))
    }

    pub(crate) fn round(&self) -> Round {
        Round::from_tag(self.raw_value(KnownTag::Round).unwrap_or_default())
    }

    /// The Date tag, or else UTCDate.
    pub(crate) fn date(&self) -> Option<Date> {
        date_or_utc_date(|tag| Date::from_tag(self.raw_value(tag)?))
    }

    pub(crate) fn event_date(&self) -> Option<Date> {
        Date::from_tag(self.value_named("EventDate")?.as_bytes())
    }

    /// A tag's value, if that is a number above zero.
    pub(crate) fn number(&self, name: KnownTag) -> Option<u32> {
        parse_number(self.raw_value(name)?).filter(|&value| value > 0)
    }

    pub(crate) fn rating(&self, side: Color) -> Option<u32> {
        let tag = side.pick(KnownTag::WhiteElo, KnownTag::BlackElo);
        self.number(tag).filter(|&rating| rating <= MAX_RATING)
    }

    /// The rules that the Variant tag names.
    pub(crate) fn kind(&self) -> GameKind {
        match self.raw_value(KnownTag::Variant) {
            // Lichess writes this in the games that its users export.
            None | Some(b"Standard") => GameKind::Chess,
            Some(_) => GameKind::from_tag(&self.value(KnownTag::Variant).unwrap_or_default()),
        }
    }

    pub(crate) fn eco(&self) -> Option<Eco> {
        Eco::from_tag(self.raw_value(KnownTag::Eco)?)
    }

    /// What the Result tag says, if it can be read.
    #[inline]
    pub(crate) fn result_tag(&self) -> Option<Outcome> {
        if self.raw_value(KnownTag::Result)? == b"*" {
            return Some(Outcome::Unknown);
        }
        self.plain_result_tag()
            .or_else(|| Outcome::from_tag(&self.value(KnownTag::Result)?))
    }

    /// What the Result tag says, if it is a win or a draw in the standard's spelling.
    #[inline]
    fn plain_result_tag(&self) -> Option<Outcome> {
        match self.raw_value(KnownTag::Result)? {
            b"1-0" => Some(Outcome::WhiteWins),
            b"0-1" => Some(Outcome::BlackWins),
            b"1/2-1/2" => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// The game's result: that of the Result tag, or else of the termination marker.
    pub(crate) fn result(&self) -> Outcome {
        let marked = self.marker().map(|marker| marker.outcome);
        self.result_tag().or(marked).unwrap_or(Outcome::Unknown)
    }

    /// The `*` after the moves, if the Result tag gives a result all the same. Some programs end every game so.
    pub(crate) fn open_marker(&self) -> Option<Span> {
        let span = self.marker()?.span;
        let is_open = self.text.slice(span) == b"*" && self.result() != Outcome::Unknown;
        is_open.then_some(span)
    }

    /// The text of the Result tag, or of the marker if the tag says nothing.
    pub(crate) fn written_result(&self) -> Cow<'a, str> {
        let tag = self.given_value(KnownTag::Result);
        tag.filter(|value| value != Outcome::Unknown.name())
            .or_else(|| Some(self.decode(self.marker()?.span)))
            .unwrap_or_default()
    }

    /// White's and Black's half points, if the result is one such as `1/2-0` that is read as `*`.
    pub(crate) fn uneven_half_points(&self) -> Option<[u8; 2]> {
        if self.result() != Outcome::Unknown {
            return None;
        }
        Outcome::uneven_half_points(&self.written_result())
    }

    /// Whether the result is written as a forfeit, of one side or of both.
    pub(crate) fn has_forfeit_mark(&self) -> bool {
        if self.plain_result_tag().is_some() {
            return false;
        }
        let written = self.written_result().to_lowercase();
        FORFEIT_MARKS.iter().any(|mark| written.contains(mark))
            || self.uneven_half_points() == Some([0, 0])
    }

    /// Whether the game's `ChesstoolIgnore` tag names this code.
    pub(crate) fn waives(&self, code: &str) -> bool {
        self.value(KnownTag::Waiver)
            .is_some_and(|value| waived_names(&value).any(|name| name == code))
    }
}

/// A code of the Encyclopaedia of Chess Openings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Eco([u8; 3]);

impl Eco {
    /// Reads a code such as `B90`, in either letter case, with nothing before or after it.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::from_tag(text.as_bytes()).filter(|_| text.len() == 3)
    }

    /// Reads the code at the start of a tag's value. Some programs add a letter or a subdivision after it.
    pub(crate) fn from_tag(value: &[u8]) -> Option<Self> {
        let &[volume, tens, units] = value.trim_ascii().first_chunk()?;
        let code = [volume.to_ascii_uppercase(), tens, units];
        matches!(code, [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']).then_some(Self(code))
    }

    pub(crate) fn to_bytes(self) -> [u8; 3] {
        self.0
    }
}

impl fmt::Display for Eco {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&String::from_utf8_lossy(&self.0))
    }
}

/// The codes in the value of a `ChesstoolIgnore` tag.
pub(crate) fn waived_names(value: &str) -> impl Iterator<Item = &str> {
    value.split([',', ' ']).filter(|name| !name.is_empty())
}
