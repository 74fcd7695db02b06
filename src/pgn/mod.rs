//! Game text: splitting, tidying, parsing and writing. Nothing here knows whether a move is legal.

mod annotation;
mod boundary;
mod damage;
mod date;
mod export;
mod game;
mod lexer;
mod movetext;
mod number;
mod outcome;
mod player_name;
mod prose;
mod tag;
#[cfg(test)]
mod tests;
mod text;
mod token;
mod trial;
mod vocabulary;
mod word_table;

pub(crate) use self::boundary::{first_certain_start, first_likely_start, last_certain_start};
pub(crate) use self::damage::{Damage, DamageKind};
pub(crate) use self::date::Date;
pub(crate) use self::export::{Export, SpelledMove, write_as_escape_lines};
pub(crate) use self::game::{Game, Parsed};
pub(crate) use self::lexer::Parser;
pub(crate) use self::outcome::Outcome;
pub(crate) use self::player_name::PlayerName;
pub(crate) use self::tag::{KnownTag, Tag};
pub(crate) use self::text::{CodePage, Span, Text, is_line_end};
pub(crate) use self::token::{Token, TokenKind};
pub(crate) use self::trial::last_tried_start;
pub(crate) use self::vocabulary::Vocabulary;
