//! Games as the lexer leaves them: tags and tokens that point into the text.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

use super::damage::{Damage, DamageKind};
use super::name_table::NameTable;
use super::outcome::Outcome;
use super::tag::{KnownTag, RosterTags, Tag, is_same_name, unescape};
use super::text::{Span, Text};
use super::token::{Token, TokenKind};
use crate::base::Stack;

/// The segments, tags, tokens and damage of one batch of text. It is reused, so reading a game allocates nothing.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Parsed {
    segments: Vec<Segment>,
    pub(super) tags: Vec<Tag>,
    pub(super) tokens: Stack<Token>,
    pub(super) damage: Vec<Damage>,
    /// The names that its games show in place of those that are written.
    pub(super) names: Option<Arc<NameTable>>,
}

/// Each known tag's index among the tags of its game.
pub(super) type KnownTagIndices = [Option<u16>; KnownTag::COUNT];

/// A game, or prose between games. The segments of a text cover every byte of it.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Segment {
    pub(super) span: Span,
    pub(super) content: Span,
    pub(super) has_tag_section: bool,
    /// The segment's range in [`Parsed::tags`]. The next two fields are its ranges of tokens and of damage.
    pub(super) tags: Range<usize>,
    pub(super) tokens: Range<usize>,
    pub(super) damage: Range<usize>,
    pub(super) known_tags: KnownTagIndices,
    pub(super) marker: Option<Marker>,
    /// Whether its movetext was skipped, and so has no tokens.
    pub(super) is_screened_out: bool,
}

/// The result after the moves, which the standard calls the game termination marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marker {
    pub(crate) outcome: Outcome,
    pub(crate) span: Span,
}

impl Parsed {
    pub(super) fn clear(&mut self) {
        self.segments.clear();
        self.tags.clear();
        self.tokens.clear();
        self.damage.clear();
    }

    /// A segment that will own whatever is added from now on.
    pub(super) fn begin_segment(&self) -> Segment {
        Segment {
            tags: self.tags.len()..self.tags.len(),
            tokens: self.tokens.len()..self.tokens.len(),
            damage: self.damage.len()..self.damage.len(),
            ..Segment::default()
        }
    }

    pub(super) fn end_segment(&mut self, mut segment: Segment) {
        segment.tags.end = self.tags.len();
        segment.tokens.end = self.tokens.len();
        segment.damage.end = self.damage.len();
        self.segments.push(segment);
    }

    /// Makes the segment with this index part of the game before it, as moves after its result.
    pub(crate) fn join_to_previous(&mut self, index: usize, first_move: Span) {
        let stray = self.segments.remove(index);
        let game = &mut self.segments[index - 1];
        game.span = game.span.to(stray.span);
        game.content = game.content.to(stray.content);
        let damage = Damage {
            kind: DamageKind::StrayMoves,
            span: first_move,
        };
        self.damage.insert(game.damage.end, damage);
        game.damage.end += 1;
        for later in &mut self.segments[index..] {
            later.damage = later.damage.start + 1..later.damage.end + 1;
        }
    }

    /// The game that is being read, as far as it has come.
    pub(super) fn unfinished_game<'a>(&'a self, text: Text<'a>, segment: &'a Segment) -> Game<'a> {
        Game {
            text,
            tags: &self.tags[segment.tags.start..],
            tokens: &self.tokens[segment.tokens.start..],
            damage: &[],
            segment,
            names: self.names.as_ref(),
            unread: Unread::default(),
        }
    }

    /// Each game, and each span of prose, of the text that was parsed.
    pub(crate) fn games<'a>(&'a self, text: Text<'a>) -> impl Iterator<Item = Game<'a>> {
        self.segments.iter().map(move |segment| Game {
            text,
            tags: &self.tags[segment.tags.clone()],
            tokens: &self.tokens[segment.tokens.clone()],
            damage: &self.damage[segment.damage.clone()],
            segment,
            names: self.names.as_ref(),
            unread: Unread::default(),
        })
    }
}

/// One game's text and what was read from it. Prose between games is a `Game` with no tags and no tokens.
pub(crate) struct Game<'a> {
    pub(crate) text: Text<'a>,
    pub(crate) tags: &'a [Tag],
    pub(crate) tokens: &'a [Token],
    pub(crate) damage: &'a [Damage],
    segment: &'a Segment,
    /// The table by which the values of White and Black are replaced.
    pub(crate) names: Option<&'a Arc<NameTable>>,
    pub(crate) unread: Unread,
}

