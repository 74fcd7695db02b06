//! From a question about some files to their checked games and positions.

pub(crate) mod config;
pub(crate) mod pass;
pub(crate) mod record;
