//! The lexer's place in the text, and what it has noted of the segment that it is reading.
//!
//! `tag_section`, `movetext` and `prose` each move it over one part of the grammar.

use std::mem::discriminant;

use super::comment::{read_comment, read_merge_marker};
use super::vocabulary::Vocabulary;
use crate::pgn::damage::{Damage, DamageKind, Limit};
use crate::pgn::game::{Parsed, Segment};
use crate::pgn::tag::Tag;
use crate::pgn::text::{Span, Text};
use crate::pgn::token::{Token, TokenKind};

/// The most faults of one kind that are recorded for a game. More would tell the user nothing new.
const MAX_DAMAGE: usize = 20;

pub(super) struct Lexer<'a> {
    pub(super) text: Text<'a>,
    pub(super) at: usize,
    /// The segment being read. Its ranges have their starts, and get their ends when it is done.
    pub(super) segment: Segment,
    pub(super) parsed: &'a mut Parsed,
    pub(super) vocabulary: &'a mut Vocabulary,
}

impl Lexer<'_> {
    pub(super) fn peek(&self) -> Option<u8> {
        self.text.byte(self.at)
    }

    /// The segment's tags so far.
    pub(super) fn tags(&self) -> &[Tag] {
        &self.parsed.tags[self.segment.tags.start..]
    }

    /// The segment's tokens so far.
    pub(super) fn tokens(&self) -> &[Token] {
        &self.parsed.tokens[self.segment.tokens.start..]
    }

    pub(super) fn tokens_mut(&mut self) -> &mut [Token] {
        &mut self.parsed.tokens[self.segment.tokens.start..]
    }

    /// The segment's damage so far.
    pub(super) fn damage(&self) -> &[Damage] {
        &self.parsed.damage[self.segment.damage.start..]
    }

    pub(super) fn has_damage(&self, kind: DamageKind) -> bool {
        self.damage().iter().any(|damage| damage.kind == kind)
    }

    /// Adds a token that runs from here to `end`, and moves on.
    pub(super) fn push(&mut self, kind: TokenKind, end: usize) {
        let span = Span::new(self.at, end);
        if self.tokens().len() < Limit::Tokens.max() {
            self.parsed.tokens.push(Token { kind, span });
        } else {
            self.report_once(DamageKind::LimitExceeded(Limit::Tokens), span);
        }
        self.at = end;
    }

    pub(super) fn report(&mut self, kind: DamageKind, span: Span) {
        let is_same_kind = |damage: &&Damage| discriminant(&damage.kind) == discriminant(&kind);
        if self.damage().iter().filter(is_same_kind).count() < MAX_DAMAGE {
            self.parsed.damage.push(Damage { kind, span });
        }
    }

    pub(super) fn report_once(&mut self, kind: DamageKind, span: Span) {
        if !self.has_damage(kind) {
            self.report(kind, span);
        }
    }

    /// Reads a comment, an escape line or a merge marker, and says whether one stood here.
    pub(super) fn read_comment(&mut self) -> bool {
        match self.peek() {
            Some(b'{') => {
                let end = self.check_braced_comment();
                self.push(TokenKind::Comment, end);
            }
            Some(b';') => self.push(TokenKind::LineComment, self.text.line_end(self.at)),
            Some(b'%') if self.text.starts_line(self.at) => {
                self.push(TokenKind::EscapeLine, self.text.line_end(self.at));
            }
            _ => return self.skip_merge_marker(),
        }
        true
    }

    /// Reports a merge marker, and says whether one stood here.
    pub(super) fn skip_merge_marker(&mut self) -> bool {
        let Some(marker) = read_merge_marker(self.text, self.at) else {
            return false;
        };
        self.report_once(DamageKind::MergeMarker, marker);
        self.at = marker.end();
        true
    }

    /// Reports what is wrong with the comment that opens here, and gives its end.
    pub(super) fn check_braced_comment(&mut self) -> usize {
        let comment = read_comment(self.text, self.at);
        if let Some(marker) = comment.merge_marker {
            self.report_once(DamageKind::MergeMarker, marker);
        }

        let brace = Span::new(self.at, self.at + 1);
        if !comment.is_closed {
            self.report(DamageKind::UnclosedComment, brace);
        } else if comment.has_brace {
            let follows_move = comment.has_move_before_brace;
            self.report(DamageKind::BraceInComment { follows_move }, brace);
        }
        comment.end
    }
}
