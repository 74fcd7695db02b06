//! The tags by which an item is sorted and filed.

use std::borrow::Cow;

/// Finds a tag's value by its name, in any letter case.
pub(crate) type Tags<'a> = &'a dyn Fn(&str) -> Option<Cow<'a, str>>;

/// A tag's value, unless it says that there is none. As in the selectors, UTCDate stands in for Date.
pub(super) fn known_value<'a>(tags: Tags<'a>, name: &str) -> Option<Cow<'a, str>> {
    let value = tags(name).filter(|value| is_known(value));
    if value.is_none() && name.eq_ignore_ascii_case("Date") {
        return known_value(tags, "UTCDate");
    }
    value
}

/// Not so for `?`, `-`, `????.??.??` and the empty value.
fn is_known(value: &str) -> bool {
    !value.chars().all(|letter| "?-. ".contains(letter))
}

pub(super) fn is_tag_name(name: &str) -> bool {
    let is_allowed = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '-';
    name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed)
}
