//! Reads the tags at the head of a game, with the comments and the damage among them.

use super::boundary::ends_in_result;
use super::lexer::Lexer;
use super::lookahead::{end_of_tag_without_bracket, starts_movetext};
use super::markup::end_of_line_markup;
use super::tag_syntax::{opens_event_tag, read_plain_tag, read_tag, tag_opening};
use crate::chess::{Cpu, Masks};
use crate::pgn::damage::{DamageKind, Limit, TagFault};
use crate::pgn::game::KnownTagIndices;
use crate::pgn::tag::{KnownTag, NamesSeen, Tag, is_same_name};
use crate::pgn::text::Span;

/// A longer line among the tags is taken for movetext.
const MAX_STRAY_TEXT_BYTES: usize = 256;

/// What follows a game's tags.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AfterTags {
    Movetext,
    NextGame,
}

/// How far the lexer had come at a blank line among the tags, in case a new game began there.
#[derive(Clone, Copy)]
struct Checkpoint {
    at: usize,
    /// How many tags the segment had at that point. The next two fields count its tokens and its damage.
    tags: usize,
    tokens: usize,
    damage: usize,
    known_tags: KnownTagIndices,
}

struct TagSection<'l, 'a> {
    lexer: &'l mut Lexer<'a>,
    names_seen: NamesSeen,
    /// Whether a blank line has come since the last tag.
    follows_blank_line: bool,
    last_blank_line: Option<Checkpoint>,
    /// The end of the last broken tag, so that a tag wrapped over two lines is reported as one fault.
    last_broken_end: Option<usize>,
}

pub(super) fn read_tag_section(lexer: &mut Lexer<'_>) -> AfterTags {
    let mut section = TagSection {
        lexer,
        names_seen: NamesSeen::NONE,
        follows_blank_line: false,
        last_blank_line: None,
        last_broken_end: None,
    };
    loop {
        section.read_plain_tags();
        if let Some(after) = section.read_item() {
            return after;
        }
        section.skip_gap();
    }
}

impl TagSection<'_, '_> {
    /// The fast path: reads standard tags with new names, as long as each has another on the next line, or
    /// a blank line and the first move.
    fn read_plain_tags(&mut self) {
        let lexer = &mut *self.lexer;
        if self.follows_blank_line || !lexer.vocabulary.learns() {
            return;
        }
        let text = lexer.text;
        let names_seen = &mut self.names_seen;
        let at = Cpu::chosen().run_with_masks(
            #[inline(always)]
            |masks| push_plain_tags(masks, lexer, names_seen),
        );
        self.follows_blank_line = at > lexer.at && text.byte(at) != Some(b'[');
        lexer.at = at;
    }

    /// Reads a tag, a comment or a broken line. Where the tags end, it says what follows them.
    fn read_item(&mut self) -> Option<AfterTags> {
        let text = self.lexer.text;
        let at = self.lexer.at;

        if text.byte(at) == Some(b'[') && !text.has_at(at, b"[#]") {
            match read_tag(text, at) {
                Ok(tag) => return self.add_tag(tag),
                Err(broken) if opens_event_tag(text, broken.end) => {
                    return Some(self.end_at_cut_tag(broken.end));
                }
                Err(broken) => self.add_broken_tag(broken.end, broken.fault),
            }
        } else if let Some(end) = end_of_line_markup(text, at) {
            self.lexer.at = end;
        } else if self.lexer.read_comment() {
            // A comment that never closes has run on to the next game.
            let last_damage = self.lexer.damage().last();
            if last_damage.is_some_and(|damage| damage.kind == DamageKind::UnclosedComment) {
                return Some(AfterTags::NextGame);
            }
        } else if let Some(end) = end_of_tag_without_bracket(text, at) {
            self.add_broken_tag(end, TagFault::NoOpeningBracket);
        } else if let Some(end) = self.end_of_stray_text() {
            self.add_broken_tag(end, TagFault::TextOutsideBrackets);
        } else {
            return Some(AfterTags::Movetext);
        }
        None
    }

    /// Skips the white space after an item, and remembers a blank line before a tag.
    fn skip_gap(&mut self) {
        let text = self.lexer.text;
        let gap_start = self.lexer.at;
        if !self.follows_blank_line && text.has_at(gap_start, b"\n[") {
            self.lexer.at += 1;
            return;
        }

        let gap_end = text.skip_space(gap_start);
        self.follows_blank_line |= text.count_line_ends(gap_start..gap_end) > 1;
        if self.follows_blank_line && text.byte(gap_end) == Some(b'[') {
            self.follows_blank_line = false;
            self.last_blank_line = Some(self.checkpoint());
        }
        self.lexer.at = gap_end;
    }

    /// Adds a tag, unless it starts the next game, as a second Event tag or a name repeated after a blank line does.
    fn add_tag(&mut self, tag: Tag) -> Option<AfterTags> {
        let name = self.lexer.text.slice(tag.name);
        let earlier = self.find_earlier(name);
        if let Some(earlier) = earlier
            && self.starts_next_game(name, earlier)
        {
            return Some(AfterTags::NextGame);
        }

        let lexer = &mut *self.lexer;
        lexer.at = tag.span.end();
        let index = lexer.tags().len();
        if index == Limit::Tags.max() {
            lexer.report_once(DamageKind::LimitExceeded(Limit::Tags), tag.span);
            return None;
        }
        if let Some(earlier) = earlier {
            lexer.report(DamageKind::DuplicateTag(earlier), tag.span);
        }
        push_tag(lexer, tag, name, index);
        None
    }

