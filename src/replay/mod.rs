//! One game played through: its positions, where and why it broke, its language, its ending and reason, and the repairs
//! that would make it legal. These are facts; `lint` makes findings of them.

mod continuation;
mod distance;
mod facts;
mod history;
mod illegal;
mod language;
mod line_player;
mod lost_brace;
mod move_error;
mod numbering;
mod plain_run;
mod played;
mod reason;
mod repair;
mod replayer;
mod setup;
mod stated;
mod steps;
mod typed;
mod wordings;

pub(crate) use self::continuation::parse_games;
pub(crate) use self::distance::likely_moves;
pub(crate) use self::facts::{NULL_MOVE_CODE, Replay, ReplayOptions};
pub(crate) use self::history::History;
pub(crate) use self::illegal::{Cause, Illegality, Objection};
pub(crate) use self::language::Letters;
pub(crate) use self::move_error::{MoveError, MoveErrorKind, Unplayable};
pub(crate) use self::reason::{Evidence, Reason};
pub(crate) use self::repair::{Repair, RepairKind};
pub(crate) use self::replayer::{Replayer, is_game};
pub(crate) use self::setup::{FenFault, Setup};
pub(crate) use self::steps::{GamePosition, Lines, Step};
pub(crate) use self::typed::{TypedMoveError, play_word, play_words, read_plies};
