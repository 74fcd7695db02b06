//! Escapes text from a file, so that it cannot control the screen or a CI log.

use std::borrow::Cow;

/// Matches control characters, those that reorder or break the text around them, and those that XML forbids.
pub(crate) fn is_dangerous(letter: char) -> bool {
    let breaks_or_reorders = matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let is_barred_from_xml = matches!(letter, '\u{FFFE}' | '\u{FFFF}');
    letter.is_control() || breaks_or_reorders || is_barred_from_xml
}

/// Returns the text as one line, with dangerous characters escaped as `\u{1b}` and CI commands broken up.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    // CI runners look for `##[` anywhere in a line, and for `::` at its start.
    let is_command = text.contains("##") || text.trim_start().starts_with("::");
    if !is_command && !text.contains(is_dangerous) {
        return text.into();
    }

    let mut safe = String::with_capacity(text.len() + 8);
    for letter in text.chars() {
        match letter {
            '\t' => safe.push(' '),
            '[' if safe.ends_with("##") => safe.push_str("\\["),
            ':' if safe.trim_start() == ":" => safe.push_str("\\:"),
            _ if is_dangerous(letter) => safe.extend(letter.escape_unicode()),
            _ => safe.push(letter),
        }
    }
    safe.into()
}

/// Like [`printable`], but it keeps the line ends.
pub(crate) fn printable_lines(text: &str) -> String {
    let lines: Vec<Cow<'_, str>> = text
        .split('\n')
        .map(|line| printable(line.trim_end_matches('\r')))
        .collect();
    lines.join("\n")
}
