//! One side's player, as the tags give them.

use std::borrow::Cow;

use crate::chess::Color;
use crate::pgn::{Game, KnownTag, Span, is_name_of_bye};

/// What is written in place of a name that is not known.
const NOBODY: [&str; 11] = [
    "?",
    "-",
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

pub(in crate::lint) struct Player<'a> {
    /// Without spaces around it.
    pub(in crate::lint) name: Cow<'a, str>,
    pub(in crate::lint) span: Span,
    pub(in crate::lint) fide_id: Option<u32>,
}

impl<'a> Player<'a> {
    /// `None` for a bye, and if the player is not known.
    pub(in crate::lint) fn of(game: &Game<'a>, side: Color) -> Option<Self> {
        let tag = game.tag(side.pick(KnownTag::White, KnownTag::Black))?;
        let name = match game.value_of(tag) {
            Cow::Borrowed(name) => Cow::Borrowed(name.trim_ascii()),
            Cow::Owned(name) => Cow::Owned(name.trim_ascii().to_owned()),
        };
        let is_unknown = NOBODY
            .iter()
            .any(|nobody| name.eq_ignore_ascii_case(nobody));
        if is_unknown || is_name_of_bye(&name) {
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
