//! Changes to a game: each is a small function on its tree, and one writer prints the result.

mod build;
mod definition;

mod edits;
mod layout;
mod loss;
mod read_back;
mod recheck;
mod remark;
mod repair;
mod rewrite;
#[cfg(test)]
mod tests;

pub(crate) use self::loss::{EncodingSource, Loss};
pub(crate) use self::rewrite::{Layout, RewriteOptions, Rewriter, Rewritten};
