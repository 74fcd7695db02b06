//! Games as the lexer leaves them: tags and tokens that point into the text.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use pgn_reader::RawTag;

use super::number::parse_number;
use super::{Damage, Date, KnownTag, Outcome, Span, Tag, Text, Token, TokenKind};

/// Everything in one batch of text. It is reused, so that reading a game allocates nothing.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Parsed {
    pub(super) sections: Vec<Section>,
    pub(super) tags: Vec<Tag>,
    pub(super) tokens: Vec<Token>,
    pub(super) damage: Vec<Damage>,
}

/// A game, or prose between games. The sections of a text cover every byte of it.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Section {
    pub(super) span: Span,
    /// From the first character that is not white space to the last.
    pub(super) content: Span,
    pub(super) has_tag_section: bool,
    pub(super) tags: Range<usize>,
    pub(super) tokens: Range<usize>,
    pub(super) damage: Range<usize>,
    /// Each known tag's index among this section's tags.
    pub(super) known: [Option<u16>; KnownTag::COUNT],
    pub(super) marker: Option<(Outcome, Span)>,
}

impl Parsed {
    pub(super) fn clear(&mut self) {
        self.sections.clear();
        self.tags.clear();
        self.tokens.clear();
        self.damage.clear();
    }

    /// Each game, and each stretch of prose, of the text that was parsed.
    pub(crate) fn games<'a>(&'a self, text: Text<'a>) -> impl Iterator<Item = Game<'a>> {
        self.sections.iter().map(move |section| Game {
            text,
            tags: &self.tags[section.tags.clone()],
            tokens: &self.tokens[section.tokens.clone()],
            damage: &self.damage[section.damage.clone()],
            section,
            is_utf8: OnceCell::new(),
        })
    }
}

/// One game's text and what was read from it. Prose is one with no tags and no tokens.
pub(crate) struct Game<'a> {
    pub(crate) text: Text<'a>,
    pub(crate) tags: &'a [Tag],
    pub(crate) tokens: &'a [Token],
    pub(crate) damage: &'a [Damage],
    section: &'a Section,
    is_utf8: OnceCell<bool>,
}

impl<'a> Game<'a> {
    /// The game with the white space after it.
    pub(crate) fn span(&self) -> Span {
        self.section.span
    }

    /// From the first character that is not white space to the last.
    pub(crate) fn content(&self) -> Span {
        self.section.content
    }

    /// Whether there are tags, if only broken ones.
    pub(crate) fn has_tag_section(&self) -> bool {
        self.section.has_tag_section
    }

    /// The result after the moves.
    pub(crate) fn marker(&self) -> Option<(Outcome, Span)> {
        self.section.marker
    }

    /// The last tag of this name.
    #[inline]
    pub(crate) fn tag(&self, name: KnownTag) -> Option<&'a Tag> {
        self.section.known[name as usize].map(|index| &self.tags[usize::from(index)])
    }

    /// A tag's value as it stands in the file.
    #[inline]
    pub(crate) fn raw_value(&self, name: KnownTag) -> Option<&'a [u8]> {
        self.tag(name).map(|tag| self.text.slice(tag.value))
    }

    pub(crate) fn value(&self, name: KnownTag) -> Option<Cow<'a, str>> {
        self.tag(name).map(|tag| self.value_of(tag))
    }

    /// A tag's value, unless it is one of the ways to say that there is none.
    pub(crate) fn given_value(&self, name: KnownTag) -> Option<Cow<'a, str>> {
        self.value(name)
            .filter(|value| !matches!(value.trim(), "" | "?" | "-"))
    }

    /// The value of the last tag of this name, in any letter case.
    pub(crate) fn value_named(&self, name: &str) -> Option<Cow<'a, str>> {
        let tag = self.tags.iter().rfind(|tag| {
            self.text
                .slice(tag.name)
                .eq_ignore_ascii_case(name.as_bytes())
        });
        tag.map(|tag| self.value_of(tag))
    }

    pub(crate) fn value_of(&self, tag: &Tag) -> Cow<'a, str> {
        let value = self.decode(tag.value);
        if !value.contains('\\') {
            return value;
        }
        Cow::Owned(RawTag(value.as_bytes()).decode_utf8_lossy().into_owned())
    }

    /// The Date tag, or else UTCDate.
    pub(crate) fn date(&self) -> Option<Date> {
        let read = |name| Date::from_tag(self.raw_value(name)?);
        read(KnownTag::Date).or_else(|| read(KnownTag::UtcDate))
    }

    /// A tag's value, if that is a number above zero.
    pub(crate) fn number(&self, name: KnownTag) -> Option<u32> {
        parse_number(self.raw_value(name)?).filter(|&value| value > 0)
    }

    /// Text of this game: UTF-8 if the whole game is that, else in the code page.
    pub(crate) fn decode(&self, span: Span) -> Cow<'a, str> {
        let bytes = self.text.slice(span);
        // A file that is cut in the middle of a character is still UTF-8.
        let is_utf8 = || {
            str::from_utf8(self.text.slice(self.span()))
                .err()
                .is_none_or(|error| error.error_len().is_none())
        };
        match str::from_utf8(bytes) {
            Ok(text) if text.is_ascii() || *self.is_utf8.get_or_init(is_utf8) => {
                Cow::Borrowed(text)
            }
            _ => self.text.code_page.decode(bytes),
        }
    }

    /// What a comment says, without its braces or its `;`.
    pub(crate) fn comment(&self, token: &Token) -> Option<Cow<'a, str>> {
        let is_braced =
            token.kind == TokenKind::Comment && self.text.slice(token.span).ends_with(b"}");
        let inside = Span::new(
            token.span.start() + 1,
            token.span.end() - usize::from(is_braced),
        );
        matches!(token.kind, TokenKind::Comment | TokenKind::LineComment)
            .then(|| self.decode(inside))
    }

    /// The tokens outside every variation, with their indices.
    pub(crate) fn mainline(&self) -> impl Iterator<Item = (usize, &'a Token)> + use<'a> {
        let mut depth = 0usize;
        self.tokens.iter().enumerate().filter(move |(_, token)| {
            depth += usize::from(token.kind == TokenKind::OpenVariation);
            let is_outside = depth == 0;
            depth = depth.saturating_sub(usize::from(token.kind == TokenKind::CloseVariation));
            is_outside
        })
    }
}
