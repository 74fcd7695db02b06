//! From bytes to tags, tokens and the boundaries of games.

mod binary;
mod boundary;
mod comment;
mod completeness;
mod fast_path;
mod filler;
mod lexer;
mod lookahead;
mod markup;
mod movetext;
mod parser;
mod prose;
mod skip;
mod tag_section;
mod tag_syntax;
mod trial_cut;
mod vocabulary;
mod window;
mod word;
mod word_reader;
mod word_table;

pub(crate) use self::binary::first_misread;
pub(crate) use self::boundary::{
    first_certain_start, first_likely_start, is_certain_start, is_likely_start, last_certain_start,
    starts_several_tags,
};
pub(crate) use self::completeness::{MissingMarker, TRUNCATION_MARK};
pub(crate) use self::filler::{detached_marks, is_known_filler};
pub(crate) use self::parser::Parser;
pub(crate) use self::skip::{Interest, Screen};
pub(crate) use self::trial_cut::last_tried_start;
pub(crate) use self::vocabulary::Vocabulary;
