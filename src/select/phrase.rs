//! Finds words, or parts of words, in a tag's value.

use std::borrow::Cow;

use deunicode::deunicode_char;
use unicode_normalization::UnicodeNormalization;

/// Words to find in a text, in any order, whatever their letter case and accents.
#[derive(Clone, Debug)]
pub(crate) struct Phrase(Vec<String>);

impl Phrase {
    pub(super) fn is_in(&self, text: &str) -> bool {
        let text = without_accents(text);
        self.0.iter().all(|word| {
            let mut parts = text.as_bytes().windows(word.len());
            parts.any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        let words = without_accents(words);
        let words = words.split([' ', ',']).filter(|word| !word.is_empty());
        Self(words.map(String::from).collect())
    }
}

/// Removes accents, so that the text can be compared with `eq_ignore_ascii_case`. Scripts other than Latin keep their
/// letters, as their transliterations would match too much.
pub(super) fn without_accents(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::new();
    for letter in text.to_lowercase().nfd() {
        if is_latin_or_punctuation(letter) {
            plain.push_str(deunicode_char(letter).unwrap_or_default());
        } else {
            plain.push(letter);
        }
    }
    plain.into()
}

/// Whether a character is Latin or punctuation. The first range also holds the combining accents.
fn is_latin_or_punctuation(letter: char) -> bool {
    matches!(letter, ..'\u{370}' | '\u{1E00}'..='\u{1EFF}' | '\u{2000}'..='\u{206F}')
}
