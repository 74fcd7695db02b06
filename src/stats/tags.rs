//! The values of a game's tags, as statistics count them.

use std::borrow::Cow;

use crate::chess::Color;
use crate::pgn::{Game, KnownTag};

/// The name under which games count when a tag is missing or blank.
pub(crate) const UNKNOWN: &str = "?";

pub(super) fn player<'a>(game: &Game<'a>, side: Color) -> Cow<'a, str> {
    value_or_unknown(game, side.pick(KnownTag::White, KnownTag::Black))
}

/// A tag's value without the spaces around it.
pub(super) fn value_or_unknown<'a>(game: &Game<'a>, tag: KnownTag) -> Cow<'a, str> {
    let trimmed = match game.value(tag) {
        Some(Cow::Borrowed(value)) => Cow::Borrowed(value.trim()),
        Some(Cow::Owned(value)) => Cow::Owned(value.trim().to_owned()),
        None => return UNKNOWN.into(),
    };
    if trimmed.is_empty() {
        return UNKNOWN.into();
    }
    trimmed
}

/// The ECO code and the opening's name, or whichever of them the game gives.
pub(super) fn opening_in_tags<'a>(game: &Game<'a>) -> Cow<'a, str> {
    let code = game.given_value(KnownTag::Eco);
    let name = game.given_value(KnownTag::Opening);
    match (code, name) {
        (Some(code), Some(name)) => [&code, " ", &name].concat().into(),
        (Some(code), None) => code,
        (None, Some(name)) => name,
        (None, None) => UNKNOWN.into(),
    }
}
