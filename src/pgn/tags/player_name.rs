//! A player's name, taken apart so that it can be compared with other spellings.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use arrayvec::ArrayVec;
use rustc_hash::FxHasher;
use xxhash_rust::xxh3::xxh3_64;

use crate::base::{OtherScripts, fold_name};
use crate::pgn::text::is_one_of;

const TITLES: [&str; 9] = ["gm", "im", "fm", "cm", "wgm", "wim", "wfm", "wcm", "dr"];

/// The words that tell a father from a son.
const GENERATIONS: [&str; 4] = ["jr", "sr", "ii", "iii"];

/// The words for `and` that join the members of a team.
const CONJUNCTIONS: [&str; 3] = [" and ", " und ", " et "];

#[derive(Clone, Debug)]
pub(crate) struct PlayerName {
    /// The name as it is written.
    pub(crate) text: Box<str>,
    /// Its words in lowercase Latin letters, without accents, titles or punctuation, each followed by a
    /// space. The likeliest surname comes first, and an unknown player has no words.
    pub(crate) words: Box<str>,
    /// A hash that is the same for these words in any order.
    pub(crate) words_hash: u64,
    /// The first letter of the first name.
    pub(crate) initial: Option<u8>,
    /// How many of the words are the surname. Only a comma shows that there are several.
    pub(super) surname_words: u8,
    /// The hash of the surname in plain letters. It is slow to work out, and one name is compared with many.
    pub(super) plain_surname: OnceLock<u64>,
}

/// The hash keys under which to look for other spellings of a name.
pub(crate) type NameKeys = ArrayVec<u64, { PlayerName::MAX_KEYS }>;

impl PlayerName {
    /// How many words of a name are kept. Later ones only add work, so they are dropped unless they hold a digit.
    const MAX_WORDS: usize = 8;
    const MAX_KEYS: usize = 4;
    const MAX_LETTERS: usize = 120;

    pub(crate) fn new(name: &str) -> Self {
        let clipped = &name[..name.floor_char_boundary(Self::MAX_LETTERS)];
        let mut latin = fold_name(clipped, OtherScripts::Transliterated).into_owned();
        if ends_in_two_initials(&latin) {
            latin.insert(latin.len() - 1, ' ');
        }
        latin.make_ascii_lowercase();
        let mut words: Vec<&str> = words_of(&latin).collect();
        let surname_words = latin
            .split_once(',')
            .map_or(1, |(surname, _)| words_of(surname).count().max(1));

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
        let hashes = kept
            .split_ascii_whitespace()
            .map(|word| xxh3_64(word.as_bytes()));
        Self {
            text: name.into(),
            words_hash: hashes.fold(0, u64::wrapping_add),
            initial: kept
                .split_ascii_whitespace()
                .nth(surname_words)
                .and_then(|word| word.bytes().next()),
            surname_words: surname_words as u8,
            plain_surname: OnceLock::new(),
            words: kept.into(),
        }
    }

    /// The name's normalised words, with the likeliest surname first.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.words.split_ascii_whitespace()
    }

    /// The hash keys under which to look for other spellings of the name. The name is stored under the first.
    pub(crate) fn keys(&self) -> NameKeys {
        // Spellings agree in their digits, so the versions of one engine need not be compared with each other.
        let mut digits = FxHasher::default();
        if has_digit(&self.words) {
            self.numbers().hash(&mut digits);
        }

        let mut keys = ArrayVec::new();
        for (index, word) in self.words().take(Self::MAX_KEYS).enumerate() {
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

    /// A quick test that every other spelling passes: a word of it sounds like this surname.
    pub(crate) fn may_share_surname_with(&self, name: &str) -> bool {
        let Some(surname) = self.words().next() else {
            return false;
        };
        if !name.is_ascii() {
            return self.may_share_surname_with(&fold_name(name, OtherScripts::Transliterated));
        }
        let mut words = name.split(BETWEEN_WORDS).filter(|word| is_whole_word(word));
        words.any(|word| sound(word).eq(sound(surname)))
    }

    /// Whether another spelling of the name could begin with this byte.
    pub(crate) fn has_word_with_initial(&self, first_byte: u8) -> bool {
        let initial = first_byte.to_ascii_lowercase();
        !initial.is_ascii() || self.words().any(|word| word.as_bytes()[0] == initial)
    }

    /// The numbers in the name, in order, such as the version of an engine.
    pub(super) fn numbers(&self) -> Vec<&str> {
        self.text
            .split(|letter: char| !letter.is_ascii_digit())
            .filter(|digits| !digits.is_empty())
            .collect()
    }

    /// The words of the surname, run together.
    pub(crate) fn surname(&self) -> Cow<'_, str> {
        match self.surname_words {
            1 => self.words().next().unwrap_or_default().into(),
            count => self.words().take(count.into()).collect(),
        }
    }

    pub(crate) fn given_names(&self) -> impl Iterator<Item = &str> {
        self.words().skip(self.surname_words.into())
    }

    /// A last word that is there to tell namesakes apart: a generation such as `Jr`, or a federation such as `UKR`.
    pub(super) fn qualifier(&self) -> Option<&str> {
        let (name, last) = self.text.trim_end_matches('.').rsplit_once(' ')?;
        let is_generation = is_one_of(last, &GENERATIONS);
        let has_first_name = name.contains(',') && !name.ends_with(',');
        let is_federation = last.len() == 3 && has_first_name && stands_out_in_capitals(last, name);
        (is_generation || is_federation).then_some(last)
    }

    /// Whether it names several people, as in a consultation game.
    pub(super) fn is_team(&self) -> bool {
        self.text.contains([':', '&', '/', '+', ';'])
            || CONJUNCTIONS.iter().any(|word| self.text.contains(word))
            || self.text.matches(',').count() > 1
    }
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty() && !TITLES.contains(word))
}

