//! JSON that is safe to show in a terminal too.

use serde::Serialize;

use super::safe::is_dangerous;

/// Appends a value with no line end.
pub(crate) fn push(out: &mut String, value: &impl Serialize) {
    push_escaped(out, &serde_json::to_string(value).unwrap_or_default());
}

pub(super) fn push_line(out: &mut String, value: &impl Serialize) {
    push(out, value);
    out.push('\n');
}

pub(super) fn pretty(value: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(value).unwrap_or_default();
    let mut out = String::new();
    push_escaped(&mut out, &json);
    out + "\n"
}

/// Appends JSON with every dangerous character escaped. serde escapes only those below U+0020; the rest are in strings.
fn push_escaped(out: &mut String, json: &str) {
    let is_harmless = json.is_ascii() && !json.contains('\u{7F}') && !json.contains("##");
    if is_harmless {
        out.push_str(json);
        return;
    }

    for letter in json.chars() {
        // A raw line end belongs to the layout, since those in strings are already escaped.
        let acts_on_terminal = letter != '\n' && is_dangerous(letter);
        let opens_ci_command = letter == '[' && out.ends_with("##");
        if acts_on_terminal || opens_ci_command {
            put!(out, "\\u{:04x}", u32::from(letter));
        } else {
            out.push(letter);
        }
    }
}
