//! A finding with its location in a file.

use crate::lint::Finding;
use crate::pgn::{KnownTag, Location, UNKNOWN};
use crate::query::Record;
use crate::report::safe::printable;

const MAX_TAG_CHARS: usize = 80;

#[derive(Clone, Copy)]
pub(crate) struct Diagnostic<'a> {
    pub(super) record: &'a Record<'a>,
    pub(super) finding: &'a Finding,
    pub(super) start: Location,
}

impl<'a> Diagnostic<'a> {
    pub(crate) fn new(record: &'a Record<'a>, finding: &'a Finding) -> Self {
        Self {
            record,
            finding,
            start: record.source.locate(finding.span().start()),
        }
    }

    pub(super) fn file(&self) -> &'a str {
        &self.record.source.input.name
    }

    /// The path as CI services want it, with forward slashes and no `./`.
    pub(super) fn repository_path(&self) -> String {
        let path = self.file().replace(std::path::MAIN_SEPARATOR, "/");
        path.trim_start_matches("./").to_owned()
    }

    /// The finding's location, such as `games.pgn:11:32`, safe to print.
    pub(super) fn place(&self) -> String {
        let Location { line, column, .. } = self.start;
        format!("{}:{line}:{column}", printable(self.file()))
    }

    /// The location just after the text at fault.
    pub(super) fn end(&self) -> Location {
        self.record.source.locate(self.finding.span().end())
    }

    pub(super) fn game_number(&self) -> Option<u64> {
        Some(self.record.game()?.number)
    }

    pub(super) fn tag(&self, name: KnownTag) -> Option<String> {
        let value = self.record.game()?.game.given_value(name)?;
        Some(value.chars().take(MAX_TAG_CHARS).collect())
    }

    /// Describes the finding's game, such as `game 3, Morphy - Anderssen, round 9`.
    pub(super) fn game(&self) -> Option<String> {
        let mut words = format!("game {}", self.game_number()?);
        let players = KnownTag::PLAYERS.map(|tag| self.tag(tag));
        if players.iter().any(Option::is_some) {
            let [white, black] = players.map(|name| name.unwrap_or_else(|| UNKNOWN.into()));
            put!(words, ", {white} - {black}");
        }
        if let Some(round) = self.tag(KnownTag::Round) {
            put!(words, ", round {round}");
        }
        Some(words)
    }

    /// The message, the game and the help, a line each and safe to print.
    pub(super) fn paragraph(&self) -> String {
        let mut text = printable(self.finding.message()).into_owned();
        if let Some(game) = self.game() {
            put!(text, "\n{}", printable(&game));
        }
        for help in self.finding.violation.advice() {
            put!(text, "\nhelp: {}", printable(help));
        }
        text
    }
}
