//! Finds a player by whole words of the name.

use super::phrase::{Phrase, without_accents};

/// A name to find, in any word order, case or accents. An initial stands for a first name, and `Kasp*` is a prefix.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    words: Vec<Word>,
    as_parts: Phrase,
}

#[derive(Clone, Debug)]
struct Word {
    text: String,
    is_prefix: bool,
}

impl From<&str> for Name {
    fn from(name: &str) -> Self {
        let mut words = Vec::new();
        for typed in without_accents(name).split(|letter| is_separator(letter) && letter != '*') {
            let text = typed.replace('*', "");
            if !text.is_empty() {
                words.push(Word {
                    text,
                    is_prefix: typed.ends_with('*'),
                });
            }
        }
        Self {
            words,
            as_parts: name.replace('*', "").as_str().into(),
        }
    }
}

impl Name {
    pub(super) fn matches(&self, name: &str) -> bool {
        // A name with no words, such as `?`, is matched as a substring.
        if self.words.is_empty() {
            return self.as_parts.is_in(name);
        }

        // This rejects nearly every name before it is split into words.
        let name = without_accents(name);
        if !self.words.iter().any(|wanted| wanted.is_part_of(&name)) {
            return false;
        }

        // Initials alone prove nothing.
        if !words_of(&name).any(|word| self.words.iter().any(|wanted| wanted.is_spelt_as(word))) {
            return false;
        }

        let mut unused: Vec<&str> = words_of(&name).collect();
        let mut unmatched = Vec::new();
        for wanted in &self.words {
            if !take(&mut unused, |word| wanted.is_spelt_as(word)) {
                unmatched.push(wanted.text.as_str());
            }
        }
        let first_names = name
            .split_once(',')
            .map_or("", |(_, first_names)| first_names.trim());
        unmatched
            .into_iter()
            .all(|wanted| take(&mut unused, |word| stands_for(word, wanted, first_names)))
    }

    /// Whether it would match if parts of words were enough.
    pub(super) fn matches_in_part(&self, name: &str) -> bool {
        self.as_parts.is_in(name)
    }

    /// The words that are looked for, in lowercase.
    pub(crate) fn words(&self) -> String {
        let words: Vec<&str> = self.words.iter().map(|word| word.text.as_str()).collect();
        words.join(" ").to_lowercase()
    }
}

impl Word {
    fn is_part_of(&self, name: &str) -> bool {
        let text = self.text.as_bytes();
        let mut parts = name.as_bytes().windows(text.len());
        parts.any(|part| part.eq_ignore_ascii_case(text))
    }

    fn is_spelt_as(&self, word: &str) -> bool {
        starts_with(word, &self.text) && (self.is_prefix || word.len() == self.text.len())
    }
}

/// Whether one is the initial of the other. Databases also cut a first name to two letters: `Polgar,Ju`.
fn stands_for(word: &str, wanted: &str, first_names: &str) -> bool {
    let is_initial =
        |text: &str| text.chars().count() == 1 && text.starts_with(char::is_alphabetic);
    let is_cut = word.len() == 2 && word == first_names;
    (is_initial(wanted) && starts_with(word, wanted))
        || ((is_initial(word) || is_cut) && starts_with(wanted, word))
}

/// Removes the first word that fits, and says whether there was one.
fn take(words: &mut Vec<&str>, fits: impl Fn(&str) -> bool) -> bool {
    let index = words.iter().position(|word| fits(word));
    index.map(|index| words.remove(index)).is_some()
}

fn starts_with(word: &str, start: &str) -> bool {
    word.get(..start.len())
        .is_some_and(|part| part.eq_ignore_ascii_case(start))
}

fn words_of(name: &str) -> impl Iterator<Item = &str> {
    name.split(is_separator).filter(|word| !word.is_empty())
}

fn is_separator(letter: char) -> bool {
    !letter.is_alphanumeric()
}
