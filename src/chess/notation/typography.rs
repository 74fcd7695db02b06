//! Characters that typesetting and copying put in place of those on a keyboard.

/// Whether a character is one of those with no width, which editors and web pages leave in text.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter,
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{2066}'..='\u{2069}'
        | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

/// Whether a character is a hyphen, or is typeset in the place of one.
pub(crate) fn is_dash(letter: char) -> bool {
    matches!(
        letter,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{5BE}'
    )
}

/// Replaces typographic characters with the ones on a keyboard, and drops invisible ones.
pub(crate) fn fold(word: &str) -> String {
    let mut folded = String::with_capacity(word.len());
    for letter in word.chars().filter(|&letter| !is_invisible(letter)) {
        match letter {
            _ if is_dash(letter) => folded.push('-'),
            '×' | '✕' => folded.push('x'),
            '†' => folded.push('+'),
            '‡' => folded.push('#'),
            '⁄' => folded.push('/'),
            '…' => folded.push_str("..."),
            '½' => folded.push_str("1/2"),
            // The full-width forms of East Asian keyboards.
            '\u{FF01}'..='\u{FF5E}' => folded.push((letter as u32 - 0xFEE0) as u8 as char),
            _ => folded.push(letter),
        }
    }
    folded
}
