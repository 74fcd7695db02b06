//! The one way from inputs to checked games and positions, which every command and the library use.

mod checker;
mod context;
mod converting;
mod other_text;
mod pass;
mod placed;
mod positions;
mod rewriting;
mod separator;
mod syntax;
mod tally;
#[cfg(test)]
mod tests;
mod unique;

pub(crate) use self::checker::BatchChecker;
pub(crate) use self::context::PassContext;
pub(crate) use self::converting::{Converted, ConvertedBatch, Converter, Route};
pub(crate) use self::pass::{BatchOutput, LimitReached, Pass};
pub(crate) use self::placed::SharedState;
pub(crate) use self::rewriting::{Changes, Remarks, RewrittenBatch};
pub(crate) use self::separator::Separator;
pub(crate) use self::syntax::Wanted;
pub(crate) use self::tally::Tally;
pub(crate) use self::unique::{SpareCopies, make_rereadable};
