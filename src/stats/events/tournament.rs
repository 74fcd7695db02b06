//! Who played whom under each event's name, and with what result.

use serde::{Deserialize, Serialize, Serializer};

use super::match_facts::{InputPlace, MatchFacts};
use super::pairing::Pairing;
use super::play::names_a_player;
use crate::base::Merge;
use crate::lint::CheckedGame;
use crate::stats::table::{Row, Table};
use crate::stats::tags;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Tournament {
    #[serde(serialize_with = "in_order")]
    pub(super) pairings: Vec<Pairing>,
}

/// Serializes the pairings sorted, so that the saved file does not depend on how the input was split.
fn in_order<S: Serializer>(pairings: &[Pairing], serializer: S) -> Result<S::Ok, S::Error> {
    let mut sorted: Vec<&Pairing> = pairings.iter().collect();
    sorted.sort_unstable();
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

/// A game in brief, with the name of its event.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct EventEntry {
    event: String,
    pairing: Pairing,
}

impl EventEntry {
    /// `None` for a game that names no player, and so counts in no table.
    pub(crate) fn of(checked: CheckedGame<'_>) -> Option<Self> {
        names_a_player(checked.game).then(|| Self {
            event: tags::event_name(checked).into_owned(),
            pairing: Pairing::of(checked),
        })
    }
}

impl Table<Tournament> {
    /// Adds a game to its event. One with an error in its moves was still played, so its recorded result counts.
    /// With a `place`, it is kept in enough detail for a match report.
    pub(crate) fn add_game(&mut self, checked: CheckedGame<'_>, place: Option<InputPlace<'_>>) {
        if let Some(mut entry) = EventEntry::of(checked) {
            entry.pairing.match_facts = place.map(|place| Box::new(MatchFacts::of(checked, place)));
            self.add_entry(entry, None);
        }
    }

    /// Adds a game, with its number if it is for pages of games.
    pub(crate) fn add_entry(&mut self, entry: EventEntry, game_number: Option<u64>) {
        self.update(&entry.event, |tournament| {
            tournament.pairings.push(Pairing {
                game_number,
                ..entry.pairing
            });
        });
    }

    pub(crate) fn migrate_from_format_1(&mut self) {
        for tournament in self.rows_mut() {
            for pairing in &mut tournament.pairings {
                pairing.migrate_from_format_1();
            }
        }
    }
}
