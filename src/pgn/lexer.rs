//! Cuts text into games, and each game into tags and movetext.
//!
//! A game starts after a result, at a tag after movetext, and where a tag's name comes again after a blank line.

use super::boundary::{ends_in_result, read_comment, read_merge_marker};
use super::game::Section;
use super::{
    Damage, DamageKind, KnownTag, Parsed, Span, Tag, Text, Token, TokenKind, Vocabulary, tag,
};

/// Variations within variations.
pub(super) const MAX_DEPTH: usize = 1000;
pub(super) const MAX_TAGS: usize = 1000;
/// Moves, numbers, comments and signs in one game.
pub(super) const MAX_TOKENS: usize = 1_000_000;
/// A longer line among the tags is taken for movetext.
const LONGEST_STRAY_TEXT: usize = 256;
/// More damage than this in one game tells the reader nothing new.
const MAX_DAMAGE: usize = 20;

/// A worker's means to read one batch of text after another.
#[derive(Default)]
pub(crate) struct Parser {
    pub(crate) parsed: Parsed,
    pub(crate) vocabulary: Vocabulary,
    /// Takes no short cut for words that were met before. The result is the same, as a test shows.
    tidies_every_word: bool,
}

impl Parser {
    #[cfg(any(test, fuzzing))]
    pub(crate) fn tidying_every_word() -> Self {
        Self {
            tidies_every_word: true,
            ..Self::default()
        }
    }

    /// Reads a text of whole games into [`Parser::parsed`].
    pub(crate) fn parse(&mut self, text: Text<'_>) {
        self.parsed.clear();
        let mut lexer = Lexer {
            text,
            at: text.skip_space(0),
            section: Section::default(),
            out: &mut self.parsed,
            vocabulary: &mut self.vocabulary,
            tidies_every_word: self.tidies_every_word,
        };
        let mut start = 0;
        while start < text.len() {
            start = lexer.read_section(start);
        }
    }
}

pub(super) struct Lexer<'a> {
    pub(super) text: Text<'a>,
    pub(super) at: usize,
    /// The section being read. Its ranges have their starts, and get their ends when it is done.
    pub(super) section: Section,
    pub(super) out: &'a mut Parsed,
    pub(super) vocabulary: &'a mut Vocabulary,
    pub(super) tidies_every_word: bool,
}

/// How far the lexer had come at a blank line among the tags, in case a new game began there.
#[derive(Clone, Copy)]
struct Checkpoint {
    at: usize,
    tags: usize,
    tokens: usize,
    damage: usize,
    known: [Option<u16>; KnownTag::COUNT],
}

