//! Whether two names are one player's.
//!
//! The more other evidence links two names, the less alike they need to be. With no other evidence,
//! [`PlayerName::likeness`] decides. Within one short game it is [`PlayerName::is_like`], and within one
//! long game or one pairing [`PlayerName::may_be_same_person`].

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::player_name::{FirmLetters, has_digit, is_whole_word, sound};
use super::values::are_different;
use crate::pgn::PlayerName;

/// Shorter words that differ in a letter are different names, as Yifan and Yufan are.
const MIN_LETTERS_TO_VARY: usize = 6;

/// Shorter surnames that differ in a letter are different names, as Lin and Liu are.
const MIN_LETTERS_TO_MISSPELL: usize = 4;

/// Spellings of one word are at least this alike, by Jaro and Winkler's measure.
const MIN_SIMILARITY: f64 = 0.8;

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

/// Replacements, in order, after which the transliterations of a word agree. `^` and `$` are its start and its end.
#[rustfmt::skip]
const SPELLINGS: [(&str, &str); 24] = [
    ("chtch", "H"), ("shch", "H"), ("tsch", "H"), ("tch", "H"), ("sch", "H"), ("sh", "H"), ("ch", "H"), ("kh", "H"),
    ("h", "H"), ("pH", "f"), ("ff$", "v$"), ("ou", "u"), ("ue", "u"), ("oe", "o"), ("ae", "a"), ("x", "ks"),
    ("tz", "ts"), ("c", "k"), ("w", "v"), ("y", "i"), ("j", "i"), ("^ie", "^e"), ("der$", "dr$"), ("z", "s"),
];

/// Tells whether two words of names are one word.
type WordTest = fn(&str, &str) -> bool;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Likeness {
    /// They differ only in accents, letter case, punctuation or order.
    SameWords,
    /// One name is abbreviated, or transliterated differently.
    Close,
    /// One is only the surname of the other, or is both abbreviated and transliterated differently.
    Faint,
}

