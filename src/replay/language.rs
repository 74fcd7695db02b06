//! Detects which language's piece letters a game is written with.

use std::cmp::Reverse;

use super::line_player::play;
use super::played::{Movetext, Played};
use crate::base::Named;
use crate::chess::{Language, Role};
use crate::pgn::{Span, Token, TokenKind, Vocabulary};

/// The most non-English words that are sampled to decide which languages are tried.
const MAX_SAMPLES: usize = 24;
const SAMPLES_OF_A_LETTER: usize = 2;

/// Which piece letters to expect. English ones and figurines are always read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Letters {
    /// The letters of the language in which each game replays furthest.
    #[default]
    Detect,
    /// This language's letters, and no other is tried.
    Only(Language),
    /// Like `Detect`, for games that will be written in this language. One that reads otherwise in it is
    /// in doubt, since it may have been written so already.
    DetectBeside(Language),
}

impl Letters {
    /// The language that was asked for, or else English.
    pub(crate) fn named(self) -> Language {
        match self {
            Self::Detect | Self::DetectBeside(_) => Language::English,
            Self::Only(language) => language,
        }
    }
}

/// The language in which a game replays furthest.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reading {
    pub(crate) language: Language,
    /// Languages that read the game the same way.
    pub(crate) alike: Vec<Language>,
    /// A language in which it replays as far, but as other moves.
    pub(crate) rival: Option<Language>,
    /// The tokens in that language. `None` for English, as the lexer has read those.
    foreign_tokens: Option<Vec<Token>>,
}

impl Reading {
    fn new(english: &Movetext<'_>, language: Language, vocabulary: &mut Vocabulary) -> Self {
        let mut reading = Self {
            language,
            ..Self::default()
        };
        if language != Language::English {
            reading.foreign_tokens =
                Some(vocabulary.reread(english.text, english.tokens, language));
        }
        reading
    }

    pub(crate) fn tokens<'a>(&'a self, english: &'a [Token]) -> &'a [Token] {
        self.foreign_tokens.as_deref().unwrap_or(english)
    }

    pub(super) fn movetext<'a>(&'a self, english: &Movetext<'a>) -> Movetext<'a> {
        Movetext {
            tokens: self.tokens(english.tokens),
            language: self.language,
            ..*english
        }
    }
}

/// Plays a game in the language that suits it best, and says which that is.
pub(super) fn play_in_best_language(
    english: &Movetext<'_>,
    letters: Letters,
    vocabulary: &mut Vocabulary,
    played: &mut Played,
) -> Reading {
    let mut best = Reading::new(english, letters.named(), vocabulary);
    play(&best.movetext(english), vocabulary, played);
    if played.stopped_lines > 0 {
        for language in other_languages(english, letters, vocabulary) {
            try_language(english, language, vocabulary, &mut best, played);
        }
    }
    if played.stopped_lines == 0 && best.rival.is_none() {
        best.rival = possible_rivals(english, letters)
            .find(|&language| reads_otherwise(english, language, vocabulary, &best, played));
    }
    best
}

/// The languages in which a game may have been written although it replays in another.
fn possible_rivals(english: &Movetext<'_>, letters: Letters) -> impl Iterator<Item = Language> {
    let output = match letters {
        Letters::DetectBeside(language) => Some(language),
        _ => None,
    };
    let may_be_dutch = !matches!(letters, Letters::Only(_)) && has_pawn_letter(english);
    output
        .into_iter()
        .chain(may_be_dutch.then_some(Language::Dutch))
}

fn has_pawn_letter(english: &Movetext<'_>) -> bool {
    let (Some(first), Some(last)) = (english.tokens.first(), english.tokens.last()) else {
        return false;
    };
    // Few games have the letter anywhere, which is quicker to see.
    memchr::memchr2(b'P', b'p', english.text.slice(first.span.to(last.span))).is_some()
        && english
            .tokens
            .iter()
            .any(|token| is_lettered_pawn_move(english, token))
}

