//! Finds words, or parts of words, in a tag's value.

use crate::base::{OtherScripts, fold_name, fold_text};

/// Words to find in a text, in any order, whatever their letter case and accents.
#[derive(Clone, Debug)]
pub(crate) struct Phrase(Vec<String>);

impl Phrase {
    pub(super) fn is_in(&self, text: &str) -> bool {
        let text = fold_text(text, OtherScripts::Kept);
        self.0.iter().all(|word| contains_in_any_case(&text, word))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        let words = fold_text(words, OtherScripts::Kept);
        let words = words.split([' ', ',']).filter(|word| !word.is_empty());
        Self(words.map(String::from).collect())
    }
}

/// Words to find in the name of an opening, where an apostrophe or the British `Defence` makes no difference.
#[derive(Clone, Debug)]
pub(crate) struct OpeningWords(Phrase);

impl From<&str> for OpeningWords {
    fn from(words: &str) -> Self {
        let words = fold_name(words, OtherScripts::Kept).to_lowercase();
        Self(words.replace("defence", "defense").as_str().into())
    }
}

impl OpeningWords {
    pub(super) fn are_in(&self, name: &str) -> bool {
        let name = fold_name(name, OtherScripts::Kept);
        self.0.is_in(&name)
            || (name.contains("efence") && self.0.is_in(&name.replace("efence", "efense")))
    }
}

/// Whether `part`, which must not be empty, occurs in the text in any ASCII letter case.
#[inline]
fn contains_in_any_case(text: &str, part: &str) -> bool {
    let mut windows = text.as_bytes().windows(part.len());
    windows.any(|window| window.eq_ignore_ascii_case(part.as_bytes()))
}
