//! Game text: from bytes to tags and tokens, and from a game tree back to text. Nothing here knows
//! whether a move is legal.

mod annotation;
pub(crate) mod commands;
mod damage;
mod game;
mod lex;
mod location;
mod nag;
mod name_table;
mod number;
mod outcome;
mod tag;
mod tags;
#[cfg(test)]
mod tests;
mod text;
mod text_edit;
mod token;
mod tree;
mod write;

pub(crate) use self::annotation::{Annotation, clock_face, eval_command};
pub(crate) use self::damage::{Damage, DamageKind, Limit, TagFault};
pub(crate) use self::game::{Game, OwnedTags};
pub(crate) use self::lex::{
    Interest, MissingMarker, Parser, Screen, TRUNCATION_MARK, Vocabulary, detached_marks,
    first_certain_start, first_likely_start, first_misread, is_certain_start, is_known_filler,
    last_certain_start, last_tried_start,
};
pub(crate) use self::location::{BYTE_ORDER_MARK, Extent, LineCounter, Location};
pub(crate) use self::nag::{NOVELTY, glyph_of_nag, is_move_glyph};
pub(crate) use self::name_table::NameTable;
pub(crate) use self::number::round_to_milliseconds;
pub(crate) use self::outcome::Outcome;
pub(crate) use self::tag::{KnownTag, RosterTags, Tag, TagKind, is_same_name, is_tag_name};
pub(crate) use self::tags::{
    Date, Eco, FirmLetters, GameKind, Increments, Likeness, MAX_RATING, NameKeys, Occasion, Period,
    Player, PlayerName, Round, Speed, TagLookup, TimeControl, UNKNOWN, are_different, date_in,
    date_or_utc_date, event_name_in, first_occasions, is_engine_game, is_name_of_bye,
    is_self_pairing, is_server_game, is_server_site, is_unknown, key_value, known, names_someone,
    tag_mentions, today, waived_names,
};
pub(crate) use self::text::{
    CodePage, Span, Text, encoding_label, is_line_end, is_space, line_end_in,
};
pub(crate) use self::text_edit::{TextEdit, apply_edits, apply_edits_as_utf8};
pub(crate) use self::token::{Token, TokenKind};
pub(crate) use self::tree::{Explanation, GameTree, LineId, Node, TextId};
pub(crate) use self::write::{
    PgnStyle, escape, format_tag, needs_own_line, write_as_escape_lines, write_game,
};
