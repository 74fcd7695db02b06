//! Fixes for dates that are non-standard but unambiguous.

use crate::pgn::{Date, Game, Tag, TextEdit, is_same_name};

/// Each date that is not in the standard form, with that form.
pub(crate) fn standardised_dates<'a>(
    game: &'a Game<'a>,
) -> impl Iterator<Item = (&'a Tag, String)> {
    let dates = game
        .tags
        .iter()
        .filter(|tag| is_date_tag(game.text.slice(tag.name)));
    dates.filter_map(|tag| Some((tag, standard_form(game, tag)?)))
}

#[inline(always)]
fn is_date_tag(name: &[u8]) -> bool {
    is_same_name(b"Date", name)
        || is_same_name(b"EventDate", name)
        || is_same_name(b"UTCDate", name)
}

pub(crate) fn date_edits(game: &Game<'_>) -> Vec<TextEdit> {
    standardised_dates(game)
        .map(|(tag, date)| TextEdit::replace(tag.value, date))
        .collect()
}

/// The standard form of a tag's value, if it is a date that lacks that form.
pub(crate) fn standardised_date(game: &Game<'_>, tag: &Tag) -> Option<String> {
    if !is_date_tag(game.text.slice(tag.name)) {
        return None;
    }
    standard_form(game, tag)
}

/// The standard form of a date tag's value, if it lacks that form.
fn standard_form(game: &Game<'_>, tag: &Tag) -> Option<String> {
    let looks_standard = matches!(
        game.text.slice(tag.value),
        [_, _, _, _, b'.', _, _, b'.', _, _]
    );
    if looks_standard {
        return None;
    }
    Date::standardise(&game.value_of(tag))
}
