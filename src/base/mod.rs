//! What any part of the program may need, and knows nothing of chess.

mod error;
mod fold;
pub(crate) mod leftovers;
mod merge;
pub(crate) mod named;
mod stack;
mod table;
mod threads;
mod wording;

pub(crate) use self::error::{Error, Result, catch_panic, ensure, fail};
pub(crate) use self::fold::{OtherScripts, fold_name, fold_text};
pub(crate) use self::merge::{Merge, merge_fields};
pub(crate) use self::named::*;
pub(crate) use self::stack::Stack;
pub(crate) use self::table::CsvTable;
pub(crate) use self::threads::{lock, thread_count, thread_pool};
pub(crate) use self::wording::*;
