//! The seven variants of Lichess. Their rules are shakmaty's, and none of its types leaves this module.
//! Other modules reach them through `play`, which gives chess and the variants one interface.

mod fen;
mod illegal;
mod moves;
mod name;
mod state;

pub(crate) use self::name::Variant;
pub(crate) use self::state::{VariantFields, VariantState};
