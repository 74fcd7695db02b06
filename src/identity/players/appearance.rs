//! What one game tells about one of its players.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use xxhash_rust::xxh3::xxh3_64;

use crate::chess::Color;
use crate::pgn::{Date, Game, KnownTag, Player, is_server_game};

pub(crate) struct Appearance {
    pub(super) name: Box<str>,
    pub(super) fide_id: Option<u32>,
    pub(super) opponent: Option<Opponent>,
    pub(super) career: Career,
    pub(super) round: Option<u32>,
}

/// An opponent's name, reduced to its hash and its first byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Opponent {
    hash: u64,
    pub(super) first_letter: u8,
}

impl Opponent {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(Self {
            hash: xxh3_64(name.as_bytes()),
            first_letter: name.bytes().next()?,
        })
    }
}

/// A player's event, year and rating at the time of a game.
#[derive(Clone, Copy)]
pub(super) struct Career {
    /// The hash of the event's name and year.
    pub(super) event: u64,
    pub(super) year: Option<u16>,
    pub(super) rating: Option<u32>,
}

impl Appearance {
    pub(super) fn is_against(&self, name: &str) -> bool {
        self.opponent
            .is_some_and(|opponent| opponent.hash == xxh3_64(name.as_bytes()))
    }

    /// An appearance within a single event, of which only the pairing is known.
    pub(crate) fn in_event(
        name: &str,
        opponent: Option<&str>,
        rating: Option<u32>,
        round: Option<u32>,
    ) -> Self {
        Self {
            name: name.into(),
            fide_id: None,
            opponent: opponent.and_then(Opponent::named),
            career: Career {
                event: 0,
                year: None,
                rating,
            },
            round,
        }
    }

    /// The appearances of White and Black. There is none for an unknown player, or for a handle on a server, which is
    /// its owner's alone however like another it is.
    pub(crate) fn of_both(game: &Game<'_>) -> [Option<Self>; 2] {
        let is_one_word = |tag| {
            let name = game.raw_value(tag).unwrap_or_default();
            memchr::memchr2(b' ', b',', name).is_none()
        };
        if KnownTag::PLAYERS.into_iter().all(is_one_word) && is_server_game(game) {
            return [None, None];
        }

        let year = game.date().map(|date| date.year);
        let event = FxBuildHasher.hash_one((game.event_name(), year));
        let round = game.round().number();
        let has_placeholder = game.date().is_some_and(Date::is_day_zero);
        let players = Color::ALL.map(|side| Player::of(game, side));
        Color::ALL.map(|side| {
            let player = players[side as usize].as_ref()?;
            let opponent = players[!side as usize].as_ref();
            Some(Self {
                name: Box::from(&*player.name),
                fide_id: player.fide_id,
                opponent: opponent.and_then(|opponent| Opponent::named(&opponent.name)),
                career: Career {
                    event,
                    year: year.filter(|_| !has_placeholder),
                    rating: game.rating(side),
                },
                round,
            })
        })
    }
}

impl Career {
    pub(super) const MAX_YEARS_APART: u16 = 40;
    pub(super) const MAX_RATINGS_APART: u32 = 300;

    pub(super) fn may_be_one_life(self, other: Self) -> bool {
        self.year
            .zip(other.year)
            .is_none_or(|(one, other)| one.abs_diff(other) <= Self::MAX_YEARS_APART)
    }

    pub(super) fn may_be_same(self, other: Self) -> bool {
        let ratings = self.rating.zip(other.rating);
        self.may_be_one_life(other)
            && ratings.is_none_or(|(one, other)| one.abs_diff(other) <= Self::MAX_RATINGS_APART)
    }
}
