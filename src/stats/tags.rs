//! The values of a game's tags, as statistics count them.

use std::borrow::Cow;

use crate::chess::Color;
use crate::lint::CheckedGame;
use crate::pgn::{Game, KnownTag, UNKNOWN};
use crate::replay::Replay;

pub(super) fn player<'a>(game: &Game<'a>, side: Color) -> Cow<'a, str> {
    game.value_or_unknown(side.pick(KnownTag::White, KnownTag::Black))
}

/// Like [`player`], but a blank name and a dash stay as they are, since they are ways to write a bye.
pub(super) fn written_player<'a>(game: &Game<'a>, side: Color) -> Cow<'a, str> {
    let raw_name = game.raw_value(side.pick(KnownTag::White, KnownTag::Black));
    match raw_name.map(<[u8]>::trim_ascii) {
        Some(b"") => "".into(),
        Some(b"-") => "-".into(),
        _ => player(game, side),
    }
}

/// Adds the variant to a name, as `Name (crazyhouse)`, since its openings and ratings are not those of chess.
pub(super) fn with_variant<'a>(name: Cow<'a, str>, replay: &Replay) -> Cow<'a, str> {
    match replay.kind.variant() {
        Some(variant) if replay.is_variant() => format!("{name} ({variant})").into(),
        _ => name,
    }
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

pub(super) fn event_name(checked: CheckedGame<'_>) -> Cow<'_, str> {
    with_variant(checked.game.event_name(), checked.replay)
}
