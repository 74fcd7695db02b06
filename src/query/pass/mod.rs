//! The one way from inputs to checked games and positions, which every command and the library use.

mod checker;
mod context;
mod other_text;
mod placed;
mod positions;
mod run;
#[cfg(test)]
mod tests;

pub(crate) use self::checker::BatchChecker;
pub(crate) use self::context::{PassContext, PassOptions};
pub(crate) use self::placed::SharedState;
pub(crate) use self::run::{BatchOutput, Pass};
