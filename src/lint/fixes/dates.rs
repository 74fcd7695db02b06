//! Fixes for dates that are non-standard but unambiguous.

use crate::pgn::{Date, Game, Tag, TextEdit};

const DATE_TAGS: [&str; 3] = ["Date", "EventDate", "UTCDate"];

/// Each date that is not in the standard form, with that form.
pub(crate) fn standardised_dates<'a>(
    game: &'a Game<'a>,
) -> impl Iterator<Item = (&'a Tag, String)> {
    game.tags
        .iter()
        .filter_map(|tag| Some((tag, standardised_date(game, tag)?)))
}

pub(crate) fn date_edits(game: &Game<'_>) -> Vec<TextEdit> {
    standardised_dates(game)
        .map(|(tag, date)| TextEdit::replace(tag.value, date))
        .collect()
}

/// The standard form of a tag's value, if it is a date that lacks that form.
#[inline]
pub(crate) fn standardised_date(game: &Game<'_>, tag: &Tag) -> Option<String> {
    let name = game.text.slice(tag.name);
    let is_date = || {
        DATE_TAGS
            .iter()
            .any(|date| date.as_bytes().eq_ignore_ascii_case(name))
    };
    let looks_standard = || {
        matches!(
            game.text.slice(tag.value),
            [_, _, _, _, b'.', _, _, b'.', _, _]
        )
    };
    // The last letter rules out most tags at once.
    if !matches!(name.last(), Some(b'e' | b'E')) || looks_standard() || !is_date() {
        return None;
    }
    Date::standardise(&game.value_of(tag))
}
