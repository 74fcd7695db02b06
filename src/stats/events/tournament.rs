//! Who played whom under each event's name, and with what result.

use serde::{Deserialize, Serialize, Serializer};

use super::match_facts::{InputPlace, MatchFacts};
use super::pairing::Pairing;
use super::play::names_a_player;
use crate::lint::CheckedGame;
use crate::stats::counts::Merge;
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

impl Table<Tournament> {
    /// Adds a game to its event. One with an error in its moves was still played, so its recorded result counts.
    /// With a `place`, it is kept in enough detail for a match report.
    pub(crate) fn add_game(&mut self, checked: CheckedGame<'_>, place: Option<InputPlace<'_>>) {
        if !names_a_player(checked.game) {
            return;
        }
        let mut pairing = Pairing::of(checked);
        pairing.match_facts = place.map(|place| Box::new(MatchFacts::of(checked, place)));
        self.update(&tags::event_name(checked), |tournament| {
            tournament.pairings.push(pairing);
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
