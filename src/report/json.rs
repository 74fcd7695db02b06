//! JSON that is safe to show in a terminal too.

use serde::Serialize;

use super::safe::is_dangerous;

/// Appends a value with no line end.
pub(super) fn push(out: &mut String, value: &impl Serialize) {
    push_escaped(out, &serde_json::to_string(value).unwrap_or_default());
}

pub(super) fn push_line(out: &mut String, value: &impl Serialize) {
    push(out, value);
    out.push('\n');
}

pub(super) fn pretty(value: &impl Serialize) -> String {
    let mut out = String::new();
    push_escaped(
        &mut out,
        &serde_json::to_string_pretty(value).unwrap_or_default(),
    );
    out + "\n"
}

/// JSON requires escapes only below U+0020. The other dangerous characters can occur only in strings.
fn push_escaped(out: &mut String, json: &str) {
    if json.is_ascii() && !json.contains('\u{7F}') && !json.contains("##") {
        return out.push_str(json);
    }
    for letter in json.chars() {
        if letter != '\n' && is_dangerous(letter) || letter == '[' && out.ends_with("##") {
            put!(out, "\\u{:04x}", u32::from(letter));
        } else {
            out.push(letter);
        }
    }
}
