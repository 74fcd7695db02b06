//! From a question about some files to their checked games and positions.

mod book_file;
pub(crate) mod config;
mod job;
pub(crate) mod pass;
pub(crate) mod record;

pub(crate) use self::job::{Job, Refusals};