/// Whether a game that replays whole in its best reading does so in this language too, as other moves.
#[cold]
fn reads_otherwise(
    english: &Movetext<'_>,
    language: Language,
    vocabulary: &mut Vocabulary,
    best: &Reading,
    best_played: &Played,
) -> bool {
    let other = Reading::new(english, language, vocabulary);
    let tokens = other.tokens(english.tokens);
    if tokens == best.tokens(english.tokens) || count_unreadable(tokens) > 0 {
        return false;
    }
    let mut played = Played::default();
    play(&other.movetext(english), vocabulary, &mut played);
    played.stopped_lines == 0 && !played.has_same_moves(best_played)
}

/// Replaces the best reading so far, and its play, if this language gets further.
#[cold]
fn try_language(
    english: &Movetext<'_>,
    language: Language,
    vocabulary: &mut Vocabulary,
    best: &mut Reading,
    best_played: &mut Played,
) {
    let other = Reading::new(english, language, vocabulary);
    let tokens = other.tokens(english.tokens);
    let best_tokens = best.tokens(english.tokens);
    if tokens == best_tokens {
        return best.alike.push(language);
    }
    // A stray `Sf3` in an English game does not make it German.
    if count_unreadable(tokens) > count_unreadable(best_tokens) {
        return;
    }

    let mut played = Played::default();
    play(&other.movetext(english), vocabulary, &mut played);
    let comparison = reach(&played, tokens).cmp(&reach(best_played, best_tokens));
    if comparison.is_gt() {
        *best = other;
        *best_played = played;
    } else if comparison.is_eq() && !played.has_same_moves(best_played) {
        best.rival.get_or_insert(language);
    }
}

/// A sort key that is greater for a reading that gets further.
fn reach(played: &Played, tokens: &[Token]) -> (usize, Reverse<usize>, Reverse<usize>) {
    (
        played.moves.len(),
        Reverse(played.stopped_lines),
        Reverse(count_unreadable(tokens)),
    )
}

fn count_unreadable(tokens: &[Token]) -> usize {
    tokens
        .iter()
        .filter(|token| token.kind == TokenKind::Word)
        .count()
}

/// The languages that are worth a try once the named one has failed.
#[cold]
fn other_languages(
    english: &Movetext<'_>,
    letters: Letters,
    vocabulary: &mut Vocabulary,
) -> Vec<Language> {
    let mut languages = vec![Language::English];
    if !matches!(letters, Letters::Only(_)) {
        languages.extend(likeliest_languages(english, vocabulary));
    }
    languages.dedup();
    languages.retain(|&language| language != letters.named());
    languages
}

/// The languages that read most of the words which English cannot. An `R` is a king in French, so
/// with no such word there are none, and an illegal rook move stays illegal.
fn likeliest_languages(english: &Movetext<'_>, vocabulary: &mut Vocabulary) -> Vec<Language> {
    let samples = foreign_samples(english);
    let mut likeliest = Vec::new();
    let mut most_read = 1;
    for &language in Language::ALL {
        let is_read = |&&word: &&Span| vocabulary.read(english.text, word, language).is_some();
        let read = samples.iter().filter(is_read).count();
        if read > most_read {
            most_read = read;
            likeliest.clear();
        }
        if read == most_read {
            likeliest.push(language);
        }
    }
    likeliest
}

/// A few of the words that are not English, with each first letter among them.
fn foreign_samples(english: &Movetext<'_>) -> Vec<Span> {
    let first_letter = |word: Span| english.text.char_at(word.start()).map(|(letter, _)| letter);
    let mut samples = Vec::new();
    for token in english.tokens {
        if samples.len() == MAX_SAMPLES {
            break;
        }
        if is_foreign(english, token) {
            let letter = first_letter(token.span);
            let with_letter = samples
                .iter()
                .filter(|&&sample| first_letter(sample) == letter)
                .count();
            if with_letter < SAMPLES_OF_A_LETTER {
                samples.push(token.span);
            }
        }
    }
    samples
}

/// Whether a token is a word that English cannot read, or one that Dutch reads otherwise.
fn is_foreign(english: &Movetext<'_>, token: &Token) -> bool {
    token.kind == TokenKind::Word || is_lettered_pawn_move(english, token)
}

/// Whether a token is a pawn move with a `P`, which is a knight in Dutch.
fn is_lettered_pawn_move(english: &Movetext<'_>, token: &Token) -> bool {
    matches!(token.kind, TokenKind::Move(written) if written.role == Role::Pawn)
        && matches!(english.text.slice(token.span), [b'P' | b'p', ..])
}
