//! The tags that tell two games apart, even if their players and their moves are the same.

use std::hash::Hash;
use std::num::NonZero;

use super::summary::hash;
use crate::pgn::{Game, KnownTag, is_engine_game};

/// The tags that hold a game's link or its number on a server.
const LINK_TAGS: [&str; 4] = ["Link", "GameURL", "GameId", "FICSGamesDBGameNo"];
const TIME_TAGS: [&str; 3] = ["UTCTime", "Time", "StartTime"];

/// The hash of a value, or `None` if the game does not give it.
type Mark = Option<NonZero<u16>>;

#[derive(Clone, Copy, Hash)]
pub(super) struct Identity {
    site_link: Mark,
    links: [Mark; LINK_TAGS.len()],
    times: [Mark; TIME_TAGS.len()],
    /// The Round tag, if it names one game: it has a sub-round, or is of engines, which repeat their games.
    round: Mark,
}

impl Identity {
    pub(super) fn of(game: &Game<'_>) -> Self {
        let site = game
            .given_value(KnownTag::Site)
            .filter(|site| site.starts_with("http"));
        let round = game.round();
        let names_game = round.has_sub_round() || (round.is_numbered() && is_engine_game(game));
        Self {
            site_link: site.as_deref().and_then(link_mark),
            links: LINK_TAGS.map(|tag| link_mark(&game.given_value_named(tag)?)),
            times: TIME_TAGS.map(|tag| time_mark(&game.given_value_named(tag)?)),
            round: names_game.then_some(round).and_then(mark),
        }
    }

    /// Whether both games give one of these values, and differ in it.
    pub(super) fn differs_from(&self, other: &Self) -> bool {
        let mut pairs = self.marks().zip(other.marks());
        pairs.any(|(one, other)| one.is_some() && other.is_some() && one != other)
    }

    fn marks(&self) -> impl Iterator<Item = Mark> {
        [self.site_link, self.round]
            .into_iter()
            .chain(self.links)
            .chain(self.times)
    }
}

fn link_mark(link: &str) -> Mark {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    mark(address.trim_start_matches("www."))
}

fn time_mark(time: &str) -> Mark {
    time.starts_with(|letter: char| letter.is_ascii_digit())
        .then_some(time)
        .and_then(mark)
}

fn mark(value: impl Hash) -> Mark {
    NonZero::new((hash(value) as u16).max(1))
}
