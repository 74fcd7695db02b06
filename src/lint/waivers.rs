//! The tag with which a game switches rules off for itself.

/// The codes in the tag's value.
pub(super) fn waived_names(value: &str) -> impl Iterator<Item = &str> {
    value.split([',', ' ']).filter(|name| !name.is_empty())
}
