//! Chooses games by what their tags, replays and verdicts say, and by the positions in them.

mod bounds;
mod party;

mod game_test;
mod name;
mod phrase;
mod position;
mod sample;
mod selection;
mod tag_test;
#[cfg(test)]
mod tests;

pub(crate) use self::bounds::Bounds;
pub(crate) use self::game_test::{Feature, ReplayTest, TextTest};
pub(crate) use self::name::Name;
pub(crate) use self::party::{Party, SelectorContext, WantedResult};
pub(crate) use self::phrase::Phrase;
pub(crate) use self::position::{
    Material, MoveGlob, Pattern, PositionTest, Search, WantedPosition,
};
pub(crate) use self::sample::{Chance, Sample};
pub(crate) use self::selection::{Chosen, Criteria, PositionLine, Selection};
pub(crate) use self::tag_test::TagTest;
