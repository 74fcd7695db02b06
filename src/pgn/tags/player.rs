//! One side's player, as the tags give them.

use std::borrow::Cow;

use super::values::{is_unknown, trimmed};
use crate::base::Named;
use crate::chess::Color;
use crate::pgn::text::is_one_of;
use crate::pgn::{Game, KnownTag, Span};

/// What pairing programs write in the place of an opponent.
const BYE_NAMES: [&str; 5] = ["", "bye", "(bye)", "spielfrei", "exempt"];

/// What is written for someone whose name is not known.
const NOBODY: [&str; 9] = [
    "nn",
    "n.n.",
    "n, n",
    "anonymous",
    "unknown",
    "amateur",
    "guest",
    "white",
    "black",
];

/// A player with a name that identifies them.
pub(crate) struct Player<'a> {
    /// The player's name, without spaces around it.
    pub(crate) name: Cow<'a, str>,
    pub(crate) span: Span,
    pub(crate) fide_id: Option<u32>,
}

impl<'a> Player<'a> {
    /// The player of one side of a game. `None` for a bye, and if the player is unknown or anonymous.
    pub(crate) fn of(game: &Game<'a>, side: Color) -> Option<Self> {
        let tag = game.tag(side.pick(KnownTag::White, KnownTag::Black))?;
        let name = trimmed(game.value_of(tag));
        if !names_someone(&name) {
            return None;
        }

        let fide_id = game.value_named(side.pick("WhiteFideId", "BlackFideId"));
        Some(Self {
            name,
            span: tag.value,
            fide_id: fide_id
                .and_then(|id| id.trim_ascii().parse().ok())
                .filter(|&id| id > 0),
        })
    }
}

pub(crate) fn is_name_of_bye(name: &str) -> bool {
    is_one_of(name, &BYE_NAMES)
}

/// Whether a name is that of one person, and neither unknown, anonymous nor a bye.
pub(crate) fn names_someone(name: &str) -> bool {
    let is_anonymous = is_one_of(name, &NOBODY);
    !is_unknown(KnownTag::White.name(), name) && !is_anonymous && !is_name_of_bye(name)
}

/// Whether the two sides of one game have the same name.
pub(crate) fn is_self_pairing(white: &str, black: &str) -> bool {
    white.eq_ignore_ascii_case(black)
}
