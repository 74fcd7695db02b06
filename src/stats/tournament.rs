//! Who played whom in each event, and with what result.

use serde::{Deserialize, Serialize, Serializer};

use super::grouping::{name_in, rating};
use super::table::{Row, clip};
use super::{Merge, Table};
use crate::chess::Color;
use crate::judge::{Reason, Status, Verdict};
use crate::pgn::{Game, KnownTag, Outcome};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Pairing {
    /// As in the Round tag.
    pub(super) round: Box<str>,
    /// White, then Black.
    pub(super) players: [Box<str>; 2],
    pub(super) ratings: [Option<u32>; 2],
    pub(super) result: Outcome,
    pub(super) is_forfeit: bool,
    pub(super) is_valid: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Tournament {
    #[serde(serialize_with = "in_order")]
    pub(super) pairings: Vec<Pairing>,
}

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

/// A game with a slip in its moves was still played, so it counts with its recorded result.
/// One that names neither player says nothing about any table.
pub(super) fn add(events: &mut Table<Tournament>, game: &Game<'_>, verdict: &Verdict) {
    if [KnownTag::White, KnownTag::Black]
        .into_iter()
        .all(|side| game.given_value(side).is_none())
    {
        return;
    }
    let text = |tag| Box::from(clip(&name_in(game, tag)));
    let pairing = Pairing {
        round: text(KnownTag::Round),
        players: [KnownTag::White, KnownTag::Black].map(text),
        ratings: Color::ALL.map(|side| rating(game, side)),
        result: verdict.result,
        is_forfeit: verdict.reason == Reason::Forfeit,
        is_valid: verdict.status != Status::Invalid,
    };
    let section = game
        .value_named("Section")
        .map(|section| format!(", {section}"))
        .unwrap_or_default();
    events.update(
        &format!("{}{section}", name_in(game, KnownTag::Event)),
        |event| event.pairings.push(pairing),
    );
}
