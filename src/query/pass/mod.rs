//! The one way from inputs to checked games and positions, which every command and the library use.

mod checker;
mod context;
mod other_text;
mod pass;
mod placed;
mod positions;
mod syntax;
#[cfg(test)]
mod tests;

pub(crate) use self::checker::BatchChecker;
pub(crate) use self::context::{PassContext, PassOptions};
pub(crate) use self::pass::{BatchOutput, Pass};
pub(crate) use self::placed::SharedState;
pub(crate) use self::syntax::Wanted;
