//! One game of an event, in brief.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::match_facts::MatchFacts;
use super::play::Play;
use crate::chess::{Color, Variant};
use crate::lint::{CheckedGame, Status};
use crate::pgn::{Date, KnownTag, Occasion, Outcome, Round, UNKNOWN};
use crate::replay::Reason;
use crate::stats::results::PlayerResult;
use crate::stats::table::clip;
use crate::stats::tags;

/// One game of an event. Each pair of values is White's, then Black's. Format 1 lacks the fields from `play` on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Pairing {
    /// The value of the Round tag.
    pub(super) round: Box<str>,
    pub(super) players: [Box<str>; 2],
    pub(super) ratings: [Option<u32>; 2],
    pub(super) result: Outcome,
    /// Whether the game, taken alone, has the reason `forfeit`.
    pub(super) is_forfeit: bool,
    pub(super) is_valid: bool,
    #[serde(default)]
    pub(super) play: Play,
    /// Whether the game is of a variant that was not replayed.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) is_skipped: bool,
    /// Each side's half points, for a result that gives out less than one point, such as `1/2-0`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) uneven_half_points: Option<[u8; 2]>,
    /// The date of the event, or else of the game, as given by [`Date::to_number`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) date: Option<u32>,
    /// The value of the EventRounds tag.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) planned_rounds: Option<u32>,
    /// Whether the EventType tag says that the event is a Swiss.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) is_swiss: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) teams: Option<Box<[Box<str>; 2]>>,
    /// Extra facts, which are kept only for a match report.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) match_facts: Option<Box<MatchFacts>>,
    /// Whether `date` is the start of the event rather than the day of the game.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) has_start_date: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) site: Option<Box<str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) variant: Option<Variant>,
    /// The number by which pages of games know the game.
    #[serde(skip)]
    pub(super) game_number: Option<u64>,
}

impl Pairing {
    pub(super) fn of(checked: CheckedGame<'_>) -> Self {
        let CheckedGame {
            game,
            replay,
            verdict,
        } = checked;
        let planned_rounds = game.value_named("EventRounds");
        let event_type = game.value_named("EventType");
        let occasion = game.occasion();

        Self {
            round: clip(&game.value_or_unknown(KnownTag::Round)).into(),
            players: Color::ALL.map(|side| clip(&tags::written_player(game, side)).into()),
            ratings: Color::ALL.map(|side| game.rating(side)),
            result: replay.result,
            is_forfeit: replay.reason == Reason::Forfeit,
            is_valid: verdict.status != Status::Invalid,
            play: Play::of(checked),
            is_skipped: verdict.status == Status::Skipped,
            uneven_half_points: game.uneven_half_points(),
            date: occasion.date.map(Date::to_number),
            planned_rounds: planned_rounds.and_then(|value| value.trim().parse().ok()),
            is_swiss: event_type.is_some_and(|value| value.to_lowercase().contains("swiss")),
            teams: game
                .teams()
                .map(|teams| Box::new(teams.map(|name| clip(&name).into()))),
            match_facts: None,
            variant: replay.kind.variant(),
            game_number: None,
            has_start_date: occasion.has_start_date,
            site: occasion.site.map(|site| clip(&site).into()),
        }
    }

    /// Derives `play`. Format 1 has only `is_forfeit`, set for each win with no moves, so any other win had moves.
    pub(super) fn migrate_from_format_1(&mut self) {
        self.play = if self.is_forfeit {
            Play::NoMoves
        } else if self.result.winner().is_some() {
            Play::Moves
        } else {
            Play::NotRecorded
        };
    }

    /// The name of one side's player, or `None` if that side is a bye.
    pub(super) fn player(&self, side: Color) -> Option<&str> {
        let [white, black] = &self.players;
        match side.pick(white, black).as_ref() {
            name if self.play.is_bye(name, self.rating(side)) => None,
            "" => Some(UNKNOWN),
            name => Some(name),
        }
    }

    /// The names of White and Black, or `None` if either is a bye.
    pub(super) fn both_players(&self) -> Option<[&str; 2]> {
        Some([self.player(Color::White)?, self.player(Color::Black)?])
    }

    pub(super) fn rating(&self, side: Color) -> Option<u32> {
        let [white, black] = self.ratings;
        side.pick(white, black)
    }

    /// How the game went for one side, or `None` if it has no result.
    pub(super) fn result_of(&self, side: Color) -> Option<PlayerResult> {
        PlayerResult::with_uneven(self.result, self.uneven_half_points, side)
    }

    /// One side's half points, or `None` if the game is unfinished. A bye or unplayed game with no result gives 0.
    pub(super) fn half_points(&self, side: Color) -> Option<u64> {
        if let Some(result) = self.result_of(side) {
            return Some(result.half_points());
        }
        (self.play == Play::Unplayed || self.both_players().is_none()).then_some(0)
    }

    pub(super) fn has_result(&self) -> bool {
        self.half_points(Color::White).is_some()
    }

    /// Whether it was replayed and has no errors, as the games in the table of players have.
    pub(super) fn is_sound(&self) -> bool {
        self.is_valid && !self.is_skipped
    }

    pub(super) fn date(&self) -> Option<Date> {
        self.date.map(Date::from_number)
    }

    pub(super) fn round(&self) -> Round {
        Round::from_tag(self.round.as_bytes())
    }

    pub(super) fn round_number(&self) -> Option<u32> {
        self.round().number()
    }

    pub(super) fn occasion(&self) -> Occasion {
        Occasion {
            date: self.date(),
            round: self.round_number(),
            has_start_date: self.has_start_date,
            site: self.site.clone(),
        }
    }
}
