//! Tells when two spellings are one player's name.

use deunicode::deunicode;

/// Spellings of one word are at least this alike, by Jaro and Winkler's measure.
const ALIKE: f64 = 0.8;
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
        let latin = deunicode(&name[..name.floor_char_boundary(Self::MAX_LETTERS)])
            .to_lowercase()
            .replace('\'', "");
        let words = latin.split(|letter: char| !letter.is_ascii_alphanumeric());
        let mut words: Vec<Box<str>> = words
            .filter(|word| !word.is_empty() && !TITLES.contains(word))
            .map(Box::from)
            .collect();
        if let Some(last) = words
            .iter()
            .rposition(|word| word.len() > 1)
            .filter(|_| !latin.contains(','))
        {
            words[..=last].rotate_right(1);
        }
        let kept = words
            .into_iter()
            .enumerate()
            .filter(|(index, word)| *index < Self::MAX_WORDS || has_digit(word));
        Self {
            words: kept.map(|(_, word)| word).collect(),
        }
    }

    /// Keys under which to look for other spellings of the name. Store it under the first.
    pub(crate) fn keys(&self) -> Vec<String> {
        // Spellings agree in their digits, so the versions of one engine need not be compared with each other.
        let mut digits: Vec<char> = self
            .words
            .iter()
            .flat_map(|word| word.chars())
            .filter(char::is_ascii_digit)
            .collect();
        digits.sort_unstable();
        let words = self.words.iter().take(Self::MAX_WORDS).enumerate();
        let whole_words = words.filter(|(index, word)| *index == 0 || word.len() > 1);
        let keys: Vec<String> = whole_words
            .map(|(_, word)| sound(word) + &String::from_iter(&digits))
            .collect();
        if keys.is_empty() {
            vec![String::new()]
        } else {
            keys
        }
    }

    /// Whether each word of the shorter name is a spelling or the initial of its own word in the longer.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let (short, long) = if self.words.len() <= other.words.len() {
            (self, other)
        } else {
            (other, self)
        };
        let mut unmatched: Vec<&str> = long.words.iter().map(|word| &**word).collect();
        let mut shares_whole_word = false;
        for word in &short.words {
            let spelling = unmatched.iter().position(|other| is_same_word(word, other));
            let initial = || {
                unmatched
                    .iter()
                    .position(|other| is_initial(word, other) || is_initial(other, word))
            };
            let Some(index) = spelling.or_else(initial) else {
                return false;
            };
            shares_whole_word |= spelling.is_some() && word.len() > 1;
            unmatched.remove(index);
        }
        // "Player 1" is not "Player", and initials alone prove nothing.
        self == other || shares_whole_word && !unmatched.into_iter().any(has_digit)
    }
}

fn has_digit(word: &str) -> bool {
    word.contains(|letter: char| letter.is_ascii_digit())
}

fn is_initial(initial: &str, word: &str) -> bool {
    initial.len() <= 2 && word.len() > 2 && word.starts_with(initial) && !has_digit(initial)
}

fn is_same_word(one: &str, other: &str) -> bool {
    one == other
        || one.len().min(other.len()) > 3
            && sound(one) == sound(other)
            && strsim::jaro_winkler(one, other) >= ALIKE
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
