//! Changes to a game: each is a small function on its tree, and one writer prints the result.

mod build;
mod definition;

mod edits;
mod loss;
mod read_back;
mod remark;
mod repair;
mod rewrite;
#[cfg(test)]
mod tests;

pub(crate) use self::loss::{EncodingSource, Loss};
pub(crate) use self::rewrite::{RewriteOptions, Rewriter, Rewritten, rewrite_prose};
