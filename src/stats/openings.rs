//! Names for opening positions, from a user's list.

use rustc_hash::FxHashMap;

use super::tags::opening_in_tags;
use crate::chess::{Position, State};
use crate::lint::{RuleSet, check_game, check_typed_move};
use crate::notation::{Epd, Language};
use crate::pgn::{Parser, Span, Text};
use crate::replay::{Replay, ReplayOptions, Replayer, play_words};

#[derive(Default)]
pub(crate) struct OpeningNames {
    names: FxHashMap<Position, String>,
    /// The length of the longest line.
    max_plies: usize,
}

/// What is wrong in a list of openings.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {why}")]
pub(crate) struct OpeningsError {
    line: usize,
    why: String,
}

impl OpeningsError {
    fn at(text: Text<'_>, offset: usize, why: impl Into<String>) -> Self {
        Self {
            line: text.count_line_ends(0..offset) + 1,
            why: why.into(),
        }
    }
}

/// Where a table has each of its columns.
struct Columns {
    eco: Option<usize>,
    name: Option<usize>,
    pgn: usize,
}

impl Columns {
    /// `None` if this is no header of a table of openings.
    fn of(header: &csv::StringRecord) -> Option<Self> {
        let find = |name: &str| {
            header
                .iter()
                .position(|cell| cell.eq_ignore_ascii_case(name))
        };
        Some(Self {
            eco: find("eco"),
            name: find("name"),
            pgn: find("pgn")?,
        })
    }

    /// A row's name, with its code if it has one, and its moves.
    fn read<'a>(&self, row: &'a csv::StringRecord) -> Option<(String, &'a str)> {
        let name = row.get(self.name?)?;
        let full_name = match self.eco.and_then(|index| row.get(index)) {
            Some(code) => format!("{code} {name}"),
            None => name.to_owned(),
        };
        Some((full_name, row.get(self.pgn)?))
    }
}

impl OpeningNames {
    /// Adds the names in a Lichess TSV (`eco`, `name`, `pgn`) or in a PGN file like `eco.pgn`.
    pub(crate) fn read(&mut self, bytes: &[u8]) -> Result<(), OpeningsError> {
        let text = Text::new(bytes);
        let decoded = text.decode(Span::new(0, text.len()));
        let mut table = csv::ReaderBuilder::new()
            .delimiter(b'\t')
            .flexible(true)
            .trim(csv::Trim::All)
            .from_reader(decoded.as_bytes());
        match table.headers().ok().and_then(Columns::of) {
            Some(columns) => self.read_rows(table, &columns, Text::new(decoded.as_bytes())),
            None => self.read_pgn(text),
        }
    }

    fn read_rows(
        &mut self,
        table: csv::Reader<&[u8]>,
        columns: &Columns,
        text: Text<'_>,
    ) -> Result<(), OpeningsError> {
        // Text in memory, with rows of any length, gives the reader nothing to fail on.
        for row in table.into_records().flatten() {
            if row.iter().all(str::is_empty) {
                continue;
            }
            let offset = row
                .position()
                .map_or(0, |position| position.byte() as usize);
            let error = |why: &str| OpeningsError::at(text, text.skip_space(offset), why);

            let Some((name, moves)) = columns.read(&row) else {
                return Err(error(
                    "expected the columns `name` and `pgn`, separated by tabs",
                ));
            };
            match play_words(State::START, moves, Language::English) {
                Ok(line) => self.add(&line, name),
                Err(bad_move) => {
                    return Err(error(
                        check_typed_move(&bad_move, Span::default()).message(),
                    ));
                }
            }
        }
        Ok(())
    }

    fn read_pgn(&mut self, text: Text<'_>) -> Result<(), OpeningsError> {
        let mut parser = Parser::default();
        let mut replayer = Replayer::new(ReplayOptions::default());
        let rules = RuleSet::default();
        parser.parse(text);

        for game in parser
            .parsed
            .games(text)
            .filter(|game| game.has_tag_section())
        {
            let replay = replayer.replay(&game, &mut parser.vocabulary);
            let verdict = check_game(&game, replay, &rules);
            if let Some(error) = verdict.findings.iter().find(|finding| finding.is_error()) {
                return Err(OpeningsError::at(
                    text,
                    error.span().start(),
                    error.message(),
                ));
            }

            let mut name = opening_in_tags(&game).into_owned();
            if let Some(variation) = game.value_named("Variation") {
                name = format!("{name}: {variation}");
            }
            self.add(replay.states(), name);
        }
        Ok(())
    }

    fn add(&mut self, line: &[State], name: String) {
        if let [_, .., last] = line {
            self.names.entry(last.position).or_insert(name);
            self.max_plies = self.max_plies.max(line.len() - 1);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub(super) fn of_position(&self, position: &Position) -> Option<&str> {
        self.names.get(position).map(String::as_str)
    }

    /// The name of the last named position that a game reaches, by whatever order of moves.
    pub(super) fn of_game(&self, replay: &Replay) -> Option<&str> {
        let opening = replay.states().iter().take(self.max_plies + 1);
        opening
            .rev()
            .find_map(|state| self.of_position(&state.position))
    }

    /// Tells one list from another, on any machine and in any release, so that their statistics are not merged.
    pub(crate) fn checksum(&self) -> u32 {
        let mut sum: u32 = 0;
        for (&position, name) in &self.names {
            let mut crc = flate2::Crc::new();
            crc.update(format!("{} {name}", Epd(position)).as_bytes());
            sum = sum.wrapping_add(crc.sum());
        }
        sum
    }
}
