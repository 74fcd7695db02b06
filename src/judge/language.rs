//! Works out whose piece letters a game is written with.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::finding::list;
use super::replay::{Replayed, Score};
use super::{Code, Finding};
use crate::chess::{Cpu, Role, State};
use crate::names::Named;
use crate::notation::Language;
use crate::pgn::{Token, TokenKind, Vocabulary};

/// Which piece letters to expect. English ones and figurines are always read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Letters {
    /// Those of the language in which each game replays furthest.
    #[default]
    Detect,
    /// This language's, and no other is tried.
    Only(Language),
    /// This language's if they fit, else whichever do.
    Prefer(Language),
}

impl Letters {
    /// The language that was asked for, which is also the one for output.
    pub(crate) fn named(self) -> Language {
        match self {
            Self::Detect => Language::English,
            Self::Only(language) | Self::Prefer(language) => language,
        }
    }
}

/// A game as it reads and replays in one language.
pub(super) struct Reading<'a> {
    pub(super) language: Language,
    pub(super) tokens: Cow<'a, [Token]>,
    pub(super) replayed: Replayed,
    /// Languages that read it the same way.
    alike: Vec<Language>,
    /// A language in which it replays as far, but as other moves.
    pub(super) rival: Option<Language>,
}

/// The means to replay one game in any language.
pub(super) struct Interpreter<'a, 'game> {
    /// The game with its English tokens.
    pub(super) score: &'a Score<'game>,
    pub(super) path: &'a mut Vec<State>,
    pub(super) vocabulary: &'a mut Vocabulary,
    pub(super) cpu: Cpu,
}

impl<'game> Interpreter<'_, 'game> {
    /// The best reading. Its mainline is left in the path.
    #[inline]
    pub(super) fn interpret(&mut self, letters: Letters) -> Reading<'game> {
        let first = self.replay(letters.named(), None);
        if first.replayed.errors == 0 {
            first
        } else {
            self.try_others(first, letters)
        }
    }

    #[cold]
    fn try_others(&mut self, first: Reading<'game>, letters: Letters) -> Reading<'game> {
        let (mut best, mut in_path) = (first, letters.named());
        let candidates = self.likeliest_languages();
        for &language in Language::ALL
            .iter()
            .filter(|&&language| language != letters.named())
        {
            if language != Language::English
                && (matches!(letters, Letters::Only(_)) || !candidates.contains(&language))
            {
                continue;
            }
            let tokens = self.tokens_in(language);
            if tokens == best.tokens {
                best.alike.push(language);
                continue;
            }
            // A stray `Sf3` in an English game does not make it German.
            if unreadable(&tokens) > unreadable(&best.tokens) {
                continue;
            }
            let other = self.replay(language, Some(tokens));
            in_path = language;
            if other.reach() > best.reach() {
                best = other;
            } else if other.reach() == best.reach() && other.replayed.moves != best.replayed.moves {
                best.rival.get_or_insert(language);
            }
        }
        if in_path != best.language {
            self.replay(best.language, Some(best.tokens.clone()));
        }
        best
    }

    /// The languages that read most of the words which English cannot, going by two words for each first letter.
    /// An `R` is a king in French, so with no such word there are none, and an illegal rook move stays illegal.
    fn likeliest_languages(&mut self) -> Vec<Language> {
        const MAX_HINTS: usize = 24;
        let (text, mut hints) = (self.score.text, Vec::new());
        for token in self
            .score
            .tokens
            .iter()
            .filter(|token| self.is_not_english(token))
        {
            let letter = text.char_at(token.span.start()).map(|(letter, _)| letter);
            if hints.len() < MAX_HINTS
                && hints.iter().filter(|&&(other, _)| other == letter).count() < 2
            {
                hints.push((letter, token.span));
            }
        }
        let mut readable = |language| {
            hints
                .iter()
                .filter(|&&(_, word)| self.vocabulary.read(text, word, language).is_some())
                .count()
        };
        let counts: Vec<(Language, usize)> = Language::ALL
            .iter()
            .map(|&language| (language, readable(language)))
            .collect();
        let most = counts
            .iter()
            .map(|&(_, count)| count)
            .max()
            .unwrap_or(0)
            .max(1);
        counts
            .into_iter()
            .filter(|&(_, count)| count == most)
            .map(|(language, _)| language)
            .collect()
    }

    /// A word that English cannot read, or a pawn with a `P`, which is a knight in Dutch.
    fn is_not_english(&self, token: &Token) -> bool {
        match token.kind {
            TokenKind::Move(written) => {
                written.role == Role::Pawn
                    && self.score.text.slice(token.span)[0].eq_ignore_ascii_case(&b'P')
            }
            kind => kind == TokenKind::Word,
        }
    }

    fn tokens_in(&mut self, language: Language) -> Cow<'game, [Token]> {
        match language {
            Language::English => Cow::Borrowed(self.score.tokens),
            _ => Cow::Owned(
                self.vocabulary
                    .reread(self.score.text, self.score.tokens, language),
            ),
        }
    }

    #[inline]
    fn replay(
        &mut self,
        language: Language,
        tokens: Option<Cow<'game, [Token]>>,
    ) -> Reading<'game> {
        let tokens = tokens.unwrap_or_else(|| self.tokens_in(language));
        let replayed = Score {
            tokens: &tokens,
            language,
            ..*self.score
        }
        .replay(self.path, self.vocabulary, self.cpu);
        Reading {
            language,
            tokens,
            replayed,
            alike: Vec::new(),
            rival: None,
        }
    }
}

fn unreadable(tokens: &[Token]) -> usize {
    tokens
        .iter()
        .filter(|token| token.kind == TokenKind::Word)
        .count()
}

impl Reading<'_> {
    fn reach(&self) -> impl Ord {
        (
            self.replayed.moves.len(),
            Reverse(self.replayed.errors),
            Reverse(unreadable(&self.tokens)),
        )
    }

    /// The warning for a game whose letters are neither English nor the ones that were asked for.
    pub(super) fn finding(&self, english: &[Token], letters: Letters) -> Option<Finding> {
        if self.language == Language::English || self.language == letters.named() {
            return None;
        }
        let (first, _) = self
            .tokens
            .iter()
            .zip(english)
            .find(|(foreign, english)| foreign != english)?;
        let languages = [self.language]
            .into_iter()
            .chain(self.alike.iter().copied());
        let names: Vec<String> = languages
            .map(|language| language.describe().0.to_owned())
            .collect();
        let letters = self.language.describe().1.join(" ");
        let mut message = format!("the piece letters are {} ({letters})", list(&names, "or"));
        let help = match self.rival {
            Some(rival) => {
                message += &format!(", or else {}, which gives other moves", rival.describe().0);
                format!(
                    "settle it with `--lang {}` or `--lang {rival}`",
                    self.language
                )
            }
            None => format!(
                "`chesstool fix` rewrites them in English; `--lang {}` accepts them",
                self.language
            ),
        };
        Some(Finding::new(Code::ForeignNotation, first.span, message).with_help(help))
    }
}
