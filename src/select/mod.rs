//! Chooses games by what their tags, replays and verdicts say.

mod bounds;
mod phrase;
mod sample;
mod selection;
mod tag_test;

pub(crate) use self::bounds::Bounds;
pub(crate) use self::phrase::Phrase;
pub(crate) use self::sample::{Chance, Sample};
pub(crate) use self::selection::{Selection, Test};
pub(crate) use self::tag_test::TagTest;
