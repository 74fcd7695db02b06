//! The facts about a game that its tags give. A game's text has them, and so has an index, so each test is written once.

use std::borrow::Cow;

use crate::chess::Color;
use crate::pgn::{Date, Eco, Game, KnownTag, NameTable, Outcome, Speed, is_server_game};

pub(crate) trait GameHeader {
    /// The value of White, Black or Event. A player has the new name, if the table of names has one.
    fn name(&self, tag: KnownTag) -> Option<Cow<'_, str>>;
    /// The bytes of that value, if they are at hand without decoding, and no table of names may replace it.
    fn raw_name(&self, tag: KnownTag) -> Option<&[u8]>;
    fn names(&self) -> Option<&NameTable>;
    fn is_from_server(&self) -> bool;
    fn date(&self) -> Option<Date>;
    fn rating(&self, side: Color) -> Option<u32>;
    fn result(&self) -> Outcome;
    fn speed(&self) -> Option<Speed>;
    fn eco(&self) -> Option<Eco>;
}

impl GameHeader for Game<'_> {
    #[inline]
    fn name(&self, tag: KnownTag) -> Option<Cow<'_, str>> {
        self.value(tag)
    }

    #[inline]
    fn raw_name(&self, tag: KnownTag) -> Option<&[u8]> {
        self.raw_value(tag).filter(|_| self.names.is_none())
    }

    fn names(&self) -> Option<&NameTable> {
        self.names.map(|names| &**names)
    }

    fn is_from_server(&self) -> bool {
        is_server_game(self)
    }

    fn date(&self) -> Option<Date> {
        Game::date(self)
    }

    fn rating(&self, side: Color) -> Option<u32> {
        Game::rating(self, side)
    }

    fn result(&self) -> Outcome {
        Game::result(self)
    }

    fn speed(&self) -> Option<Speed> {
        Some(self.time_control()?.speed())
    }

    fn eco(&self) -> Option<Eco> {
        Game::eco(self)
    }
}
