//! The ways to sort games into groups.

use std::borrow::Cow;

use super::events::Participation;
use super::score::Score;
use super::table::Table;
use super::tags;
use crate::chess::Color;
use crate::lint::CheckedGame;
use crate::names::named_enum;
use crate::openings::OpeningNames;
use crate::pgn::{Game, KnownTag, UNKNOWN};
use crate::replay::Replay;

/// The width of a class of ratings.
pub(crate) const RATING_STEP: u32 = 100;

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

impl Grouping {
    /// The groupings that are always counted. They are cheap, and part of every overview.
    pub(super) const ALWAYS: [Self; 2] = [Self::Opening, Self::TimeControl];

    /// Counts a game in the row of its group.
    pub(super) fn add(
        self,
        table: &mut Table<Score>,
        checked: CheckedGame<'_>,
        names: Option<&OpeningNames>,
    ) {
        let CheckedGame { game, replay, .. } = checked;
        let group = match self {
            Self::Player => {
                add_to_both_players(table, checked);
                return;
            }
            Self::Event => game.value_or_unknown(KnownTag::Event),
            Self::TimeControl => game.value_or_unknown(KnownTag::TimeControl),
            Self::Opening => tags::with_variant(opening(game, replay, names), replay),
            Self::Year => year(game),
            Self::Rating => tags::with_variant(average_rating_class(game), replay),
        };
        table.update(&group, |score| {
            score.add(replay.result, Color::White, None);
        });
    }

    /// Whether the groups have a natural order, which reads better than the order of size.
    pub(crate) fn is_scale(self) -> bool {
        matches!(self, Self::Year | Self::Rating)
    }
}

/// The least rating of the class that a rating is in.
pub(super) fn rating_class(rating: u32) -> u32 {
    rating / RATING_STEP * RATING_STEP
}

fn add_to_both_players(table: &mut Table<Score>, checked: CheckedGame<'_>) {
    let game = checked.game;
    for (side, participation) in Color::ALL.into_iter().zip(Participation::of_sides(checked)) {
        let opponent_rating = match participation {
            Participation::Nobody => continue,
            Participation::Played => game.rating(!side),
            Participation::ResultOnly => None,
        };
        let player = tags::with_variant(tags::player(game, side), checked.replay);
        table.update(&player, |score| {
            score.add(checked.replay.result, side, opponent_rating);
        });
    }
}

/// The name of a game's opening: from the user's list if that names it, or else from the game's tags.
fn opening<'a>(game: &Game<'a>, replay: &Replay, names: Option<&'a OpeningNames>) -> Cow<'a, str> {
    match names.and_then(|names| names.of_line(replay.states().iter().copied())) {
        Some(opening) => opening.title.as_str().into(),
        None => tags::opening_in_tags(game),
    }
}

fn year(game: &Game<'_>) -> Cow<'static, str> {
    match game.date() {
        Some(date) => date.year.to_string().into(),
        None => UNKNOWN.into(),
    }
}

/// The class of the players' average rating, such as `2100-2199`.
fn average_rating_class(game: &Game<'_>) -> Cow<'static, str> {
    let Some(white) = game.rating(Color::White) else {
        return UNKNOWN.into();
    };
    let Some(black) = game.rating(Color::Black) else {
        return UNKNOWN.into();
    };

    let least = rating_class((white + black) / 2);
    let most = least + RATING_STEP - 1;
    format!("{least}-{most}").into()
}
