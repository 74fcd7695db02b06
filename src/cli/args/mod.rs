//! Groups of flags that several commands share, and the settings that they stand for.

mod baseline;
mod edit;
mod ending;
mod engine;
mod event;
mod format;
mod game;
mod game_output;
mod global;
mod moves;
mod names;
mod position;
mod row;
mod rule;
mod search;
mod selector_words;
mod selectors;
mod values;

pub(crate) use self::baseline::BaselineArgs;
pub(crate) use self::edit::EditArgs;
pub(crate) use self::ending::{chosen_format, named_format};
pub(crate) use self::engine::{EngineArgs, JudgeArgs, TablebaseArgs, engine_command, read_seconds};
pub(crate) use self::event::{EventArgs, StandingsArgs};
pub(crate) use self::format::{FormatArgs, LayoutArgs};
pub(crate) use self::game::{
    CONFIGURATION_HEADING, GameArgs, INPUT_HEADING, LetterArgs, Needs, ScopeArgs,
};
pub(crate) use self::game_output::GameOutputArgs;
pub(crate) use self::global::{CsvArgs, Global, OutputArgs};
pub(crate) use self::moves::MoveArgs;
pub(crate) use self::names::NameArgs;
pub(crate) use self::position::{PositionArgs, fen_arguments, files_of, start_position};
pub(crate) use self::row::{RowArgs, list_of_columns};
pub(crate) use self::rule::{RULES_HEADING, RuleArgs};
pub(crate) use self::search::SEARCH_HEADING;
pub(crate) use self::selector_words::SelectorWords;
pub(crate) use self::selectors::{MatchingArgs, SELECTORS_HEADING, Selectors, require_search};
pub(crate) use self::values::one_of;
