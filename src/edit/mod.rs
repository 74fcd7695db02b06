//! Changes to a game: each is a small function on its tree, and one writer prints the result.

mod build;
mod definition;

mod edits;
mod repair;
mod rewrite;

pub(crate) use self::rewrite::{RewriteOptions, Rewriter, Rewritten, rewrite_prose};