impl<'a> Game<'a> {
    /// The span of the game, including the white space after it.
    pub(crate) fn span(&self) -> Span {
        self.segment.span
    }

    /// The span of the game without the white space around it.
    pub(crate) fn content(&self) -> Span {
        self.segment.content
    }

    /// Whether there are tags, if only broken ones.
    pub(crate) fn has_tag_section(&self) -> bool {
        self.segment.has_tag_section
    }

    /// Whether a screen rejected the game, so that its moves were not read.
    pub(crate) fn is_screened_out(&self) -> bool {
        self.segment.is_screened_out
    }

    pub(crate) fn marker(&self) -> Option<Marker> {
        self.segment.marker
    }

    /// The last tag of this name.
    #[inline]
    pub(crate) fn tag(&self, name: KnownTag) -> Option<&'a Tag> {
        let index = self.segment.known_tags[name as usize]?;
        Some(&self.tags[usize::from(index)])
    }

    /// A tag's value as it stands in the file.
    #[inline]
    pub(crate) fn raw_value(&self, name: KnownTag) -> Option<&'a [u8]> {
        Some(self.text.slice(self.tag(name)?.value))
    }

    pub(crate) fn value(&self, name: KnownTag) -> Option<Cow<'a, str>> {
        Some(self.value_of(self.tag(name)?))
    }

    /// The value of the last tag of this name, in any letter case.
    pub(crate) fn value_named(&self, name: &str) -> Option<Cow<'a, str>> {
        Some(self.value_of(self.tag_named(name)?))
    }

    /// The last tag of this name, in any letter case.
    pub(super) fn tag_named(&self, name: &str) -> Option<&'a Tag> {
        let has_name = |tag: &&Tag| is_same_name(self.text.slice(tag.name), name.as_bytes());
        self.tags.iter().rfind(has_name)
    }

    /// A tag's value. For White and Black it is the new name, if the table of names has one.
    pub(crate) fn value_of(&self, tag: &Tag) -> Cow<'a, str> {
        match self.new_name(tag) {
            Some(name) => name.into(),
            None => self.written_value_of(tag),
        }
    }

    /// What the table of names puts in place of this tag's value.
    #[inline]
    pub(crate) fn new_name(&self, tag: &Tag) -> Option<&'a str> {
        let names = self.names?;
        let known = KnownTag::find(self.text.slice(tag.name))?;
        if !KnownTag::PLAYERS.contains(&known) {
            return None;
        }
        names.replacement(&self.written_value_of(tag))
    }

    /// The tags of the players who have new names, with those names.
    pub(crate) fn renamed_players(&self) -> impl Iterator<Item = (KnownTag, &'a Tag, &'a str)> {
        KnownTag::PLAYERS.into_iter().filter_map(|player| {
            let tag = self.tag(player)?;
            Some((player, tag, self.new_name(tag)?))
        })
    }

    /// A tag's value, whatever the table of names says.
    pub(crate) fn written_value_of(&self, tag: &Tag) -> Cow<'a, str> {
        let value = self.decode(tag.value);
        if !self.text.holds(tag.value, b'\\') {
            return value;
        }
        Cow::Owned(unescape(&value))
    }

    pub(crate) fn roster_tags(&self) -> RosterTags {
        RosterTags::those_that(|name| self.tag(name).is_some())
    }

    /// Decodes a span of this game: as UTF-8 if it is that, else with the code page.
    pub(crate) fn decode(&self, span: Span) -> Cow<'a, str> {
        self.text.decode(span)
    }

    /// Encodes new text for this game: as UTF-8 if the whole game is that, else with the code page. A game in plain
    /// ASCII follows the games around it where it can. `None` if the code page lacks a character.
    pub(crate) fn encode<'t>(&self, text: &'t str) -> Option<Cow<'t, [u8]>> {
        let as_utf8 = Cow::from(text.as_bytes());
        if text.is_ascii() {
            return Some(as_utf8);
        }
        let own = self.text.slice(self.span());
        let (in_code_page, _, lacks_character) = self.text.code_page.encoding().encode(text);
        if str::from_utf8(own).is_err() {
            return (!lacks_character).then_some(in_code_page);
        }
        if !lacks_character && own.is_ascii() && str::from_utf8(self.text.bytes).is_err() {
            return Some(in_code_page);
        }
        Some(as_utf8)
    }

    /// The zero bytes after the game, if there are any.
    pub(crate) fn padding(&self) -> Option<Span> {
        let is_padding = |damage: &&Damage| damage.kind == DamageKind::Padding;
        Some(self.damage.iter().find(is_padding)?.span)
    }

    /// What a comment says, without its braces or its `;`. `None` for any other token.
    pub(crate) fn comment(&self, token: &Token) -> Option<Cow<'a, str>> {
        Some(self.decode(self.inside_comment(token)?))
    }

    /// The span of what a comment says.
    #[inline]
    pub(crate) fn inside_comment(&self, token: &Token) -> Option<Span> {
        let is_closed = self.text.slice(token.span).ends_with(b"}");
        let end = match token.kind {
            TokenKind::Comment if is_closed => token.span.end() - 1,
            TokenKind::Comment | TokenKind::LineComment => token.span.end(),
            _ => return None,
        };
        Some(Span::new(token.span.start() + 1, end))
    }

    /// The tokens outside every variation, with their indices.
    pub(crate) fn mainline(&self) -> impl Iterator<Item = (usize, &'a Token)> + use<'a> {
        let mut depth = 0usize;
        self.tokens.iter().enumerate().filter(move |(_, token)| {
            match token.kind {
                TokenKind::OpenVariation => depth += 1,
                TokenKind::CloseVariation => depth = depth.saturating_sub(1),
                _ => return depth == 0,
            }
            false
        })
    }

    /// The comments and NAGs after the move whose token has this index, up to the next move of its
    /// line. Variations are skipped.
    pub(crate) fn tokens_about_move(
        &self,
        index: usize,
    ) -> impl Iterator<Item = &'a Token> + use<'a> {
        let mut later = self.tokens[index + 1..].iter();
        let mut depth = 0usize;
        std::iter::from_fn(move || {
            loop {
                let token = later.next()?;
                match token.kind {
                    TokenKind::OpenVariation => depth += 1,
                    TokenKind::CloseVariation => depth = depth.checked_sub(1)?,
                    _ if depth > 0 => {}
                    kind if kind.is_move_or_word() => return None,
                    _ => return Some(token),
                }
            }
        })
    }

    /// The words of the mainline that stand where a move should, with their indices.
    pub(crate) fn mainline_words(&self) -> impl Iterator<Item = (usize, &'a Token)> + use<'a> {
        self.mainline()
            .filter(|(_, token)| token.kind.is_move_or_word())
    }
}

/// Counts the values of a game that were asked for and not understood.
#[derive(Default)]
pub(crate) struct Unread {
    comments: Cell<u32>,
    /// The end of the last comment that was counted, since one may be read several times.
    counted_to: Cell<usize>,
    has_time_control: Cell<bool>,
}

impl Unread {
    pub(super) fn add_comment(&self, comment: Span) {
        if comment.end() > self.counted_to.get() {
            self.counted_to.set(comment.end());
            self.comments.update(|count| count + 1);
        }
    }

    pub(super) fn add_time_control(&self) {
        self.has_time_control.set(true);
    }

    /// How many comments seem to hold a clock or a score in an unknown form.
    pub(crate) fn comments(&self) -> u32 {
        self.comments.get()
    }

    pub(crate) fn has_time_control(&self) -> bool {
        self.has_time_control.get()
    }
}

/// A copy of a game's tags, which outlasts its text.
#[derive(Default)]
pub(crate) struct OwnedTags(Vec<(String, String)>);

impl OwnedTags {
    pub(crate) fn of(game: &Game<'_>) -> Self {
        let name_and_value = |tag: &Tag| {
            let name = game.decode(tag.name).into_owned();
            (name, game.value_of(tag).into_owned())
        };
        Self(game.tags.iter().map(name_and_value).collect())
    }

    /// The value of the last tag of this name, in any letter case.
    pub(crate) fn value(&self, name: &str) -> Option<Cow<'_, str>> {
        let (_, value) = self
            .0
            .iter()
            .rfind(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(value.into())
    }
}
