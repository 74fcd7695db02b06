//! Sorts games, splits them into files, and keeps apart those that were not adjacent in the input.

mod batch;
mod file_writer;
mod joiner;
mod output;
mod output_item;
mod seam;
mod sink;
mod sort_key;
mod split;
mod template;

pub(crate) use self::batch::{Arrangement, GameBatch, Item};
pub(crate) use self::joiner::Joiner;
pub(crate) use self::output::GameOutput;
pub(crate) use self::seam::Edges;
pub(crate) use self::sort_key::SortKey;
pub(crate) use self::split::SplitFiles;
pub(crate) use self::template::Template;
