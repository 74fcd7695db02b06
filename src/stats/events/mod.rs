//! Events: the games of each are kept in brief, and standings and match reports are worked out from those.

mod assumptions;
mod berger;
mod direct_encounter;
mod elo;
mod entrant;
mod event;
mod game_pairs;
mod knockout;
mod laplacian;
mod match_facts;
mod matches;
mod moveless;
mod options;
mod pairing;
mod play;
mod points;
mod rating_list;
mod rating_model;
mod remarks;
mod schedule;
mod standings;
mod system;
mod teams;
#[cfg(test)]
mod tests;
mod tournament;
mod unplayed;

pub(crate) use self::entrant::{Encounter, Entrant};
pub(crate) use self::event::{Event, events, seems_one_event};
pub(crate) use self::match_facts::{EngineFault, InputPlace};
pub(crate) use self::matches::{Match, Matches};
pub(super) use self::moveless::MovelessGames;
pub(crate) use self::options::{EventOptions, Tiebreak};
pub(super) use self::play::Participation;
pub(crate) use self::play::is_bye;
pub(crate) use self::points::PointScale;
pub(crate) use self::rating_list::RatingList;
pub(crate) use self::standings::{Standing, Standings};
pub(crate) use self::system::PairingSystem;
pub(crate) use self::teams::{Team, TeamMatch, TeamStandings};
pub(crate) use self::tournament::{EventEntry, Tournament};
