//! Game text: from bytes to tags and tokens, and from a game tree back to text. Nothing here knows
//! whether a move is legal.

mod annotation;
mod binary;
mod boundary;
pub(crate) mod commands;
mod comment;
mod comment_writer;
mod completeness;
mod damage;
mod date;
mod eco;
mod fast_path;
mod filler;
mod game;
mod lexer;
mod line_wrapper;
mod location;
mod lookahead;
mod markup;
mod movetext;
mod nag;
mod number;
mod outcome;
mod parser;
mod player_name;
mod prose;
mod round;
mod tag;
mod tag_section;
mod tag_syntax;
#[cfg(test)]
mod tests;
mod text;
mod text_edit;
mod time_control;
mod token;
mod tree;
mod trial_cut;
mod vocabulary;
mod word;
mod word_reader;
mod word_table;
mod writer;

pub(crate) use self::annotation::{Annotation, Evaluation};
pub(crate) use self::binary::first_misread;
pub(crate) use self::boundary::{first_certain_start, first_likely_start, last_certain_start};
pub(crate) use self::completeness::MissingMarker;
pub(crate) use self::damage::{Damage, DamageKind, Limit, TagFault};
pub(crate) use self::date::Date;
pub(crate) use self::eco::Eco;
pub(crate) use self::filler::{detached_marks, is_known_filler};
pub(crate) use self::game::{Game, MAX_RATING};
pub(crate) use self::location::{BYTE_ORDER_MARK, Extent, LineCounter, Location};
pub(crate) use self::nag::nag_sign;
pub(crate) use self::outcome::Outcome;
pub(crate) use self::parser::Parser;
pub(crate) use self::player_name::{PlayerName, is_name_of_bye};
pub(crate) use self::round::Round;
pub(crate) use self::tag::{KnownTag, RosterTags, Tag};
pub(crate) use self::text::{CodePage, Span, Text, is_line_end, line_end_in};
pub(crate) use self::text_edit::{TextEdit, apply_edits};
pub(crate) use self::time_control::{Period, Speed, TimeControl};
pub(crate) use self::token::{Token, TokenKind};
pub(crate) use self::tree::{Explanation, GameTree, LineId, Node, Ply};
pub(crate) use self::trial_cut::last_tried_start;
pub(crate) use self::vocabulary::Vocabulary;
pub(crate) use self::writer::{
    PgnStyle, format_ply, format_tag, write_as_escape_lines, write_game, write_ply,
};
