//! Finds a player by whole words of the name.

use std::borrow::Cow;

use super::header::GameHeader;
use super::phrase::Phrase;
use crate::base::{OtherScripts, fold_name};
use crate::pgn::{FirmLetters, KnownTag, NameTable, PlayerName};

/// A name to find, in any word order, case or accents. An initial stands for a first name, and `Kasp*` is a prefix.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    words: Vec<NameWord>,
    as_parts: Phrase,
    /// All that was typed, which a handle on a server must match.
    as_handle: NameWord,
    as_player: PlayerName,
    firm_letters: FirmLetters,
}

#[derive(Clone, Debug)]
struct NameWord {
    text: String,
    is_prefix: bool,
    /// A bit for each of its letters.
    letters: u32,
}

impl From<&str> for Name {
    fn from(name: &str) -> Self {
        let plain = fold_name(name, OtherScripts::Kept);
        let words = plain
            .split(|letter| is_separator(letter) && letter != '*')
            .map(NameWord::from);
        let as_player = PlayerName::new(name);
        Self {
            words: words.filter(|word| !word.text.is_empty()).collect(),
            as_parts: name.replace('*', "").as_str().into(),
            as_handle: plain.trim().into(),
            firm_letters: FirmLetters::of_surname(&as_player),
            as_player,
        }
    }
}

impl From<&str> for NameWord {
    fn from(typed: &str) -> Self {
        let text = typed.replace('*', "");
        Self {
            letters: letters_in(text.as_bytes()),
            text,
            is_prefix: typed.ends_with('*'),
        }
    }
}

impl Name {
    /// Whether this is the player that a tag of the game names, by the new name or by a former one.
    pub(super) fn is_player(&self, game: &impl GameHeader, tag: KnownTag) -> bool {
        let is_named = |name: &str| self.matches(name) && !self.is_only_part_of_handle(name, game);
        game.name(tag)
            .is_some_and(|name| with_former(&name, game.names()).any(is_named))
    }

    /// Whether a player of this name is taken, in a game that was not played on a server.
    pub(super) fn fits(&self, name: &str, names: Option<&NameTable>) -> bool {
        with_former(name, names).any(|name| self.matches(name))
    }

    /// Whether a name is a handle on a server, and another one than that which was typed: `rook_77` is not `rook`.
    fn is_only_part_of_handle(&self, name: &str, game: &impl GameHeader) -> bool {
        let folded = fold_name(name, OtherScripts::Kept);
        !self.as_handle.is_spelt_as(folded.trim()) && is_handle(name, game)
    }

    /// The name in this tag, if it is not taken but seems to be another spelling of the one that was typed.
    pub(super) fn other_spelling<'a>(
        &self,
        game: &'a impl GameHeader,
        tag: KnownTag,
    ) -> Option<Cow<'a, str>> {
        if game
            .raw_name(tag)
            .is_some_and(|raw| !self.firm_letters.may_be_in(raw))
        {
            return None;
        }
        let name = game.name(tag)?;
        let is_other_spelling = self.as_player.may_share_surname_with(&name)
            && !self.is_player(game, tag)
            && !is_handle(&name, game)
            && self.is_like(&name);
        is_other_spelling.then_some(name)
    }

    /// Whether a name seems to be a spelling of the one that was typed. The cheapest tests come first.
    pub(super) fn is_like(&self, name: &str) -> bool {
        self.firm_letters.may_be_in(name.as_bytes())
            && self.as_player.may_share_surname_with(name)
            && self.as_player.is_other_spelling_of(&PlayerName::new(name))
    }

    pub(super) fn matches(&self, name: &str) -> bool {
        // A name with no words, such as `?`, is matched as a substring.
        if self.words.is_empty() {
            return self.as_parts.is_in(name);
        }

        // These two tests reject nearly every name before it is split into words.
        if self.lacks_letters_of_each_word(name) {
            return false;
        }
        let name = fold_name(name, OtherScripts::Kept);
        if !self
            .words
            .iter()
            .any(|wanted| wanted.may_start_word_of(&name))
        {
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
        !self.lacks_letters_of_each_word(name) && self.as_parts.is_in(name)
    }

    /// Whether the letters of a name show that it holds none of the words, if there are any.
    #[inline]
    fn lacks_letters_of_each_word(&self, name: &str) -> bool {
        let letters = letters_in(name.as_bytes());
        let lacks_letters = |word: &NameWord| word.letters & !letters != 0;
        self.words.iter().all(lacks_letters) && !self.words.is_empty() && name.is_ascii()
    }

    /// The words that are looked for, in lowercase.
    pub(crate) fn words(&self) -> String {
        let words: Vec<&str> = self.words.iter().map(|word| word.text.as_str()).collect();
        words.join(" ").to_lowercase()
    }
}

impl NameWord {
    /// Whether it occurs in a name at a place that does not follow an ASCII letter.
    fn may_start_word_of(&self, name: &str) -> bool {
        let (name, wanted) = (name.as_bytes(), self.text.as_bytes());
        let is_start = |at: usize| at == 0 || !name[at - 1].is_ascii_alphabetic();
        let mut windows = name.windows(wanted.len()).enumerate();
        windows.any(|(at, window)| is_start(at) && window.eq_ignore_ascii_case(wanted))
    }

    fn is_spelt_as(&self, word: &str) -> bool {
        starts_with(word, &self.text) && (self.is_prefix || word.len() == self.text.len())
    }
}

/// A bit for each letter of a text, in either case. Other bytes set some bits too.
#[inline]
fn letters_in(text: &[u8]) -> u32 {
    text.iter().fold(0, |bits, byte| bits | 1 << (byte % 32))
}

/// A player's name, and those that it replaces.
fn with_former<'a>(name: &'a str, names: Option<&'a NameTable>) -> impl Iterator<Item = &'a str> {
    let former = NameTable::former_names(names, name);
    std::iter::once(name).chain(former.iter().map(String::as_str))
}

/// Whether a name is an account on a server. Events that are played there often give real names instead.
fn is_handle(name: &str, game: &impl GameHeader) -> bool {
    !name.trim().contains([' ', ',']) && game.is_from_server()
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
