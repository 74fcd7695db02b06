//! Whether a game was played. Standings and the table of players both ask here, so they always agree.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::base::{Merge, named_enum};
use crate::chess::Color;
use crate::lint::CheckedGame;
use crate::pgn::{Date, Game, KnownTag, Outcome, UNKNOWN, is_name_of_bye};
use crate::replay::{Evidence, Reason};
use crate::stats::tags;

/// By FIDE's rules, a game was played once both sides have moved.
const PLIES_OF_A_PLAYED_GAME: usize = 2;

/// Values of the Termination tag that mark a game as unplayed, whatever its result.
const UNPLAYED_TERMINATIONS: [&str; 3] = ["unplayed", "abandoned", "forfeit"];

named_enum! {
    /// What a game's own text shows about whether it was played.
    #[derive(Default)]
    pub(crate) enum Play {
        Moves = "moves",
        /// The game has only a result. The event's other games tell whether it is a forfeit.
        NoMoves = "no-moves",
        /// The game says that it was forfeited, or abandoned before it began.
        Unplayed = "unplayed",
        /// Unknown, because saved statistics of version 1 do not record it.
        #[default]
        NotRecorded = "not-recorded",
    }
}

impl Play {
    pub(super) fn of(checked: CheckedGame<'_>) -> Self {
        // The words are counted, since the replay has no moves of another variant, or after an error.
        let words = checked.game.mainline_words();
        let plies = words.take(PLIES_OF_A_PLAYED_GAME).count();
        if plies < PLIES_OF_A_PLAYED_GAME && says_unplayed(checked) {
            Self::Unplayed
        } else if plies == 0 {
            Self::NoMoves
        } else {
            Self::Moves
        }
    }

    /// Whether a game between two players was played.
    pub(super) fn was_played(self, result: Outcome, event_has_moves: bool) -> bool {
        match self {
            Self::Moves | Self::NotRecorded => true,
            Self::Unplayed => false,
            // Nobody draws by forfeit, so a draw was played and only its moves are missing.
            Self::NoMoves => !event_has_moves || result.winner().is_none(),
        }
    }

    /// Whether a player's name in a game of this kind stands for a bye.
    pub(super) fn is_bye(self, name: &str, rating: Option<u32>) -> bool {
        match name {
            "-" => true,
            UNKNOWN => matches!(self, Self::NoMoves | Self::Unplayed),
            // On a server, anyone may be called Bye.
            _ if self == Self::Moves && rating.is_some() => false,
            _ => is_name_of_bye(name),
        }
    }
}

fn says_unplayed(checked: CheckedGame<'_>) -> bool {
    let CheckedGame { game, replay, .. } = checked;
    let is_stated = replay.evidence == Evidence::Stated
        && matches!(replay.reason, Reason::Forfeit | Reason::Abandoned);
    let termination = game.value(KnownTag::Termination).unwrap_or_default();
    let is_tagged = UNPLAYED_TERMINATIONS
        .iter()
        .any(|word| termination.trim().eq_ignore_ascii_case(word));

    is_stated || is_tagged || game.has_forfeit_mark()
}

/// Whether a game names at least one player. Only such games go into an event's table.
pub(super) fn names_a_player(game: &Game<'_>) -> bool {
    let is_given = |tag| game.given_value(tag).is_some();
    KnownTag::PLAYERS.into_iter().any(is_given)
}

/// How one side of a game counts in the table of players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Participation {
    /// The side is a bye, not a player.
    Nobody,
    /// The game was played, so it counts in the performance rating too.
    Played,
    /// Only the result counts: the game is a forfeit or a bye, or may yet turn out to be one.
    ResultOnly,
}

impl Participation {
    /// How White and Black each count in a game.
    pub(crate) fn of_sides(checked: CheckedGame<'_>) -> [Self; 2] {
        let game = checked.game;
        let play = Play::of(checked);
        let is_bye = |side| play.is_bye(&tags::written_player(game, side), game.rating(side));

        match Color::ALL.map(is_bye) {
            [true, false] => [Self::Nobody, Self::ResultOnly],
            [false, true] => [Self::ResultOnly, Self::Nobody],
            [false, false] if play.was_played(checked.replay.result, true) => [Self::Played; 2],
            _ => [Self::ResultOnly; 2],
        }
    }
}

/// The years in which games under one event name have moves. `None` stands for games with no date.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct YearsWithMoves(BTreeSet<Option<u16>>);

impl YearsWithMoves {
    pub(super) fn add(&mut self, date: Option<Date>) {
        self.0.insert(date.map(|date| date.year));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether any game in the year of this date has moves. An unknown date matches every year.
    pub(super) fn include(&self, date: Option<Date>) -> bool {
        match date {
            Some(date) => self.0.contains(&Some(date.year)) || self.0.contains(&None),
            None => !self.is_empty(),
        }
    }
}

impl Merge for YearsWithMoves {
    fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}

/// Whether a record stands for a bye, and is no game.
pub(crate) fn is_bye(checked: CheckedGame<'_>) -> bool {
    let game = checked.game;
    // A line with no names at all is a study, or a position.
    checked.replay.ply_count() < PLIES_OF_A_PLAYED_GAME
        && names_a_player(game)
        && Participation::of_sides(checked).contains(&Participation::Nobody)
}
