//! Changes to a game: each is a small function on its tree, and one writer prints the result.

mod build;
mod definition;
mod dependent_tags;
mod editor;
mod edits;
mod layout;
mod loss;
mod merge;
mod move_trie;
mod name_table;
mod options;
mod read_back;
mod recheck;
mod remark;
mod repair;
mod rewrite;
mod tag_values;
#[cfg(test)]
mod tests;

pub(crate) use self::editor::Editor;
pub(crate) use self::loss::{EncodingSource, Loss, loss_in_rewriting, loss_in_transcoding};
pub(crate) use self::merge::Merger;
pub(crate) use self::name_table::NameTable;
pub(crate) use self::options::{AddedComment, AddedTag, EditOptions, Part};
pub(crate) use self::rewrite::{Layout, RewriteOptions, Rewriter, Rewritten, can_be_rewritten};
pub(crate) use self::tag_values::{TagName, TagSetting};
