//! How alike two names must be to be taken for one player's with no game in common to show it.

use xxhash_rust::xxh3::xxh3_64;

use crate::pgn::PlayerName;

/// Shorter words that differ in a letter are different names, as Yifan and Yufan are.
const MIN_LETTERS_TO_VARY: usize = 6;

pub(super) struct Name {
    pub(super) text: Box<str>,
    pub(super) words: PlayerName,
    /// The same for its words in any order.
    pub(super) words_hash: u64,
    /// The first letter of its first name.
    initial: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    /// They differ only in accents, letter case, punctuation or order.
    SameWords,
    /// One is abbreviated, or transliterated otherwise.
    Close,
    /// One is only the surname of the other.
    Surname,
}

impl Name {
    pub(super) fn new(text: Box<str>) -> Self {
        let words = PlayerName::new(&text);
        let hashes = words.words().map(|word| xxh3_64(word.as_bytes()));
        let words_hash = hashes.fold(0, u64::wrapping_add);
        let initial = words.words().nth(1).and_then(|word| word.bytes().next());
        Self {
            text,
            words,
            words_hash,
            initial,
        }
    }

    pub(super) fn likeness(&self, other: &Self) -> Option<Likeness> {
        let is_same = self.words_hash == other.words_hash;
        // This tells most namesakes apart, without a look at their words.
        if !is_same
            && self
                .initial
                .zip(other.initial)
                .is_some_and(|(one, two)| one != two)
        {
            return None;
        }
        let surname = self.words.words().next()?;
        let other_surname = other.words.words().next()?;
        if is_same {
            return Some(Likeness::SameWords);
        }
        let has_same_surname = surname == other_surname;
        if !(has_same_surname || is_variant(surname, other_surname)) {
            return None;
        }
        // The versions of an engine are different players.
        if self.has_digit() || other.has_digit() {
            return None;
        }

        let mut given = self.given_names().zip(other.given_names()).peekable();
        if given.peek().is_none() {
            return has_same_surname.then_some(Likeness::Surname);
        }
        let agree = |(one, two): (&str, &str)| {
            let is_abbreviated =
                || self.abbreviates(one, two, other) || other.abbreviates(two, one, self);
            let is_whole = one.len() > 2;
            (one == two && (has_same_surname || is_whole))
                || is_variant(one, two)
                || (has_same_surname && is_abbreviated())
        };
        given.all(agree).then_some(Likeness::Close)
    }

    /// Whether this name leaves out the first name of another, or some of it.
    pub(super) fn is_short_for(&self, other: &Self) -> bool {
        match (self.given_names().next(), other.given_names().next()) {
            (None, Some(_)) => true,
            (Some(own), Some(full)) => {
                own != full && (full.starts_with(own) || own.len() <= 2 && full.len() > 2)
            }
            _ => false,
        }
    }

    fn given_names(&self) -> impl Iterator<Item = &str> {
        self.words.words().skip(1)
    }

    fn has_digit(&self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// Whether a word of this name is short for a word of the other.
    fn abbreviates(&self, word: &str, full: &str, other: &Self) -> bool {
        // `Adams,M` and `Adams,Mi` are how one list tells two players apart.
        if self.is_clipped() && other.is_clipped() {
            return false;
        }
        full.starts_with(word) && (word.len() == 1 || self.is_clipped() || self.text.ends_with('.'))
    }

    /// Whether it is written as `Karpov,Ana`, with just enough letters to tell namesakes apart.
    fn is_clipped(&self) -> bool {
        let given = self.text.split_once(',').map(|(_, given)| given);
        given.is_some_and(|given| !given.starts_with(' ') && given.len() <= 4)
    }
}

/// Whether two words may be transliterations of one.
fn is_variant(one: &str, other: &str) -> bool {
    if one.len().min(other.len()) < MIN_LETTERS_TO_VARY || one == other {
        return false;
    }
    // Petrov and Petrova, or Roberto and Roberta, are a man and a woman.
    if one.ends_with('a') != other.ends_with('a') {
        return false;
    }
    let without_h = |word: &str| word.replace("kh", "h");
    PlayerName::is_same_word(one, other)
        || (one.len() != other.len() && without_h(one) == without_h(other))
}
