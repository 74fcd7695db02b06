//! The one way to compare names and other words whatever their accents.

use std::borrow::Cow;

use deunicode::deunicode_char;
use unicode_normalization::UnicodeNormalization;

const APOSTROPHES: [char; 2] = ['\'', '`'];

/// What becomes of the letters of scripts other than Latin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OtherScripts {
    /// They stay, in lowercase. A search for their transliterations would match too much.
    Kept,
    Transliterated,
}

/// Turns Latin letters and punctuation into ASCII, so that the text can be compared with `eq_ignore_ascii_case`.
pub(crate) fn fold_text(text: &str, other_scripts: OtherScripts) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_latin_or_punctuation(letter) || other_scripts == OtherScripts::Transliterated {
            folded.push_str(deunicode_char(letter).unwrap_or("?"));
        } else {
            // The way through the capital makes one letter of the two forms of sigma.
            let lowercase = letter.to_uppercase().flat_map(char::to_lowercase);
            let parts = lowercase.nfd();
            folded.extend(parts.filter(|&part| !is_latin_or_punctuation(part)));
        }
    }
    folded.into()
}

/// Like [`fold_text`], and without apostrophes, so that `O’Kelly` is `OKelly`.
pub(crate) fn fold_name(name: &str, other_scripts: OtherScripts) -> Cow<'_, str> {
    let folded = fold_text(name, other_scripts);
    let is_apostrophe = |byte: u8| APOSTROPHES.contains(&byte.into());
    if folded.bytes().any(is_apostrophe) {
        return folded.replace(APOSTROPHES, "").into();
    }
    folded
}

/// Whether a character is Latin or punctuation. The first range also holds the combining accents.
fn is_latin_or_punctuation(letter: char) -> bool {
    matches!(letter, ..'\u{370}' | '\u{1E00}'..='\u{1EFF}' | '\u{2000}'..='\u{206F}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_is_folded_alike_whatever_becomes_of_other_scripts() {
        for scripts in [OtherScripts::Kept, OtherScripts::Transliterated] {
            assert_eq!(
                fold_name("O’Réti, Søren Re\u{301}", scripts),
                "OReti, Soren Re"
            );
        }
        assert_eq!(
            fold_text("Таль ΝΊΚΟΣ Νίκος", OtherScripts::Kept),
            "таль νικοσ νικοσ"
        );
        assert_eq!(fold_name("Таль", OtherScripts::Transliterated), "Tal");
    }
}
