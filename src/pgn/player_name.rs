//! Tells when two spellings are one player's name.

use std::hash::{Hash, Hasher};

use arrayvec::ArrayVec;
use deunicode::deunicode;
use rustc_hash::FxHasher;

/// Spellings of one word are at least this alike, by Jaro and Winkler's measure.
const MIN_SIMILARITY: f64 = 0.8;
const TITLES: [&str; 9] = ["gm", "im", "fm", "cm", "wgm", "wim", "wfm", "wcm", "dr"];
/// What pairing programs write in the place of an opponent.
const BYE_NAMES: [&str; 5] = ["", "bye", "(bye)", "spielfrei", "exempt"];

/// Short forms of first names that do not begin as the full ones do.
const NICKNAMES: [[&str; 2]; 12] = [
    ["bobby", "robert"],
    ["bob", "robert"],
    ["bill", "william"],
    ["billy", "william"],
    ["dick", "richard"],
    ["jack", "john"],
    ["jim", "james"],
    ["ted", "edward"],
    ["tony", "anthony"],
    ["sasha", "alexander"],
    ["misha", "mikhail"],
    ["susan", "zsuzsa"],
];

pub(crate) fn is_name_of_bye(name: &str) -> bool {
    BYE_NAMES.iter().any(|bye| name.eq_ignore_ascii_case(bye))
}

/// A name as words in small Latin letters, without accents, titles or punctuation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlayerName {
    /// Each with a space after it. The likeliest surname comes first, and an unknown player has none.
    words: Box<str>,
}

impl PlayerName {
    /// Longer names keep only their numbers, since their other words add nothing but work.
    const MAX_WORDS: usize = 4;
    const MAX_LETTERS: usize = 120;

    pub(crate) fn new(name: &str) -> Self {
        let clipped = &name[..name.floor_char_boundary(Self::MAX_LETTERS)];
        let mut latin = if clipped.is_ascii() {
            clipped.to_owned()
        } else {
            deunicode(clipped)
        };
        latin.make_ascii_lowercase();
        if latin.contains('\'') {
            latin = latin.replace('\'', "");
        }
        let mut words: Vec<&str> = latin
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty() && !TITLES.contains(word))
            .collect();

        // With a comma, as in "Tal, Mikhail", the surname is first already.
        if !latin.contains(',') {
            move_surname_to_front(&mut words);
        }

