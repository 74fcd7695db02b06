//! Which names of a run stand for one player, and who has two games in one round. Both the audit and the standings use
//! it.

mod appearance;
mod profile;
mod proposals;
mod seat;
mod spellings;

pub(crate) use self::appearance::Appearance;
pub(crate) use self::profile::Profile;
pub(crate) use self::proposals::Proposal;
pub(crate) use self::seat::{Seat, match_of_teams};
pub(crate) use self::spellings::{Link, Spellings};
