//! Cuts text into segments: games, and the prose between them.
//!
//! A game starts after a result, at a tag after movetext, at a second Event tag, where a tag's name
//! comes again after a blank line, and where the move numbers start again.

use std::sync::Arc;

use super::binary::BinaryFinder;
use super::lexer::Lexer;
use super::lookahead::{starts_movetext, starts_tags};
use super::movetext::read_movetext;
use super::prose::read_prose;
use super::skip::{Screen, skip_if_unwanted};
use super::tag_section::{AfterTags, read_tag_section};
use super::vocabulary::Vocabulary;
use crate::pgn::damage::{Damage, DamageKind};
use crate::pgn::game::{Parsed, Segment};
use crate::pgn::name_table::NameTable;
use crate::pgn::text::{Span, Text};

/// Reads one batch of text after another, in the same storage.
#[derive(Default)]
pub(crate) struct Parser {
    pub(crate) parsed: Parsed,
    pub(crate) vocabulary: Vocabulary,
}

impl Parser {
    /// A parser whose games show the new names of a table.
    pub(crate) fn with_names(names: Option<Arc<NameTable>>) -> Self {
        let mut parser = Self::default();
        parser.parsed.names = names;
        parser
    }

    /// Reads a text of whole games into [`Parser::parsed`].
    pub(crate) fn parse(&mut self, text: Text<'_>) {
        self.parse_screened(text, None);
    }

    /// Like [`Parser::parse`], but may leave the moves of a game unread if the screen rejects it.
    pub(crate) fn parse_screened(&mut self, text: Text<'_>, screen: Option<Screen<'_>>) {
        self.parsed.clear();
        let mut lexer = Lexer {
            text,
            at: text.skip_space(0),
            segment: Segment::default(),
            parsed: &mut self.parsed,
            vocabulary: &mut self.vocabulary,
        };

        let binary = BinaryFinder::of(text);
        let mut start = 0;
        while start < text.len() {
            start = read_segment(&mut lexer, start, &binary, screen);
        }
    }
}

/// Reads the segment that owns the bytes from `start`, and gives the start of the next.
fn read_segment(
    lexer: &mut Lexer<'_>,
    start: usize,
    binary: &BinaryFinder,
    screen: Option<Screen<'_>>,
) -> usize {
    let text = lexer.text;
    let content_start = lexer.at;
    lexer.segment = lexer.parsed.begin_segment();
    lexer.segment.has_tag_section = starts_tags(text, lexer.at);

    if lexer.segment.has_tag_section {
        if read_tag_section(lexer) == AfterTags::Movetext
            && !screen.is_some_and(|screen| skip_if_unwanted(lexer, screen))
        {
            read_movetext(lexer);
        }
    } else if starts_movetext(lexer) {
        read_movetext(lexer);
    } else {
        read_prose(lexer);
    }

    let content_end = text.trim_end(lexer.at).max(content_start);
    let content = Span::new(content_start, content_end);
    report_binary_data(lexer, content, binary);
    read_padding(lexer, binary);
    keep_only_exceeded_limits(lexer);

    lexer.at = text.skip_space(lexer.at);
    let end = segment_end(text, start, lexer.at);

    let mut segment = std::mem::take(&mut lexer.segment);
    segment.span = Span::new(start, end);
    segment.content = content;
    lexer.parsed.end_segment(segment);
    end
}

/// Where a segment ends. It keeps the white space after it, except the indentation of the next.
fn segment_end(text: Text<'_>, start: usize, next_content: usize) -> usize {
    match text.indentation_start(next_content) {
        Some(line_start) if line_start > start && next_content < text.len() => line_start,
        _ => next_content,
    }
}

fn report_binary_data(lexer: &mut Lexer<'_>, content: Span, binary: &BinaryFinder) {
    if let Some(zeros) = binary.zero_bytes(lexer.text, content)
        && !lexer.has_damage(DamageKind::BinaryInProse)
    {
        lexer.report(DamageKind::ZeroBytes, zeros);
    }
    if let Some(invalid) = binary.undecodable(lexer.text, content) {
        lexer.report(DamageKind::Undecodable, invalid);
    }
}

/// Moves past the zero bytes after a game that has ended in its result, and notes them.
fn read_padding(lexer: &mut Lexer<'_>, binary: &BinaryFinder) {
    if lexer.segment.marker.is_some()
        && let Some(padding) = binary.padding(lexer.text, lexer.at)
    {
        lexer.report(DamageKind::Padding, padding);
        lexer.at = padding.end();
    }
}

/// Drops all other damage from a game that exceeded a limit, since it was not read whole.
fn keep_only_exceeded_limits(lexer: &mut Lexer<'_>) {
    let is_limit = |damage: &Damage| matches!(damage.kind, DamageKind::LimitExceeded(_));
    if lexer.damage().iter().any(is_limit) {
        let mut damage = lexer.parsed.damage.split_off(lexer.segment.damage.start);
        damage.retain(is_limit);
        lexer.parsed.damage.append(&mut damage);
    }
}
