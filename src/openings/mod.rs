//! What is known of opening positions: their names, and the moves that a book has there.

mod book;
mod names;

pub(crate) use self::book::{Book, BookExit, add_book_moves};
pub(crate) use self::names::{BUILTIN_LIST, OpeningList, OpeningNames};