/// Whether a name is written as `Nisipeanu,LD`.
fn ends_in_two_initials(name: &str) -> bool {
    name.split_once(',').is_some_and(|(surname, given)| {
        let given = given.trim_start();
        given.len() == 2 && stands_out_in_capitals(given, surname)
    })
}

/// Whether a word is in capitals although the rest of its name is not.
fn stands_out_in_capitals(word: &str, rest: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_uppercase()) && rest.chars().any(char::is_lowercase)
}

/// Takes the last whole word for the surname, which suits both "Mikhail Tal" and "Tal M".
fn move_surname_to_front(words: &mut [&str]) {
    if let Some(surname) = words.iter().rposition(|word| is_whole_word(word)) {
        words[..=surname].rotate_right(1);
    }
}

pub(super) fn is_whole_word(word: &str) -> bool {
    word.len() > 1
}

pub(super) fn has_digit(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
}

/// What parts the words of a name whose sounds are compared.
const BETWEEN_WORDS: [char; 4] = [' ', ',', '-', '.'];

/// The letters that are the same in every spelling of a word, since they stand only for themselves in a [`sound`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FirmLetters(u8);

impl FirmLetters {
    const LETTERS: &[u8] = b"bdglmnr";
    const END_OF_WORD: u8 = 0x80;
    /// For each byte, the bit of its firm letter, the mark of a word's end, or 0.
    const BITS: [u8; 256] = {
        let mut bits = [0; 256];
        let mut index = 0;
        while index < Self::LETTERS.len() {
            let letter = Self::LETTERS[index];
            bits[letter as usize] = 1 << index;
            bits[letter.to_ascii_uppercase() as usize] = 1 << index;
            index += 1;
        }
        let mut index = 0;
        while index < BETWEEN_WORDS.len() {
            bits[BETWEEN_WORDS[index] as usize] = Self::END_OF_WORD;
            index += 1;
        }
        bits
    };

    pub(crate) fn of_surname(name: &PlayerName) -> Self {
        Self::of_word(name.words().next().unwrap_or_default().as_bytes())
    }

    pub(super) fn of_word(word: &[u8]) -> Self {
        let bits = word.iter().map(|&byte| Self::BITS[usize::from(byte)]);
        Self(bits.fold(0, |all, bit| all | bit) & !Self::END_OF_WORD)
    }

    /// Whether a word of a name may have just these, which its bytes show before they are decoded.
    pub(crate) fn may_be_in(self, name: &[u8]) -> bool {
        // This runs for every name of an archive, so the loop has no branch.
        let (mut word, mut is_found) = (0, false);
        for &byte in name {
            let bit = Self::BITS[usize::from(byte)];
            let has_ended = bit == Self::END_OF_WORD;
            is_found |= has_ended & (word == self.0);
            word = std::hint::select_unpredictable(has_ended, 0, word | bit);
        }
        is_found || word == self.0 || !name.is_ascii()
    }
}

/// A phonetic key for a word: its digits and consonants, merging those that transliterations disagree on.
pub(super) fn sound(word: &str) -> impl Iterator<Item = char> {
    let bytes = word.as_bytes();
    let mut last = None;
    (0..bytes.len()).filter_map(move |at| {
        let class = match (bytes[at].to_ascii_lowercase(), &bytes[at + 1..]) {
            (b'a' | b'e' | b'i' | b'o' | b'u' | b'y' | b'j' | b'h' | b'\'', _) => return None,
            (b't', [b's', b'c', b'h', ..] | [b'c', b'h', ..]) => return None,
            (b'v' | b'w', _) | (b'p', [b'h', ..]) => 'f',
            (b'c' | b'k' | b'q' | b'x' | b'z', _) => 's',
            (letter, _) => char::from(letter),
        };
        let is_repeated = last.replace(class) == Some(class);
        (class.is_ascii_digit() || !is_repeated).then_some(class)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn firm_letters_pass_every_spelling_and_reject_other_words() {
        let firm = FirmLetters::of_surname(&PlayerName::new("Korchnoi, Viktor"));
        for name in ["Kortschnoj,V", "Viktor KORCHNOY", "V.Kor'chnoi", "Корчной"] {
            assert!(firm.may_be_in(name.as_bytes()), "{name}");
        }
        for name in ["Kramnik,V", "Tal, Mikhail", "Kor-Chnoi", ""] {
            assert!(!firm.may_be_in(name.as_bytes()), "{name}");
        }
    }
}
