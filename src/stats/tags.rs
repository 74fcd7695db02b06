//! The values of a game's tags, as statistics count them.

use std::borrow::Cow;

use crate::chess::Color;
use crate::lint::CheckedGame;
use crate::pgn::{Date, Game, KnownTag};
use crate::replay::Replay;

/// The name under which games count when a tag is missing or blank.
pub(crate) const UNKNOWN: &str = "?";

pub(super) fn player<'a>(game: &Game<'a>, side: Color) -> Cow<'a, str> {
    value_or_unknown(game, side.pick(KnownTag::White, KnownTag::Black))
}

/// Like [`player`], but a blank name stays empty, since that is one way to write a bye.
pub(super) fn written_player<'a>(game: &Game<'a>, side: Color) -> Cow<'a, str> {
    let raw_name = game.raw_value(side.pick(KnownTag::White, KnownTag::Black));
    if raw_name.is_some_and(|name| name.trim_ascii().is_empty()) {
        return "".into();
    }
    player(game, side)
}

/// `Name (crazyhouse)` in a game of a variant, whose openings and ratings are not those of chess.
pub(super) fn with_variant<'a>(name: Cow<'a, str>, replay: &Replay) -> Cow<'a, str> {
    match replay.kind.variant() {
        Some(variant) if replay.is_variant() => format!("{name} ({variant})").into(),
        _ => name,
    }
}

/// Each section of an event is a tournament of its own.
pub(super) fn event_name(checked: CheckedGame<'_>) -> Cow<'_, str> {
    let event = value_or_unknown(checked.game, KnownTag::Event);
    let name = match checked.game.value_named("Section") {
        Some(section) => format!("{event}, {section}").into(),
        None => event,
    };
    with_variant(name, checked.replay)
}

/// When the game's event began, or else when the game was played.
pub(super) fn event_date(game: &Game<'_>) -> Option<Date> {
    let start = game.event_date();
    let Some(played) = game.date() else {
        return start;
    };
    // A start that is vague, or left over from another year's event, says less than the game's date.
    let is_credible =
        |start: &Date| start.month.is_some() && *start <= played && played.year - start.year <= 1;
    start.filter(is_credible).or(Some(played))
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