        let mut kept = String::with_capacity(words.iter().map(|word| word.len() + 1).sum());
        for (index, word) in words.into_iter().enumerate() {
            if index < Self::MAX_WORDS || has_digit(word) {
                kept.push_str(word);
                kept.push(' ');
            }
        }
        Self { words: kept.into() }
    }

    /// The likeliest surname first.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.words.split_ascii_whitespace()
    }

    /// Keys under which to look for other spellings of the name. Store it under the first.
    pub(crate) fn keys(&self) -> ArrayVec<u64, { Self::MAX_WORDS }> {
        // Spellings agree in their digits, so the versions of one engine need not be compared with each other.
        let mut digits = FxHasher::default();
        if has_digit(&self.words) {
            self.sorted_digits().hash(&mut digits);
        }

        let mut keys = ArrayVec::new();
        for (index, word) in self.words().take(Self::MAX_WORDS).enumerate() {
            let is_surname = index == 0;
            if is_surname || is_whole_word(word) {
                let mut key = digits.clone();
                sound(word).for_each(|class| class.hash(&mut key));
                keys.push(key.finish());
            }
        }
        if keys.is_empty() {
            keys.push(0);
        }
        keys
    }

    fn sorted_digits(&self) -> String {
        let mut digits: Vec<char> = self.words.chars().filter(char::is_ascii_digit).collect();
        digits.sort_unstable();
        String::from_iter(digits)
    }

    /// Whether each word of the shorter name is a spelling or the initial of its own word in the longer.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        if self == other {
            true
        } else if self.words().count() <= other.words().count() {
            self.is_short_for(other)
        } else {
            other.is_short_for(self)
        }
    }

    /// A looser test, for names that something else ties together, such as the same long game. It asks
    /// only that the surnames and the first of the first names agree.
    pub(crate) fn may_be_same_person(&self, other: &Self) -> bool {
        if self.is_like(other) {
            return true;
        }
        let mut pairs = self.words().zip(other.words());
        let has_same_surname = pairs
            .next()
            .is_some_and(|(one, other)| is_whole_word(one) && Self::is_same_word(one, other));
        has_same_surname
            && pairs
                .next()
                .is_some_and(|(one, other)| may_be_same_first_name(one, other))
            && self.sorted_digits() == other.sorted_digits()
    }

    pub(crate) fn shares_a_word_with(&self, other: &Self) -> bool {
        let is_shared = |word| other.words().any(|theirs| Self::is_same_word(word, theirs));
        self.words()
            .filter(|word| is_whole_word(word))
            .any(is_shared)
    }

    /// Whether two words of names are the same but for their transliteration.
    pub(crate) fn is_same_word(one: &str, other: &str) -> bool {
        if one == other {
            return true;
        }
        // Short words that differ at all are different names, as Li and Lu are.
        if one.len() <= 3 || other.len() <= 3 {
            return false;
        }
        sound(one).eq(sound(other)) && strsim::jaro_winkler(one, other) >= MIN_SIMILARITY
    }

    fn is_short_for(&self, longer: &Self) -> bool {
        let mut unmatched: Vec<&str> = longer.words().collect();
        let mut shares_whole_word = false;
        for word in self.words() {
            if let Some(index) = find_spelling(word, &unmatched) {
                shares_whole_word |= is_whole_word(word);
                unmatched.remove(index);
            } else if let Some(index) = find_by_initial(word, &unmatched) {
                unmatched.remove(index);
            } else {
                return false;
            }
        }

        // Initials alone prove nothing, and "Player 1" is not "Player".
        shares_whole_word && !unmatched.into_iter().any(has_digit)
    }
}

/// Takes the last whole word for the surname, which suits both "Mikhail Tal" and "Tal M".
fn move_surname_to_front(words: &mut [&str]) {
    if let Some(surname) = words.iter().rposition(|word| is_whole_word(word)) {
        words[..=surname].rotate_right(1);
    }
}

fn find_spelling(word: &str, candidates: &[&str]) -> Option<usize> {
    candidates
        .iter()
        .position(|other| PlayerName::is_same_word(word, other))
}

/// Either of the two may be the initial.
fn find_by_initial(word: &str, candidates: &[&str]) -> Option<usize> {
    candidates
        .iter()
        .position(|other| is_initial(word, other) || is_initial(other, word))
}

fn is_whole_word(word: &str) -> bool {
    word.len() > 1
}

fn has_digit(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
}

fn is_initial(initial: &str, word: &str) -> bool {
    initial.len() <= 2 && word.len() > 2 && word.starts_with(initial) && !has_digit(initial)
}

fn may_be_same_first_name(one: &str, other: &str) -> bool {
    // `LD` stands for Liviu-Dieter.
    let are_initials =
        one.len().min(other.len()) <= 2 && one.bytes().next() == other.bytes().next();
    are_initials
        || one.starts_with(other)
        || other.starts_with(one)
        || NICKNAMES.contains(&[one, other])
        || NICKNAMES.contains(&[other, one])
        || strsim::jaro_winkler(one, other) >= MIN_SIMILARITY
}

/// A word's consonants, with those merged that transliterations disagree on, and its digits.
fn sound(word: &str) -> impl Iterator<Item = char> {
    let bytes = word.as_bytes();
    let mut last = None;
    (0..bytes.len()).filter_map(move |at| {
        let class = match bytes[at..] {
            [b'a' | b'e' | b'i' | b'o' | b'u' | b'y' | b'j' | b'h', ..] => return None,
            [b't', b's', b'c', b'h', ..] | [b't', b'c', b'h', ..] => return None,
            [b'v' | b'w', ..] | [b'p', b'h', ..] => 'f',
            [b'c' | b'k' | b'q' | b'x' | b'z', ..] => 's',
            _ => char::from(bytes[at]),
        };
        let is_repeated = last.replace(class) == Some(class);
        (class.is_ascii_digit() || !is_repeated).then_some(class)
    })
}
