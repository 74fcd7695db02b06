//! Finds words in names.

use deunicode::deunicode;

/// Words to find in a text, in any order, whatever their letter case and accents.
#[derive(Clone, Debug)]
pub(crate) struct Phrase(Vec<String>);

impl Phrase {
    pub(super) fn is_in(&self, text: &str) -> bool {
        let text = simplify(text);
        self.0.iter().all(|word| text.contains(word))
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        Self(
            simplify(words)
                .split([' ', ','])
                .filter(|word| !word.is_empty())
                .map(String::from)
                .collect(),
        )
    }
}

/// Accents go from Latin letters. Other scripts stay, as their transliterations would match too much.
fn simplify(text: &str) -> String {
    let lower = text.to_lowercase();
    if lower.chars().all(|letter| letter < '\u{370}') {
        deunicode(&lower)
    } else {
        lower
    }
}
