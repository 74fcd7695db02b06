//! The tags that tell two games apart, even if their players and their moves are the same.

use std::hash::{BuildHasher, Hash};
use std::num::NonZero;

use rustc_hash::FxBuildHasher;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::base::Named;
use crate::pgn::{Game, KnownTag, TimeControl, are_different, is_engine_game};

/// The tags that hold a game's link or its number on a server.
const LINK_TAGS: [&str; 4] = ["Link", "GameURL", "GameId", "FICSGamesDBGameNo"];
const TIME_TAGS: [&str; 3] = ["UTCTime", "Time", "StartTime"];

/// The hash of a value, or `None` if the game does not give it.
type IdentityMark = Option<NonZero<u16>>;

#[derive(Clone, Copy, Hash)]
pub(super) struct Identity {
    site_link: IdentityMark,
    links: [IdentityMark; LINK_TAGS.len()],
    times: [IdentityMark; TIME_TAGS.len()],
    /// The Round tag, if it names one game: it has a sub-round, or is of engines, which repeat their games.
    round: IdentityMark,
    time_control: IdentityMark,
    /// The hash of the tags and moves, if no player is named. Nothing else tells such lines apart.
    line: Option<NonZero<u64>>,
}

impl Identity {
    pub(super) fn of(game: &Game<'_>, moves: &[u16]) -> Self {
        let site = game
            .given_value(KnownTag::Site)
            .filter(|site| site.starts_with("http"));
        let round = game.round();
        let names_game = round.has_sub_round() || (round.is_numbered() && is_engine_game(game));
        let is_anonymous = KnownTag::PLAYERS
            .iter()
            .all(|&side| game.given_value(side).is_none());
        Self {
            site_link: site.as_deref().and_then(link_mark),
            links: LINK_TAGS.map(|tag| link_mark(&game.given_value_named(tag)?)),
            times: TIME_TAGS.map(|tag| time_mark(&game.given_value_named(tag)?)),
            round: names_game.then_some(round).and_then(mark),
            time_control: time_control_mark(game),
            line: is_anonymous
                .then(|| hash_of_line(game, moves))
                .and_then(NonZero::new),
        }
    }

    /// Whether both games give one of these values, and differ in it.
    pub(super) fn differs_from(&self, other: &Self) -> bool {
        let mut pairs = self.marks().zip(other.marks());
        pairs.any(|(one, other)| are_different(one, other)) || are_different(self.line, other.line)
    }

    fn marks(&self) -> impl Iterator<Item = IdentityMark> {
        [self.site_link, self.round, self.time_control]
            .into_iter()
            .chain(self.links)
            .chain(self.times)
    }
}

/// A mark of the first period, so that `900` and `900+0` are one time control.
fn time_control_mark(game: &Game<'_>) -> IdentityMark {
    let written = game.given_value(KnownTag::TimeControl)?;
    let Some(control) = TimeControl::from_tag(written.as_bytes()) else {
        return mark(written);
    };
    let first = control.periods.first();
    mark(first.map(|first| (first.moves, first.base.to_bits(), first.increment.to_bits())))
}

/// A hash of the moves, the result and the other known tags. The order of the tags does not count.
fn hash_of_line(game: &Game<'_>, moves: &[u16]) -> u64 {
    let tags = game
        .known_tags()
        .filter(|(name, _)| !name.eq_ignore_ascii_case("Result"));
    let hashes =
        tags.map(|(name, value)| xxh3_64_with_seed(value.as_bytes(), hash(name.to_lowercase())));
    hashes.fold(hash((moves, game.result().name())), u64::wrapping_add)
}

fn link_mark(link: &str) -> IdentityMark {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    mark(address.trim_start_matches("www."))
}

fn time_mark(time: &str) -> IdentityMark {
    time.starts_with(|letter: char| letter.is_ascii_digit())
        .then_some(time)
        .and_then(mark)
}

fn mark(value: impl Hash) -> IdentityMark {
    NonZero::new((hash(value) as u16).max(1))
}

pub(super) fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
