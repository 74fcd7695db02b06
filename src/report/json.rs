//! JSON that is safe to show on a screen too.

use serde::Serialize;

use super::safe::is_dangerous;

/// A value on one line, with no line end.
pub(crate) fn compact(value: &impl Serialize) -> String {
    escaped(serde_json::to_string(value).unwrap_or_default())
}

pub(super) fn line(value: &impl Serialize) -> String {
    compact(value) + "\n"
}

pub(super) fn pretty(value: &impl Serialize) -> String {
    escaped(serde_json::to_string_pretty(value).unwrap_or_default()) + "\n"
}

/// The JSON with every dangerous character escaped. serde escapes only those below U+0020; the rest are in strings.
fn escaped(json: String) -> String {
    let is_harmless = json.is_ascii() && !json.contains('\u{7F}') && !json.contains("##");
    if is_harmless {
        return json;
    }

    let mut out = String::with_capacity(json.len());
    for letter in json.chars() {
        // A raw line end belongs to the layout, since those in strings are already escaped.
        let acts_on_screen = letter != '\n' && is_dangerous(letter);
        let opens_ci_command = letter == '[' && out.ends_with("##");
        if acts_on_screen || opens_ci_command {
            put!(out, "\\u{:04x}", u32::from(letter));
        } else {
            out.push(letter);
        }
    }
    out
}
