//! What every rule declares.

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::across_games::{DuplicateCheck, GameCheck, StartRule};
use super::attempt::Attempt;
use super::judge::Judge;
use super::violation::Violation;
use crate::base::named_enum;
use crate::chess::GameState;
use crate::pgn::{Damage, Game, RosterTags, Span, Text};
use crate::replay::{Replay, Setup, TypedMoveError};

/// All that is known about one kind of finding.
pub(crate) struct Rule {
    /// The code of its findings.
    pub(crate) name: &'static str,
    pub(crate) severity: Severity,
    pub(crate) group: Group,
    pub(crate) impact: Impact,
    pub(super) stage: Stage,
    pub(super) checks: &'static [Check],
    pub(crate) summary: &'static str,
    pub(crate) meaning: &'static str,
    pub(crate) example: Example,
    pub(crate) fix: &'static str,
}

named_enum! {
    pub(crate) enum Severity {
        Error = "error",
        Warning = "warning",
    }
}

/// What switches a rule on, besides its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Group {
    Default,
    Strict,
    Audit,
    Repertoire,
    /// No switch does: the rule must be selected by its code, or by a word such as `all`.
    OptIn,
}

impl Group {
    /// The groups that the switches `strict` and `audit` select.
    pub(crate) fn chosen(strict: bool, audit: bool) -> Vec<Self> {
        let groups = [strict.then_some(Self::Strict), audit.then_some(Self::Audit)];
        groups.into_iter().flatten().collect()
    }
}

/// What a finding means for rewriting its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impact {
    /// Some of the text could not be read or played. The game is never rewritten, even if the rule is off.
    LosesText,
    /// The finding is about the game, which a reader should still be told after a rewrite.
    Content,
    /// The finding is about spelling or tags alone, and is not mentioned when the game is rewritten.
    Form,
}

/// The part of reading a game that a rule is about. Findings at one place are listed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// The game among the other games.
    Collection,
    Syntax,
    /// Whether the text goes on to the result.
    Completeness,
    Setup,
    PieceLetters,
    /// A word, against the position before it.
    Move,
    /// What the moves lead to: checks and the result.
    Outcome,
    /// How the tags and the spelling agree with all that.
    Conventions,
}

/// A rule's function, by what it is called on. Only those that see every game cost anything for a valid one.
#[derive(Clone, Copy)]
pub(super) enum Check {
    /// Each piece of damage that the lexer noted, in a game or between games.
    Damage(fn(&Game<'_>, &Damage) -> Option<Violation>),
    /// Each word that could not be played or said something untrue, in a game or typed.
    Move(fn(&Attempt<'_>) -> Option<Violation>),

    /// Each FEN with a fault, in a tag or on a line of its own.
    Fen(fn(&Setup) -> Vec<Violation>),
    /// The text after a FEN on a line of its own, with the position. Spans count from the start of that text.
    Operations(fn(&str, GameState, ExplainMove) -> Vec<Violation>),
    /// Each span of text that is not a game.
    Prose(fn(&Game<'_>) -> Option<Violation>),
    /// Each fault of an input as a whole, with its place.
    Input(fn(&InputFault<'_>, Span) -> Option<Violation>),
    /// Every game.
    Game(GameCheck),
    /// Like `Game`, for a rule that may find several faults in one game.
    GameParts(fn(&Game<'_>, &Replay) -> Vec<Violation>),
    /// Like `Game`, for an article of the Laws that the variants do not have.
    Laws(GameCheck),
    /// Every game of chess, with a `Judge` that evaluates positions.
    Judged(fn(&Game<'_>, &Replay, &Judge) -> Option<Violation>),
    /// Every game. Of the violations in one file that have the same subject, only the first is reported.
    OncePerSubject(GameCheck),
    /// A game that lacks a roster tag which the one before it has, with the tags of both neighbours.
    Neighbours(fn(&Game<'_>, [RosterTags; 2]) -> Option<Violation>),
    /// Each game of a file that looks like this encoding, and not like the assumed one.
    Encoding(fn(&Game<'_>, &'static Encoding) -> Option<Violation>),
    /// Every game, in the order of the input.
    AcrossGames(StartRule),
    /// Each game that repeats an earlier one, with what the index of duplicates knows of the earlier one.
    Duplicate(DuplicateCheck),
}

/// Says why a move cannot be played, as the rules about moves would.
pub(super) type ExplainMove = fn(&TypedMoveError, Span) -> Violation;

/// What can be wrong with an input as a whole, rather than with a game in it.
#[derive(Clone, Copy)]
pub(crate) enum InputFault<'a> {
    /// The input was read to its end, and no game was found.
    NoGames {
        /// The text of the input's last batch.
        text: Text<'a>,
        is_whole_input: bool,
    },
    HoldsPositions,
    EmptyDirectory,
    EmptyZip,
    /// The file is of another format. It holds what to tell the user.
    OtherFormat(&'static str),
    /// A compressed file is truncated or corrupt. It holds the decompressor's message.
    DamagedArchive(&'a str),
    /// A game or a line is longer than this many bytes.
    Oversize(usize),
}

impl InputFault<'_> {
    /// Whether the input is not a file of games at all.
    pub(crate) fn means_no_games(&self) -> bool {
        !matches!(self, Self::DamagedArchive(_) | Self::Oversize(_))
    }
}

/// An input that gives a finding. A test runs each.
pub(crate) enum Example {
    Text(&'static str),
    /// This text, saved in an encoding.
    InCodePage(&'static str, &'static Encoding),
    /// This text in a gzip file that has lost its last bytes.
    CutArchive(&'static str),
    /// These two texts with a zero byte between them.
    ZeroByte(&'static str, &'static str),
    /// The first text, then the second that many times.
    Repeated(&'static str, &'static str, usize),
}
