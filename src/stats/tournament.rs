//! Who played whom in each event, and with what result.

use serde::{Deserialize, Serialize, Serializer};

use super::counts::Merge;
use super::table::{Row, Table, clip};
use super::tags;
use crate::chess::Color;
use crate::lint::{CheckedGame, Status};
use crate::pgn::{Game, KnownTag, Outcome};
use crate::replay::Reason;

/// One game of an event.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Pairing {
    /// As in the Round tag.
    pub(super) round: Box<str>,
    /// White, then Black.
    players: [Box<str>; 2],
    ratings: [Option<u32>; 2],
    pub(super) result: Outcome,
    pub(super) is_forfeit: bool,
    pub(super) is_valid: bool,
}

impl Pairing {
    pub(super) fn player(&self, side: Color) -> &str {
        let [white, black] = &self.players;
        side.pick(white, black)
    }

    pub(super) fn rating(&self, side: Color) -> Option<u32> {
        let [white, black] = self.ratings;
        side.pick(white, black)
    }

    /// `6.2` is round 6, on the second board or as its second game.
    pub(super) fn round_number(&self) -> Option<u32> {
        let number = self.round.split('.').next()?;
        number.parse().ok()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Tournament {
    #[serde(serialize_with = "in_order")]
    pub(super) pairings: Vec<Pairing>,
}

/// Sorted, so that the saved form does not depend on how the input was split.
fn in_order<S: Serializer>(pairings: &[Pairing], serializer: S) -> Result<S::Ok, S::Error> {
    let mut sorted: Vec<&Pairing> = pairings.iter().collect();
    sorted.sort();
    sorted.serialize(serializer)
}

impl Merge for Tournament {
    fn merge(&mut self, other: Self) {
        self.pairings.extend(other.pairings);
    }
}

impl Row for Tournament {
    fn games(&self) -> u64 {
        self.pairings.len() as u64
    }

    fn size(&self) -> usize {
        self.pairings.len()
    }
}

/// A game with an error in its moves was still played, so it counts with its recorded result.
pub(super) fn add(events: &mut Table<Tournament>, checked: CheckedGame<'_>) {
    let CheckedGame {
        game,
        replay,
        verdict,
    } = checked;
    let names_white = game.given_value(KnownTag::White).is_some();
    let names_black = game.given_value(KnownTag::Black).is_some();
    if !names_white && !names_black {
        return;
    }

    let round = tags::value_or_unknown(game, KnownTag::Round);
    let pairing = Pairing {
        round: clip(&round).into(),
        players: Color::ALL.map(|side| clip(&tags::player(game, side)).into()),
        ratings: Color::ALL.map(|side| game.rating(side)),
        result: replay.result,
        is_forfeit: replay.reason == Reason::Forfeit,
        is_valid: verdict.status != Status::Invalid,
    };
    events.update(&event_name(game), |event| event.pairings.push(pairing));
}

/// Each section of an event is a tournament of its own.
fn event_name(game: &Game<'_>) -> String {
    let event = tags::value_or_unknown(game, KnownTag::Event);
    match game.value_named("Section") {
        Some(section) => format!("{event}, {section}"),
        None => event.into_owned(),
    }
}