impl PlayerName {
    /// Whether each word of the shorter name is a spelling or the initial of its own word in the longer.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.has_words_like(other, is_same_word)
    }

    /// Like [`PlayerName::is_like`], but the words may differ only in their transliteration.
    pub(crate) fn is_other_spelling_of(&self, other: &Self) -> bool {
        self.has_words_like(other, |one, two| {
            // The first test is far quicker, and tells most words apart.
            FirmLetters::of_word(one.as_bytes()) == FirmLetters::of_word(two.as_bytes())
                && in_plain_letters(one) == in_plain_letters(two)
        })
    }

    fn has_words_like(&self, other: &Self, is_same: WordTest) -> bool {
        if self.numbers() != other.numbers() {
            false
        } else if self.words == other.words {
            true
        } else if self.words().count() <= other.words().count() {
            self.has_only_words_of(other, is_same)
        } else {
            other.has_only_words_of(self, is_same)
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
            .is_some_and(|(one, other)| is_whole_word(one) && is_same_word(one, other));
        has_same_surname
            && pairs
                .next()
                .is_some_and(|(one, other)| may_be_same_first_name(one, other))
            && self.numbers() == other.numbers()
    }

    pub(crate) fn shares_a_word_with(&self, other: &Self) -> bool {
        let is_shared = |word| other.words().any(|theirs| is_same_word(word, theirs));
        self.words()
            .filter(|word| is_whole_word(word))
            .any(is_shared)
    }

    fn has_only_words_of(&self, longer: &Self, is_same: WordTest) -> bool {
        let mut unmatched: Vec<&str> = longer.words().collect();
        let mut shares_whole_word = false;
        for word in self.words() {
            if let Some(index) = unmatched.iter().position(|other| is_same(word, other)) {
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

    /// How alike two names are when no game in common shows that they are one player's.
    pub(crate) fn likeness(&self, other: &Self) -> Option<Likeness> {
        let likeness = self.likeness_of_words(other)?;
        let own = self.qualifier().unwrap_or_default();
        let theirs = other.qualifier().unwrap_or_default();
        own.eq_ignore_ascii_case(theirs).then_some(likeness)
    }

    fn likeness_of_words(&self, other: &Self) -> Option<Likeness> {
        let is_same = self.words_hash == other.words_hash;
        // This tells most namesakes apart, without a look at their words.
        if !is_same && are_different(self.initial, other.initial) {
            return None;
        }
        let (surname, other_surname) = (self.surname(), other.surname());
        let has_same_surname = surname == other_surname;
        if !(is_same || has_same_surname || self.transliterates_surname_of(other)) {
            return None;
        }
        // The versions of an engine are different players.
        if surname.is_empty()
            || self.is_team()
            || other.is_team()
            || self.numbers() != other.numbers()
        {
            return None;
        }
        if is_same && has_same_surname {
            // `Berg,AH` is not `Berg,HA`.
            return (self.words == other.words).then_some(Likeness::SameWords);
        }
        if is_same {
            // `Martin, Thomas` and `Thomas, Martin` may well be two people.
            let is_reversed = self.text.contains(',') && other.text.contains(',');
            return Some(if is_reversed {
                Likeness::Faint
            } else {
                Likeness::SameWords
            });
        }
        if has_digit(&self.text) {
            return None;
        }

        let mut given = self.given_names().zip(other.given_names()).peekable();
        if given.peek().is_none() {
            return has_same_surname.then_some(Likeness::Faint);
        }
        let mut likeness = if self.adds_a_given_name_to(other) || other.adds_a_given_name_to(self) {
            Likeness::Faint
        } else {
            Likeness::Close
        };
        for (one, two) in given {
            let is_whole = one.len() > 2;
            if (one == two && (has_same_surname || is_whole)) || is_transliteration(one, two) {
                continue;
            }
            if one == two
                || !(self.abbreviates(one, two, other) || other.abbreviates(two, one, self))
            {
                return None;
            }
            if !has_same_surname {
                likeness = Likeness::Faint;
            }
        }
        Some(likeness)
    }

    fn transliterates_surname_of(&self, other: &Self) -> bool {
        self.surname().len().min(other.surname().len()) >= MIN_LETTERS_TO_VARY
            && self.plain_surname_hash() == other.plain_surname_hash()
    }

    fn plain_surname_hash(&self) -> u64 {
        let hash = || FxBuildHasher.hash_one(in_plain_letters(&self.surname()));
        *self.plain_surname.get_or_init(hash)
    }

    /// In many countries a second given name makes another person, and lists add a second initial to tell two apart.
    fn adds_a_given_name_to(&self, other: &Self) -> bool {
        other.full_first_name().is_some()
            && self.given_names().count() > other.given_names().count()
    }

    /// Whether this name leaves out the first name of another, or some of it.
    pub(crate) fn is_short_for(&self, other: &Self) -> bool {
        match (self.given_names().next(), other.given_names().next()) {
            (None, Some(_)) => true,
            (Some(own), Some(full)) => {
                own != full && (full.starts_with(own) || own.len() <= 2 && full.len() > 2)
            }
            _ => false,
        }
    }

    /// A number that is greater the more letters of the given names there are, and the same for all that give one in full.
    pub(crate) fn fullness(&self) -> usize {
        let qualifier = self.qualifier().unwrap_or_default();
        let given = || {
            self.given_names()
                .filter(|word| !word.eq_ignore_ascii_case(qualifier))
        };
        if given().any(is_whole_word) && !self.is_cut() {
            return usize::MAX;
        }
        given().map(str::len).sum()
    }

    /// Whether a word of this name is short for a word of the other.
    fn abbreviates(&self, word: &str, full: &str, other: &Self) -> bool {
        // `Adams,M` and `Adams,Mi` are how one list tells two players apart.
        if self.is_clipped() && other.is_clipped() {
            return false;
        }
        full.starts_with(word) && (word.len() == 1 || self.is_cut())
    }

    /// Whether its first name is shortened, as in `Karpov,Ana` or `Karpov, An.`, but not in `Karpov, Anatoly E.`
    fn is_cut(&self) -> bool {
        self.is_clipped() || (self.text.ends_with('.') && self.given_names().count() == 1)
    }

    /// Whether it is written as `Karpov,Ana`, with just enough letters to tell namesakes apart.
    fn is_clipped(&self) -> bool {
        let name = self
            .qualifier()
            .and_then(|qualifier| self.text.strip_suffix(qualifier))
            .map_or(&*self.text, str::trim_end);
        let given = name.split_once(',').map(|(_, given)| given);
        given.is_some_and(|given| !given.starts_with(' ') && given.len() <= 4)
    }

    /// Whether both give a first name in full, and neither is a form of any word of the other, as with John and Joan.
    pub(crate) fn has_other_first_name_than(&self, other: &Self) -> bool {
        let is_missing_from = |name: &Self, other: &Self| {
            name.full_first_name()
                .is_some_and(|first| !other.words().any(|word| is_same_first_name(first, word)))
        };
        self.words_hash != other.words_hash
            && is_missing_from(self, other)
            && is_missing_from(other, self)
    }

    fn full_first_name(&self) -> Option<&str> {
        self.given_names()
            .next()
            .filter(|name| name.len() > 2 && !self.is_cut())
    }

    /// Whether the first names are the same in full, and the surnames differ in one letter. A last `a` does
    /// not count, since it may tell a woman from a man.
    pub(crate) fn is_misspelling_of(&self, other: &Self) -> bool {
        let (one, two) = (self.surname(), other.surname());
        one.len().min(two.len()) >= MIN_LETTERS_TO_MISSPELL
            && one.ends_with('a') == two.ends_with('a')
            && differ_by_one_typo(&one, &two)
            && self.full_first_name().is_some()
            && self.given_names().eq(other.given_names())
            && !has_digit(&self.text)
    }
}

/// Whether a letter is wrong, missing, or swapped with the next, in words of three letters or more.
fn differ_by_one_typo(one: &str, other: &str) -> bool {
    // One typo leaves the first letter or the last as it is. That is quicker to see than the distance.
    let has_same_start = one.bytes().next() == other.bytes().next();
    let has_same_end = one.bytes().next_back() == other.bytes().next_back();
    one.len().abs_diff(other.len()) <= 1
        && (has_same_start || has_same_end)
        && strsim::osa_distance(one, other) == 1
}

/// Whether two words may be transliterations of one.
fn is_transliteration(one: &str, other: &str) -> bool {
    // Comparing the sounds is far quicker, and rules out most pairs. `kh` and `h` differ in the class `s`.
    let firm_sounds = |word| sound(word).filter(|&class| class != 's');
    one.len().min(other.len()) >= MIN_LETTERS_TO_VARY
        && one != other
        && firm_sounds(one).eq(firm_sounds(other))
        && in_plain_letters(one) == in_plain_letters(other)
}

/// Whether two words of names are the same but for their transliteration.
fn is_same_word(one: &str, other: &str) -> bool {
    if one == other {
        return true;
    }
    // Short words that differ at all are different names, as Li and Lu are.
    if one.len() <= 3 || other.len() <= 3 {
        return false;
    }
    sound(one).eq(sound(other)) && strsim::jaro_winkler(one, other) >= MIN_SIMILARITY
}

/// The index of the first candidate that is an initial of `word`, or of which `word` is an initial.
fn find_by_initial(word: &str, candidates: &[&str]) -> Option<usize> {
    candidates
        .iter()
        .position(|other| is_initial(word, other) || is_initial(other, word))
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

/// Whether two full first names are forms of one, as Yuri and Jurij or Alex and Alexander are, and Paul and Paula are not.
fn is_same_first_name(one: &str, other: &str) -> bool {
    let is_short_form = |short: &str, full: &str| {
        NICKNAMES.contains(&[short, full])
            || (full.starts_with(short) && short.len() > 2 && full.len() >= short.len() + 3)
    };
    is_short_form(one, other)
        || is_short_form(other, one)
        || in_plain_letters(one) == in_plain_letters(other)
}

/// A word with one spelling for each sound that transliterations spell in several ways.
fn in_plain_letters(word: &str) -> Vec<char> {
    let mut plain = format!("^{word}$");
    for (from, to) in SPELLINGS {
        // Few apply to any one word, and looking is far quicker than replacing.
        if plain.contains(from) {
            plain = plain.replace(from, to);
        }
    }
    let mut letters: Vec<char> = plain.chars().collect();
    letters.dedup();
    letters
}
