//! Tells when two spellings are one player's name.

use deunicode::deunicode;

/// Spellings of one word are at least this alike, by Jaro and Winkler's measure.
const MIN_SIMILARITY: f64 = 0.8;
const TITLES: [&str; 9] = ["gm", "im", "fm", "cm", "wgm", "wim", "wfm", "wcm", "dr"];

/// A name as words in small Latin letters, without accents, titles or punctuation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlayerName {
    /// The likeliest surname comes first. An unknown player has no words.
    words: Box<[Box<str>]>,
}

impl PlayerName {
    /// Longer names keep only their numbers, since their other words add nothing but work.
    const MAX_WORDS: usize = 4;
    const MAX_LETTERS: usize = 120;

    pub(crate) fn new(name: &str) -> Self {
        let clipped = &name[..name.floor_char_boundary(Self::MAX_LETTERS)];
        let latin = deunicode(clipped).to_lowercase().replace('\'', "");
        let mut words: Vec<&str> = latin
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty() && !TITLES.contains(word))
            .collect();

        // With a comma, as in "Tal, Mikhail", the surname is first already.
        if !latin.contains(',') {
            move_surname_to_front(&mut words);
        }

        let mut kept = Vec::with_capacity(words.len());
        for (index, word) in words.into_iter().enumerate() {
            if index < Self::MAX_WORDS || has_digit(word) {
                kept.push(Box::from(word));
            }
        }
        Self { words: kept.into() }
    }

    /// Keys under which to look for other spellings of the name. Store it under the first.
    pub(crate) fn keys(&self) -> Vec<String> {
        if self.words.is_empty() {
            return vec![String::new()];
        }

        // Spellings agree in their digits, so the versions of one engine need not be compared with each other.
        let digits = self.sorted_digits();
        let mut keys = Vec::new();
        for (index, word) in self.words.iter().take(Self::MAX_WORDS).enumerate() {
            let is_surname = index == 0;
            if is_surname || is_whole_word(word) {
                keys.push(sound(word) + &digits);
            }
        }
        keys
    }

    fn sorted_digits(&self) -> String {
        let mut digits = Vec::new();
        for word in &self.words {
            digits.extend(word.chars().filter(char::is_ascii_digit));
        }
        digits.sort_unstable();
        String::from_iter(digits)
    }

    /// Whether each word of the shorter name is a spelling or the initial of its own word in the longer.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        if self == other {
            true
        } else if self.words.len() <= other.words.len() {
            self.is_short_for(other)
        } else {
            other.is_short_for(self)
        }
    }

    fn is_short_for(&self, longer: &Self) -> bool {
        let mut unmatched: Vec<&str> = longer.words.iter().map(Box::as_ref).collect();
        let mut shares_whole_word = false;
        for word in &self.words {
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
        .position(|other| is_same_word(word, other))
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
    word.contains(|letter: char| letter.is_ascii_digit())
}

fn is_initial(initial: &str, word: &str) -> bool {
    initial.len() <= 2 && word.len() > 2 && word.starts_with(initial) && !has_digit(initial)
}

fn is_same_word(one: &str, other: &str) -> bool {
    if one == other {
        return true;
    }
    // Short words that differ at all are different names, as Li and Lu are.
    if one.len() <= 3 || other.len() <= 3 {
        return false;
    }
    sound(one) == sound(other) && strsim::jaro_winkler(one, other) >= MIN_SIMILARITY
}

/// A word's consonants, with those merged that transliterations disagree on, and its digits.
fn sound(word: &str) -> String {
    let simple = word
        .replace("tsch", "s")
        .replace("tch", "s")
        .replace("ph", "f")
        .replace("ks", "x");

    let mut sound = String::new();
    for letter in simple.chars() {
        let class = match letter {
            'a' | 'e' | 'i' | 'o' | 'u' | 'y' | 'j' | 'h' => continue,
            'v' | 'w' => 'f',
            'c' | 'k' | 'q' | 'x' | 'z' => 's',
            other => other,
        };
        if class.is_ascii_digit() || !sound.ends_with(class) {
            sound.push(class);
        }
    }
    sound
}
