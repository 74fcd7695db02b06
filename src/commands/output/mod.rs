//! Where the results of a command go. Games are written in a format, sorted, split into files, and kept apart if they
//! were not adjacent in the input.

mod batch;
mod destination;
mod file_writer;
mod files;
mod format;
mod games;
mod joiner;
mod output_item;
mod seam;
mod sort_key;
mod split;
mod template;

pub(crate) use self::batch::{Arrangement, GameBatch, Item};
pub(crate) use self::destination::Destination;
pub(crate) use self::files::Output;
pub(crate) use self::format::{FormatOptions, GameFormat};
pub(crate) use self::games::GameOutput;
pub(crate) use self::seam::Edges;
pub(crate) use self::sort_key::SortKey;
pub(crate) use self::split::SplitFiles;
pub(crate) use self::template::Template;