impl Lexer<'_> {
    /// Reads the section that owns the bytes from `start`, and gives the start of the next.
    fn read_section(&mut self, start: usize) -> usize {
        let content_start = self.at;
        self.section = Section {
            tags: self.out.tags.len()..0,
            tokens: self.out.tokens.len()..0,
            damage: self.out.damage.len()..0,
            has_tag_section: self.starts_tags(),
            ..Section::default()
        };
        if self.section.has_tag_section {
            if self.read_tags() {
                self.read_movetext();
            }
        } else if self.starts_movetext() {
            self.read_movetext();
        } else {
            self.read_prose();
        }

        let content_end = self.text.bytes[..self.at]
            .trim_ascii_end()
            .len()
            .max(content_start);
        self.at = self.text.skip_space(self.at);
        let is_last = self.at == self.text.len();
        let end = self
            .text
            .indentation_start(self.at)
            .filter(|&end| !is_last && end > start)
            .unwrap_or(self.at);
        let mut section = std::mem::take(&mut self.section);
        (section.span, section.content) =
            (Span::new(start, end), Span::new(content_start, content_end));
        section.tags.end = self.out.tags.len();
        section.tokens.end = self.out.tokens.len();
        section.damage.end = self.out.damage.len();
        self.out.sections.push(section);
        end
    }

    /// Whether a tag stands here, whole or broken, as against prose in brackets.
    pub(super) fn starts_tags(&self) -> bool {
        let (text, at) = (self.text, self.at);
        if text.byte(at) != Some(b'[') {
            return self.lost_bracket_line().is_some();
        }
        if tag::opening(text, at).is_some() {
            return true;
        }
        let name = tag::name(text, at);
        let is_cut = text.skip_blanks(name.end()) == text.len();
        is_cut
            || KnownTag::find(text.slice(name)) == Some(KnownTag::Event)
            || self.lost_bracket_line().is_some()
    }

    /// The end of the line, if it ends as a tag does and holds no whole one.
    fn lost_bracket_line(&self) -> Option<usize> {
        let text = self.text;
        text.indentation_start(self.at)
            .filter(|_| !matches!(text.byte(self.at), None | Some(b'%' | b';' | b'{')))?;
        let end = text.find(self.at + 1, [b'\n', b'\r', b'[', b'{', b';']);
        (!matches!(text.byte(end), Some(b'[' | b'{' | b';'))
            && tag::is_tail(&text.bytes[self.at..end]))
        .then_some(end)
    }

    /// The end of the line, if it is no movetext and the game's tags go on straight after it.
    fn stray_text_among_tags(&mut self) -> Option<usize> {
        let text = self.text.until(self.at + LONGEST_STRAY_TEXT);
        let end = text.line_end(self.at);
        let next = text.skip_space(end);
        let (name, _) = (text.byte(next) == Some(b'[') && text.line_ends(end..next) == 1)
            .then(|| tag::opening(text, next))??;
        let is_new = self.out.tags[self.section.tags.start..]
            .iter()
            .all(|tag| text.slice(tag.name) != text.slice(name));
        let is_result = |end: usize| ends_in_result(text.bytes[self.at..end].trim_ascii_end());
        let is_movetext = is_result(end)
            || is_result(text.find(self.at, [b';', b'{']).min(end))
            || self.starts_movetext();
        (is_new && !is_movetext && KnownTag::find(text.slice(name)) != Some(KnownTag::Event))
            .then_some(end)
    }

    /// Reads the tags, and says whether the game goes on after them.
    fn read_tags(&mut self) -> bool {
        // One bit for each hash of a name, so that few tags need a search for their twin.
        let mut names_seen = 0u128;
        let mut blank_line: Option<Checkpoint> = None;
        let (mut broken_end, mut has_blank_line) = (None, false);
        loop {
            if self.text.byte(self.at) == Some(b'[')
                && !self.text.bytes[self.at..].starts_with(b"[#]")
            {
                match tag::read(self.text, self.at) {
                    Ok(tag) => {
                        let twin = self.find_twin(&tag, &mut names_seen);
                        if let Some(checkpoint) =
                            blank_line.filter(|blank| twin.is_some_and(|twin| twin < blank.tags))
                        {
                            self.return_to(checkpoint);
                            return false;
                        }
                        self.add_tag(tag, twin);
                    }
                    Err(broken) => self.add_broken_tag(broken.end, broken.lack, &mut broken_end),
                }
            } else if self.read_aside() {
                // A comment that never closes has run on to the next game.
                if self.out.damage[self.section.damage.start..]
                    .last()
                    .is_some_and(|last| last.kind == DamageKind::UnclosedComment)
                {
                    return false;
                }
            } else {
                match (self.lost_bracket_line(), self.stray_text_among_tags()) {
                    (Some(end), _) => {
                        self.add_broken_tag(end, "it has no opening `[`", &mut broken_end)
                    }
                    (None, Some(end)) => {
                        self.add_broken_tag(end, "it is text outside the brackets", &mut broken_end)
                    }
                    (None, None) => return true,
                }
            }

            if !has_blank_line && self.text.bytes[self.at..].starts_with(b"\n[") {
                self.at += 1;
                continue;
            }
            let (gap_start, next) = (self.at, self.text.skip_space(self.at));
            has_blank_line |= self.text.line_ends(gap_start..next) > 1;
            if self.text.byte(next) == Some(b'[') && std::mem::take(&mut has_blank_line) {
                let Parsed {
                    tags,
                    tokens,
                    damage,
                    ..
                } = &*self.out;
                let (tags, tokens, damage) = (tags.len(), tokens.len(), damage.len());
                blank_line = Some(Checkpoint {
                    at: gap_start,
                    tags,
                    tokens,
                    damage,
                    known: self.section.known,
                });
            }
            self.at = next;
        }
    }

    /// The index, among all tags, of this game's latest tag with the same name.
    #[inline(always)]
    fn find_twin(&self, tag: &Tag, names_seen: &mut u128) -> Option<usize> {
        let name = self.text.slice(tag.name);
        let (bit, first) = (1 << tag::hash_name(name), self.section.tags.start);
        let may_have_twin = *names_seen & bit != 0;
        *names_seen |= bit;
        if !may_have_twin {
            return None;
        }
        self.out.tags[first..]
            .iter()
            .rposition(|other| self.text.slice(other.name) == name)
            .map(|index| first + index)
    }

    #[inline(always)]
    fn add_tag(&mut self, tag: Tag, twin: Option<usize>) {
        self.at = tag.span.end();
        let index = self.out.tags.len() - self.section.tags.start;
        if index == MAX_TAGS {
            return self.report_once(DamageKind::Limit(MAX_TAGS, "tags"), tag.span);
        }
        if let Some(twin) = twin {
            self.report(
                DamageKind::DuplicateTag(twin - self.section.tags.start),
                tag.span,
            );
        }
        if let Some(known) = KnownTag::find(self.text.slice(tag.name)) {
            self.section.known[known as usize] = Some(index as u16);
        }
        self.out.tags.push(tag);
    }

    /// A tag that is wrapped over two lines is one fault, so `previous_end` remembers where the last one ended.
    fn add_broken_tag(&mut self, end: usize, lack: &'static str, previous_end: &mut Option<usize>) {
        let is_cut = end == self.text.len() && !self.text.bytes.ends_with(b"]");
        let is_second_half = self.text.byte(self.at) != Some(b'[')
            && previous_end.is_some_and(|previous| self.text.skip_space(previous) == self.at);
        if !is_second_half {
            self.report(
                if is_cut {
                    DamageKind::CutTag
                } else {
                    DamageKind::MalformedTag(lack)
                },
                Span::new(self.at, end),
            );
        }
        (self.at, *previous_end) = (end, Some(end));
    }

    fn return_to(&mut self, checkpoint: Checkpoint) {
        self.at = checkpoint.at;
        self.out.tags.truncate(checkpoint.tags);
        self.out.tokens.truncate(checkpoint.tokens);
        self.out.damage.truncate(checkpoint.damage);
        self.section.known = checkpoint.known;
    }

    /// Reads a comment, an escape line or a merge marker, if one stands here.
    pub(super) fn read_aside(&mut self) -> bool {
        let (text, at) = (self.text, self.at);
        match text.byte(at) {
            Some(b'{') => {
                let end = self.skip_comment();
                self.push(TokenKind::Comment, end);
            }
            Some(b';') => self.push(TokenKind::LineComment, text.line_end(at)),
            Some(b'%') if text.indentation_start(at).is_some() => {
                self.push(TokenKind::EscapeLine, text.line_end(at))
            }
            _ => {
                let Some(marker) = read_merge_marker(text, at) else {
                    return false;
                };
                self.report_once(DamageKind::MergeMarker, marker);
                self.at = marker.end();
            }
        }
        true
    }

    /// Reports what is wrong with the comment that opens here, and gives its end.
    pub(super) fn skip_comment(&mut self) -> usize {
        let comment = read_comment(self.text, self.at);
        if let Some(marker) = comment.merge_marker {
            self.report_once(DamageKind::MergeMarker, marker);
        }
        if !comment.is_closed {
            self.report(DamageKind::UnclosedComment, Span::new(self.at, self.at + 1));
        } else if comment.has_lost_brace {
            self.report(DamageKind::LostBrace, Span::new(self.at, self.at + 1));
        }
        comment.end
    }

    /// Adds a token that runs from here to `end`, and moves on.
    pub(super) fn push(&mut self, kind: TokenKind, end: usize) {
        let span = Span::new(self.at, end);
        if self.has_room_for_tokens() {
            self.out.tokens.push(Token { kind, span });
        } else {
            self.report_once(
                DamageKind::Limit(MAX_TOKENS, "moves, numbers and comments"),
                span,
            );
        }
        self.at = end;
    }

    pub(super) fn has_room_for_tokens(&self) -> bool {
        self.out.tokens.len() - self.section.tokens.start < MAX_TOKENS
    }

    /// The tokens of the game so far.
    pub(super) fn tokens(&mut self) -> &mut [Token] {
        &mut self.out.tokens[self.section.tokens.start..]
    }

    pub(super) fn report(&mut self, kind: DamageKind, span: Span) {
        let same_kind = |damage: &&Damage| {
            std::mem::discriminant(&damage.kind) == std::mem::discriminant(&kind)
        };
        if self.out.damage[self.section.damage.start..]
            .iter()
            .filter(same_kind)
            .count()
            < MAX_DAMAGE
        {
            self.out.damage.push(Damage { kind, span });
        }
    }

    pub(super) fn report_once(&mut self, kind: DamageKind, span: Span) {
        if self.out.damage[self.section.damage.start..]
            .iter()
            .all(|damage| damage.kind != kind)
        {
            self.report(kind, span);
        }
    }
}
