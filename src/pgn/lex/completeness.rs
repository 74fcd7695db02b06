//! For a game with no result after its moves: was it cut off, or did someone leave the result out?

use crate::pgn::damage::DamageKind;
use crate::pgn::game::Game;
use crate::pgn::outcome::Outcome;
use crate::pgn::tag::KnownTag;
use crate::pgn::text::{Span, is_line_end};
use crate::pgn::token::TokenKind;

/// The longest that a move can be if it was cut off before its rank.
const MAX_CUT_MOVE_BYTES: usize = 6;

/// The comment that a copy of a truncated game ends in. Without it, the game would look whole once another follows.
pub(crate) const TRUNCATION_MARK: &str = "{[%truncated]}";

/// Why a game has no termination marker, the result after its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MissingMarker {
    /// Nothing shows that any text is lost.
    LeftOut,
    CutInsideWord,
    CutShortOfPlyCount {
        plies: usize,
        ply_count: u32,
    },
    /// The text stops in the middle of a line, though the Result tag says that the game was finished.
    CutInMidLine,
    /// The game ends in [`TRUNCATION_MARK`].
    CutBeforeCopy,
}

impl Game<'_> {
    /// Why the game has no termination marker. `None` if it has one, or has damage that hides it.
    #[inline]
    pub(crate) fn why_no_marker(&self) -> Option<MissingMarker> {
        if self.has_truncation_mark() {
            return Some(MissingMarker::CutBeforeCopy);
        }
        if self.marker().is_some() {
            return None;
        }
        self.explain_missing_marker()
    }

    fn has_truncation_mark(&self) -> bool {
        let last = self.tokens.last();
        last.is_some_and(|last| self.text.slice(last.span) == TRUNCATION_MARK.as_bytes())
    }

    #[cold]
    fn explain_missing_marker(&self) -> Option<MissingMarker> {
        if self.damage.iter().any(|damage| hides_marker(damage.kind)) {
            return None;
        }
        if self.ends_inside_word() {
            return Some(MissingMarker::CutInsideWord);
        }

        let plies = self.mainline_words().count();
        if let Some(ply_count) = self.number(KnownTag::PlyCount)
            && plies < ply_count as usize
        {
            return Some(MissingMarker::CutShortOfPlyCount { plies, ply_count });
        }

        let is_finished = self.result() != Outcome::Unknown;
        // A game with no tokens has only whole tags.
        let may_end_in_moves = self
            .tokens
            .last()
            .is_some_and(|last| last.kind != TokenKind::Comment);
        if is_finished && may_end_in_moves && !self.ends_with_line_end() {
            return Some(MissingMarker::CutInMidLine);
        }
        Some(MissingMarker::LeftOut)
    }

    /// The first tag, or else the first token.
    pub(crate) fn first_item(&self) -> Span {
        match (self.tags.first(), self.tokens.first()) {
            (Some(tag), _) => tag.span,
            (None, Some(token)) => token.span,
            (None, None) => self.content(),
        }
    }

    /// The last token, or else the last tag.
    pub(crate) fn last_item(&self) -> Span {
        match (self.tokens.last(), self.tags.last()) {
            (Some(token), _) => token.span,
            (None, Some(tag)) => tag.span,
            (None, None) => Span::at(self.content().end()),
        }
    }

    fn ends_with_line_end(&self) -> bool {
        let after_last_item = self.last_item().end()..self.span().end();
        let bytes = self.text.bytes.get(after_last_item).unwrap_or_default();
        bytes.iter().copied().any(is_line_end)
    }

    /// Whether the text stops in the middle of a move: its last word is short, is not a move and names no rank.
    pub(crate) fn ends_inside_word(&self) -> bool {
        let Some(last) = self.tokens.last() else {
            return false;
        };
        if last.kind != TokenKind::Word || last.span.end() != self.span().end() {
            return false;
        }
        let word = self.text.slice(last.span);
        let has_rank = !word[0].is_ascii_digit() && word.iter().any(u8::is_ascii_digit);
        word.len() <= MAX_CUT_MOVE_BYTES && !has_rank
    }

    /// Whether the game is past a limit, and so was not read whole.
    pub(crate) fn is_too_large(&self) -> bool {
        self.damage
            .iter()
            .any(|damage| matches!(damage.kind, DamageKind::LimitExceeded(_)))
    }

    /// Whether moves may be lost in a comment or a variation that never closes, or the like.
    pub(crate) fn has_hidden_moves(&self) -> bool {
        self.damage.iter().any(|damage| hides_moves(damage.kind))
    }
}

fn hides_marker(kind: DamageKind) -> bool {
    matches!(
        kind,
        DamageKind::UnclosedComment
            | DamageKind::CutByNextGame
            | DamageKind::CutTag
            | DamageKind::LimitExceeded(_)
    )
}

fn hides_moves(kind: DamageKind) -> bool {
    hides_marker(kind)
        || matches!(
            kind,
            DamageKind::UnclosedVariation | DamageKind::UnopenedVariation | DamageKind::ZeroBytes
        )
}
