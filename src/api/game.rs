//! The public type for a checked game.

use super::error::Error;
use super::finding::Finding;
use super::moves::Move;
use super::outcome::{Ending, Outcome, Status};
use super::position::Position;
use super::tree::{GameText, GameTree};
use crate::base::Named;
use crate::chess;
use crate::chess::UciCastling;
use crate::lint::Code;
use crate::query::GameRecord;

/// A game that has been replayed and checked. [`Games`](crate::Games) and a [`Query`](crate::Query) yield them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    file: String,
    number: u64,
    line: u64,
    tags: Vec<(String, String)>,
    /// Only the first and the last position are kept, so that a batch of games stays small.
    start: Option<chess::State>,
    end: Option<chess::State>,
    moves: Vec<chess::Move>,
    is_chess960: bool,
    result: Outcome,
    ending: Ending,
    status: Status,
    findings: Vec<Finding>,
    /// The tree is ten times as large, so it is built only for a caller who asks for it.
    text: GameText,
}

impl Game {
    pub(super) fn new(record: &GameRecord<'_>, findings: Vec<Finding>) -> Self {
        let GameRecord {
            game,
            replay,
            verdict,
            ..
        } = *record;
        let mut tags = Vec::with_capacity(game.tags.len());
        for tag in game.tags {
            tags.push((
                game.decode(tag.name).into_owned(),
                game.value_of(tag).into_owned(),
            ));
        }
        Self {
            file: record.source.input.name.clone(),
            number: record.number,
            line: record.line(),
            tags,
            start: replay.start().and_then(|start| start.as_chess().copied()),
            end: replay.end().and_then(|end| end.as_chess().copied()),
            moves: replay
                .moves()
                .iter()
                .copied()
                .take_while(|&played| played != chess::Move::NULL)
                .collect(),
            is_chess960: replay.kind.is_chess960(),
            result: Outcome::of(replay.result),
            ending: Ending::of(replay.ending),
            status: Status::of(verdict.status),
            findings,
            text: GameText::of(record),
        }
    }

    /// The path of the game's file, if it comes from a [`Query`](crate::Query). Otherwise it is empty.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The game with its variations, comments, clocks and scores, in a form that can be changed and written.
    ///
    /// Fails where `chesstool convert` would leave the game out: if it has errors, or some of it would be lost.
    pub fn tree(&self) -> Result<GameTree, Error> {
        let is_in_doubt = |finding: &&Finding| finding.code == Code::UnknownEncoding.name();
        match self.findings.iter().find(is_in_doubt) {
            Some(finding) => Err(Error::new(&finding.message)),
            None => self.text.tree(),
        }
    }

    /// The game's number in the input, counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The line on which the game starts, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Each tag's name and value, in the order of the text.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of the last tag of this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self
            .tags
            .iter()
            .rfind(|(other, _)| other.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// The moves of the mainline, up to any error or null move in it.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let castling = self
            .start
            .map(|start| UciCastling::choose(&start.position, self.is_chess960));
        self.positions()
            .zip(&self.moves)
            .map(move |(before, &played)| Move {
                before: before.0.position,
                played,
                castling: castling.unwrap_or_default(),
            })
    }

    /// The first position, and then the one after each of [`Game::moves`]. There is none if the game was
    /// skipped, or has a FEN that cannot be played from.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(self.start, move |state| Some(state.play(*moves.next()?)))
            .map(Position)
    }

    /// The last of [`Game::positions`], or the position at the end of a game that waives its null moves.
    pub fn final_position(&self) -> Option<Position> {
        self.end.map(Position)
    }

    /// The Result tag, or else the result after the moves.
    pub fn result(&self) -> Outcome {
        self.result
    }

    /// The rule, such as checkmate, that applies in the final position.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether the game is valid, has an error, or was skipped.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The game's errors and warnings, in the order of the text.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }
}
