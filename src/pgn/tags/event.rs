//! Which games belong to one event.
//!
//! They have one name, which includes any section or stage. Events of one name are told apart by when
//! and where they were played.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::date::Date;
use super::values::{TagLookup, UNKNOWN, are_different, is_unknown};
use crate::base::{Named, OtherScripts, fold_text};
use crate::pgn::game::Game;
use crate::pgn::tag::KnownTag;

/// An event may run into the next year, as a league does, if it pauses for no longer than this.
const MAX_PAUSE_MONTHS: u32 = 3;
const MONTHS_IN_YEAR: u32 = 12;
/// The fewest days between the dates of two separate events. One round is over in fewer.
pub(crate) const DAYS_BETWEEN_EVENTS: u32 = 6;

/// When and where a game was played. Occasions are ordered by time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Occasion {
    /// The day on which the event began, or else that of the game.
    pub(crate) date: Option<Date>,
    pub(crate) round: Option<u32>,
    /// Whether `date` comes from the EventDate tag.
    pub(crate) has_start_date: bool,
    /// The Site tag. It is `None` for a link, and in a team event, which moves from town to town.
    pub(crate) site: Option<Box<str>>,
}

impl<'a> Game<'a> {
    /// The Event tag with any section and stage, each of which is a tournament of its own.
    pub(crate) fn event_name(&self) -> Cow<'a, str> {
        let event = self.value_or_unknown(KnownTag::Event);
        with_section_and_stage(event, |tag| self.given_value_named(tag))
    }

    /// The teams of White and Black, if both are known.
    pub(crate) fn teams(&self) -> Option<[Cow<'a, str>; 2]> {
        Some([
            self.given_value_named("WhiteTeam")?,
            self.given_value_named("BlackTeam")?,
        ])
    }

    pub(crate) fn occasion(&self) -> Occasion {
        let start = self.start_of_event();
        let is_town = |site: &Cow<'_, str>| !site.starts_with("http") && self.teams().is_none();
        Occasion {
            date: start.or(self.date()),
            round: self.round().number(),
            has_start_date: start.is_some(),
            site: self
                .given_value(KnownTag::Site)
                .filter(is_town)
                .map(Box::from),
        }
    }

    /// The EventDate, unless it is vague or left over from another event, and so says less than the game's date.
    fn start_of_event(&self) -> Option<Date> {
        let start = self.event_date()?;
        let is_credible = |played: Date| {
            start.month.is_some() && start <= played && played.year - start.year <= 1
        };
        self.date().is_none_or(is_credible).then_some(start)
    }
}

impl Occasion {
    /// Whether two games with the same event name and round belong to different events.
    pub(crate) fn is_apart_from(&self, other: &Self) -> bool {
        let is_other_town = are_different(self.town(), other.town());
        let Some((one, two)) = self.date.zip(other.date) else {
            return is_other_town;
        };
        let (earlier, later) = (one.min(two), one.max(two));
        let is_same_month = one.month.is_some() && months_between(earlier, later) == 0;
        let days = later.days_since_1970().abs_diff(earlier.days_since_1970());
        let has_other_start =
            self.has_start_date && other.has_start_date && days >= DAYS_BETWEEN_EVENTS;

        starts_new_season(earlier, earlier, later)
            || has_other_start
            || (is_other_town && !is_same_month)
    }

    /// The first word of the site, so that `London` and `London ENG` are one town.
    fn town(&self) -> Option<String> {
        let first_word = self.site.as_ref()?.split([' ', ',']).next()?;
        Some(fold_text(first_word, OtherScripts::Transliterated).to_ascii_lowercase())
    }
}

/// Groups the occasions that share an event name into events, and maps each to the first occasion of its event.
pub(crate) fn first_occasions(occasions: &BTreeSet<Occasion>) -> BTreeMap<&Occasion, &Occasion> {
    let (undated, dated): (Vec<_>, Vec<_>) = occasions.iter().partition(|each| each.date.is_none());
    let mut firsts = BTreeMap::new();
    for season in seasons(&dated) {
        split_season(season, &mut firsts);
    }

    // Games with no date join the dated ones only if those form a single event.
    match dated.first() {
        Some(&only) if firsts.values().all(|&first| first == only) => {
            firsts.extend(undated.into_iter().map(|each| (each, only)));
        }
        _ => split_season(&undated, &mut firsts),
    }
    firsts
}

/// Cuts dated occasions, which are in order, wherever the event of another year begins.
fn seasons<'s, 'a>(mut rest: &'s [&'a Occasion]) -> Vec<&'s [&'a Occasion]> {
    let mut seasons = Vec::new();
    while let Some(start) = rest.first().and_then(|first| first.date) {
        let is_cut = |[previous, next]: &[&Occasion; 2]| {
            previous
                .date
                .zip(next.date)
                .is_some_and(|(previous, next)| starts_new_season(start, previous, next))
        };
        let length = rest
            .array_windows()
            .position(is_cut)
            .map_or(rest.len(), |last| last + 1);
        seasons.push(&rest[..length]);
        rest = &rest[length..];
    }
    seasons
}

/// Splits a season into events. A new one begins where the first round is played again, at another time or place.
fn split_season<'a>(season: &[&'a Occasion], firsts: &mut BTreeMap<&'a Occasion, &'a Occasion>) {
    let first_round = season.iter().filter_map(|each| each.round).min();
    let mut by_town: FxHashMap<String, &Occasion> = FxHashMap::default();
    let mut latest = None;
    for &occasion in season {
        let town = occasion.town();
        let running = town
            .as_ref()
            .and_then(|town| by_town.get(town).copied())
            .or(latest);
        let begins_another =
            |first: &&Occasion| occasion.round == first_round && occasion.is_apart_from(first);
        let first = running
            .filter(|first| !begins_another(first))
            .unwrap_or(occasion);
        if first == occasion {
            latest = Some(first);
        }
        by_town.extend(town.map(|town| (town, first)));
        firsts.insert(occasion, first);
    }
}

fn starts_new_season(start: Date, previous: Date, next: Date) -> bool {
    let follows_pause = months_between(previous, next) > MAX_PAUSE_MONTHS;
    let is_a_year_on = months_between(start, next) >= MONTHS_IN_YEAR;
    next.year != start.year && (follows_pause || is_a_year_on)
}

fn months_between(earlier: Date, later: Date) -> u32 {
    let months =
        |date: Date| u32::from(date.year) * MONTHS_IN_YEAR + u32::from(date.month.unwrap_or(1));
    months(later) - months(earlier)
}

/// Like [`Game::event_name`], for any tags.
pub(crate) fn event_name_in(tags: TagLookup<'_>) -> Cow<'_, str> {
    let given = |name: &str| tags(name).filter(|value| !is_unknown(name, value));
    let event = given(KnownTag::Event.name()).unwrap_or(UNKNOWN.into());
    with_section_and_stage(event, given)
}

fn with_section_and_stage<'a>(
    event: Cow<'a, str>,
    given: impl Fn(&str) -> Option<Cow<'a, str>>,
) -> Cow<'a, str> {
    ["Section", "Stage"]
        .into_iter()
        .filter_map(given)
        .fold(event, |name, part| format!("{name}, {part}").into())
}
