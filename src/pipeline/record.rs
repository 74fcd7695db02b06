//! What a command is shown: each stretch of the input, with its verdict and its place.

use super::source::Source;
use crate::judge::{Finding, PositionVerdict, Verdict};
use crate::pgn::{Game, Span};

/// The records of a file of games cover every byte of its text.
pub(crate) struct Record<'a> {
    pub(crate) source: &'a Source<'a>,
    pub(crate) span: Span,
    pub(crate) body: Body<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Body<'a> {
    Game(GameRecord<'a>),
    Position(&'a PositionVerdict),
    /// Text between games, with what is wrong with it.
    Prose(&'a [Finding]),
    /// Text that was not read, or the end of an input that could not be read whole.
    Unread(&'a [Finding]),
}

#[derive(Clone, Copy)]
pub(crate) struct GameRecord<'a> {
    pub(crate) source: &'a Source<'a>,
    /// In its file, from 1.
    pub(crate) number: u64,
    pub(crate) game: &'a Game<'a>,
    pub(crate) verdict: &'a Verdict,
}

impl<'a> Record<'a> {
    #[inline]
    pub(crate) fn findings(&self) -> &'a [Finding] {
        match self.body {
            Body::Game(record) => &record.verdict.findings,
            Body::Position(verdict) => &verdict.findings,
            Body::Prose(findings) | Body::Unread(findings) => findings,
        }
    }

    #[inline]
    pub(crate) fn game(&self) -> Option<GameRecord<'a>> {
        if let Body::Game(record) = self.body {
            Some(record)
        } else {
            None
        }
    }

    pub(crate) fn bytes(&self) -> &'a [u8] {
        self.source.text.slice(self.span)
    }
}

impl GameRecord<'_> {
    pub(crate) fn line(&self) -> u64 {
        self.source.locate(self.game.content().start()).line
    }
}
