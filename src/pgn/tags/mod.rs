//! What tags mean. Each kind of value has one parser, one order and one test of sameness here, which
//! selectors, rules, rows and statistics all use.

mod date;
mod event;
mod game_kind;
mod likeness;
mod periods;
mod player;
mod player_name;
mod round;
mod time_control;
mod values;
mod venue;

pub(crate) use self::date::{Date, today};
pub(crate) use self::event::{Occasion, event_name_in, first_occasions};
pub(crate) use self::game_kind::GameKind;
pub(crate) use self::likeness::Likeness;
pub(crate) use self::periods::Period;
pub(crate) use self::player::{Player, is_name_of_bye, is_self_pairing, names_someone};
pub(crate) use self::player_name::{FirmLetters, NameKeys, PlayerName};
pub(crate) use self::round::Round;
pub(crate) use self::time_control::{Increments, Speed, TimeControl, is_in_minutes};
pub(crate) use self::values::{
    Eco, MAX_RATING, TagLookup, UNKNOWN, are_different, date_in, date_or_utc_date, is_unknown,
    key_value, known, waived_names,
};
pub(crate) use self::venue::{is_engine_game, is_server_game, is_server_site, tag_mentions};
