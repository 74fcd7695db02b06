//! The one way from inputs to checked games and positions, which every command and the library use.

mod checker;
mod converting;
mod pass;
mod rewriting;
mod separator;
mod syntax;
#[cfg(test)]
mod tests;
mod unique;

pub(crate) use self::checker::{BatchChecker, Checks, Sequence};
pub(crate) use self::converting::{Converted, ConvertedBatch, Converter, Route};
pub(crate) use self::pass::{BatchOutput, Pass};
pub(crate) use self::rewriting::{Changes, Remarks, RewrittenBatch};
pub(crate) use self::separator::Separator;
pub(crate) use self::syntax::Wanted;
pub(crate) use self::unique::{SpareCopies, make_rereadable};
