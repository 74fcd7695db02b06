//! Who the players of a game are, and which names stand for one of them.

mod appearance;
mod likeness;
mod player;
mod proposals;
mod spellings;

pub(crate) use self::appearance::Appearance;
pub(crate) use self::spellings::Spellings;
pub(super) use self::player::Player;
pub(super) use self::spellings::Link;