    /// Whether a tag with a repeated name belongs to the next game. If so, the lexer moves to that game's start.
    #[cold]
    fn starts_next_game(&mut self, name: &[u8], earlier: usize) -> bool {
        let is_event = KnownTag::find(name) == Some(KnownTag::Event);
        match self.last_blank_line {
            Some(blank_line) if earlier < blank_line.tags => self.return_to(blank_line),
            _ if is_event => {}
            _ => return false,
        }

        let has_result = self.lexer.segment.known_tags[KnownTag::Result as usize].is_some();
        if is_event
            && !has_result
            && let Some(last) = self.lexer.tags().last()
        {
            self.lexer.report(DamageKind::CutByNextGame, last.span);
        }
        true
    }

    /// Ends the game at a tag that was cut off, with the next game appended directly to it.
    #[cold]
    fn end_at_cut_tag(&mut self, end: usize) -> AfterTags {
        self.lexer
            .report(DamageKind::CutTag, Span::new(self.lexer.at, end));
        self.lexer.at = end;
        AfterTags::NextGame
    }

    /// The index of this game's latest tag with a name, which now counts as seen.
    fn find_earlier(&mut self, name: &[u8]) -> Option<usize> {
        if self.names_seen.insert(name) {
            return None;
        }
        self.position_of(name)
    }

    fn position_of(&self, name: &[u8]) -> Option<usize> {
        let text = self.lexer.text;
        self.lexer
            .tags()
            .iter()
            .rposition(|tag| is_same_name(text.slice(tag.name), name))
    }

    #[cold]
    fn add_broken_tag(&mut self, end: usize, fault: TagFault) {
        let text = self.lexer.text;
        let start = self.lexer.at;
        let follows_broken_tag = self
            .last_broken_end
            .is_some_and(|last| text.skip_space(last) == start);
        let is_second_half = follows_broken_tag && text.byte(start) != Some(b'[');
        if !is_second_half {
            let is_cut = end == text.len() && !text.bytes.ends_with(b"]");
            let kind = if is_cut {
                DamageKind::CutTag
            } else {
                DamageKind::MalformedTag(fault)
            };
            self.lexer.report(kind, Span::new(start, end));
        }
        self.lexer.at = end;
        self.last_broken_end = Some(end);
    }

    /// The end of the line, if it is no movetext and the game's tags go on straight after it.
    fn end_of_stray_text(&mut self) -> Option<usize> {
        let start = self.lexer.at;
        let text = self.lexer.text.until(start + MAX_STRAY_TEXT_BYTES);
        let end = text.line_end(start);
        let next = text.skip_space(end);
        if text.byte(next) != Some(b'[') || text.count_line_ends(end..next) != 1 {
            return None;
        }

        let next_name = text.slice(tag_opening(text, next)?.name);
        let starts_next_game = KnownTag::find(next_name) == Some(KnownTag::Event)
            || self.position_of(next_name).is_some();

        let comment_start = text.find(start, [b';', b'{']).min(end);
        let is_movetext = ends_in_result(text.bytes[start..end].trim_ascii_end())
            || ends_in_result(text.bytes[start..comment_start].trim_ascii_end())
            || starts_movetext(self.lexer);
        (!starts_next_game && !is_movetext).then_some(end)
    }

    fn checkpoint(&self) -> Checkpoint {
        let lexer = &*self.lexer;
        Checkpoint {
            at: lexer.at,
            tags: lexer.tags().len(),
            tokens: lexer.tokens().len(),
            damage: lexer.damage().len(),
            known_tags: lexer.segment.known_tags,
        }
    }

    fn return_to(&mut self, checkpoint: Checkpoint) {
        self.lexer.at = checkpoint.at;
        let Lexer {
            segment, parsed, ..
        } = &mut *self.lexer;
        parsed.tags.truncate(segment.tags.start + checkpoint.tags);
        parsed
            .tokens
            .truncate(segment.tokens.start + checkpoint.tokens);
        parsed
            .damage
            .truncate(segment.damage.start + checkpoint.damage);
        segment.known_tags = checkpoint.known_tags;
    }
}

/// Adds the plain tags with new names that start here, and gives the offset of what follows them.
#[inline(always)]
fn push_plain_tags(masks: Masks, lexer: &mut Lexer<'_>, names_seen: &mut NamesSeen) -> usize {
    let text = lexer.text;
    let mut at = lexer.at;
    for index in lexer.tags().len()..Limit::Tags.max() {
        let Some((tag, next)) = read_plain_tag(masks, text, at) else {
            break;
        };
        let name = text.slice(tag.name);
        if !names_seen.insert(name) {
            break;
        }
        push_tag(lexer, tag, name, index);
        at = next;
    }
    at
}

/// Adds a tag as the game's tag with this index, and notes where a known one is.
#[inline(always)]
fn push_tag(lexer: &mut Lexer<'_>, tag: Tag, name: &[u8], index: usize) {
    if let Some(known) = KnownTag::find(name) {
        lexer.segment.known_tags[known as usize] = Some(index as u16);
    }
    lexer.parsed.tags.push(tag);
}
