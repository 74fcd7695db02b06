//! The ways to sort games into groups.

use std::borrow::Cow;

use super::archive::RATING_STEP;
use super::{OpeningNames, Score, Table};
use crate::chess::Color;
use crate::judge::Verdict;
use crate::names::named_enum;
use crate::pgn::{Game, KnownTag};

/// No rating list goes this high, so a larger number is a slip.
const HIGHEST_RATING: u32 = 4999;
const UNKNOWN: &str = "?";

named_enum! {
    pub(crate) enum Grouping {
        Player = "player",
        Event = "event",
        Opening = "opening",
        Year = "year",
        Rating = "rating",
        TimeControl = "time-control",
    }
}

pub(super) fn rating(game: &Game<'_>, side: Color) -> Option<u32> {
    game.number(side.pick(KnownTag::WhiteElo, KnownTag::BlackElo))
        .filter(|&rating| rating <= HIGHEST_RATING)
}

pub(super) fn name_in<'a>(game: &Game<'a>, tag: KnownTag) -> Cow<'a, str> {
    match game.value(tag) {
        Some(Cow::Borrowed(value)) if !value.trim().is_empty() => value.trim().into(),
        Some(value) if !value.trim().is_empty() => value.trim().to_owned().into(),
        _ => UNKNOWN.into(),
    }
}

impl Grouping {
    pub(super) fn add(
        self,
        table: &mut Table<Score>,
        game: &Game<'_>,
        verdict: &Verdict,
        names: Option<&OpeningNames>,
    ) {
        let name = match self {
            Self::Player => {
                for side in Color::ALL {
                    // A forfeit is no performance.
                    let opponent = rating(game, !side).filter(|_| !verdict.moves.is_empty());
                    let player = name_in(game, side.pick(KnownTag::White, KnownTag::Black));
                    table.update(&player, |score| score.add(verdict.result, side, opponent));
                }
                return;
            }
            Self::Event => name_in(game, KnownTag::Event),
            Self::TimeControl => name_in(game, KnownTag::TimeControl),
            Self::Opening => names
                .and_then(|names| names.of_game(verdict))
                .map_or_else(|| opening_in_tags(game), Cow::from),
            Self::Year => game
                .date()
                .map_or(UNKNOWN.into(), |date| date.year.to_string().into()),
            Self::Rating => rating(game, Color::White)
                .zip(rating(game, Color::Black))
                .map_or(UNKNOWN.into(), |(white, black)| {
                    let floor = (white + black) / 2 / RATING_STEP * RATING_STEP;
                    format!("{floor}-{}", floor + RATING_STEP - 1).into()
                }),
        };
        table.update(&name, |score| score.add(verdict.result, Color::White, None));
    }

    /// Whether the names have an order of their own, which reads better than that of size.
    pub(crate) fn is_scale(self) -> bool {
        matches!(self, Self::Year | Self::Rating)
    }
}

pub(super) fn opening_in_tags<'a>(game: &Game<'a>) -> Cow<'a, str> {
    match (
        game.given_value(KnownTag::Eco),
        game.given_value(KnownTag::Opening),
    ) {
        (Some(code), Some(name)) => [&code, " ", &name].concat().into(),
        (code, name) => code.or(name).unwrap_or(UNKNOWN.into()),
    }
}
