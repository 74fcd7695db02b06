//! The library's public face. It is kept small, because every item here is a promise to all later releases.

use std::fmt;
use std::num::NonZero;
use std::str::FromStr;

use crate::chess::State;
use crate::judge;
use crate::names::Named;
use crate::notation::{CastlingLetters, Fen, Language, read_fen, san};
use crate::pgn::Span;
use crate::pipeline::{Origin, ReadOptions, Record, Survey, Wanted};

/// What [`validate`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many games there were, valid or not.
    pub games: u64,
    /// In the order of the text.
    pub findings: Vec<Finding>,
}

/// Something that is wrong with the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Such as `illegal-move`; `chesstool explain` lists them all.
    pub code: &'static str,
    /// An error, as against a warning.
    pub is_error: bool,
    /// From 1.
    pub line: u64,
    /// In characters, from 1.
    pub column: u64,
    /// For people; its wording may change. It can quote the input, control characters included.
    pub message: String,
}

/// Checks the content of a file as `chesstool validate` does by default, on the calling thread.
///
/// ```
/// let report = chesstool::validate(b"1. e4 e5 1-0\n1. d4 Nf9 0-1\n");
/// assert_eq!(report.games, 2);
/// assert_eq!((report.findings[0].code, report.findings[0].line), ("unreadable-move", 2));
/// ```
pub fn validate(content: &[u8]) -> Report {
    let reading = ReadOptions::new(Wanted::Either, NonZero::<usize>::MIN);
    let survey = Survey::new(vec![Origin::Memory(String::new(), content.into())], reading);
    let add = |record: &Record<'_>, report: &mut Report| {
        report.games += u64::from(record.game().is_some());
        report
            .findings
            .extend(record.findings().iter().map(|found| {
                let (start, message) = (
                    record.source.locate(found.span.start()),
                    found.message.clone(),
                );
                Finding {
                    code: found.code.name(),
                    is_error: found.is_error(),
                    line: start.line,
                    column: start.column,
                    message,
                }
            }));
    };
    let mut report = Report::default();
    let delivered = survey.run(add, |chunk| {
        report.games += chunk.output.games;
        report.findings.extend(chunk.output.findings);
        // Bytes in memory can always be read, but a zip among them may be of a kind that cannot be unpacked.
        let code = judge::Code::DamagedArchive.name();
        report.findings.extend(chunk.failure.map(|message| Finding {
            code,
            is_error: true,
            line: 1,
            column: 1,
            message,
        }));
        Ok(())
    });
    debug_assert!(
        delivered.is_ok(),
        "only a delivery can fail, and this one does not"
    );
    report
}

/// A position of chess or Chess960 that can be played from. It parses from and displays as a FEN.
///
/// ```
/// use chesstool::Position;
///
/// let position: Position = "7k/8/6K1/8/8/8/8/R7 w - - 0 1".parse()?;
/// assert!(position.legal_moves().contains(&"Ra8#".to_owned()));
/// assert_eq!(position.play("a1a8")?.to_string(), "R6k/8/6K1/8/8/8/8/8 b - - 1 1");
/// assert!(Position::default().play("Qh5").is_err());
/// # Ok::<(), chesstool::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(State);

/// Why a FEN or a move was refused, in words for people.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Position {
    /// Every legal move, in English SAN and in no particular order.
    pub fn legal_moves(&self) -> Vec<String> {
        self.0
            .position
            .legal_moves()
            .into_iter()
            .map(|played| san(&self.0.position, played))
            .collect()
    }

    /// The position after a move in SAN, UCI or long algebraic notation.
    pub fn play(&self, written: &str) -> Result<Self, Error> {
        let played = judge::play_word(&[self.0], written, Language::English, Span::default());
        played
            .map(|played| Self(self.0.play(played)))
            .map_err(|finding| Error(finding.message))
    }
}

/// The start position.
impl Default for Position {
    fn default() -> Self {
        Self(State::START)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(fen: &str) -> Result<Self, Error> {
        read_fen(fen, CastlingLetters::Outermost)
            .map(|read| Self(read.state))
            .map_err(|problem| Error(problem.message))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Fen(self.0).fmt(formatter)
    }
}
