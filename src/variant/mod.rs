//! The seven variants of Lichess. Their rules are shakmaty's, and none of its types leaves this module.
//! Chess and Chess960 never come here.

mod game;
mod illegal;
mod moves;
mod rules;
mod setup;
mod spelling;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use self::game::{Fault, VariantError, VariantGame, VariantPly};
pub(crate) use self::moves::{VariantMove, WrittenVariantMove};
pub(crate) use self::rules::Rules;
pub(crate) use self::state::VariantState;
