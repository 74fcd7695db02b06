//! Names for opening positions: Lichess's, which are built in, or those of a user's list.

use rustc_hash::FxHashMap;

use super::builtin::{self, Opening};
use crate::base::find_column;
use crate::chess::{GameState, Language, PositionKey, hashes_of_line};
use crate::lint::{RuleSet, check_game, check_typed_move};
use crate::pgn::{Game, KnownTag, Parser, Span, Text};
use crate::replay::{ReplayOptions, Replayer, play_words};

/// What a list calls one position.
#[derive(Clone, Debug)]
struct ListedOpening {
    code: Option<String>,
    name: Option<String>,
    title: String,
}

impl ListedOpening {
    fn new(code: Option<&str>, name: Option<&str>) -> Self {
        let code = code.filter(|code| !code.is_empty());
        let name = name.filter(|name| !name.is_empty());
        let title = match (code, name) {
            (Some(code), Some(name)) => format!("{code} {name}"),
            _ => code.or(name).unwrap_or("?").to_owned(),
        };
        Self {
            code: code.map(String::from),
            name: name.map(String::from),
            title,
        }
    }

    /// Reads the ECO, Opening and Variation tags of a game in a file like `eco.pgn`.
    fn from_tags(game: &Game<'_>) -> Self {
        let code = game.given_value(KnownTag::Eco);
        let name = game.given_value(KnownTag::Opening);
        let mut opening = Self::new(code.as_deref(), name.as_deref());
        if let Some(variation) = game.value_named("Variation") {
            opening.title = format!("{}: {variation}", opening.title);
            opening.name = Some(match name {
                Some(name) => format!("{name}: {variation}"),
                None => variation.into_owned(),
            });
        }
        opening
    }
}

/// The word that stands for Lichess's list where a path is expected.
pub(crate) const BUILTIN_LIST: &str = "builtin";

#[derive(Debug, Default)]
pub(crate) enum OpeningNames {
    /// Lichess's list.
    #[default]
    Builtin,
    Listed(OpeningList),
}

impl OpeningNames {
    pub(crate) fn of_position(&self, state: &GameState) -> Option<Opening<'_>> {
        self.of_line(std::slice::from_ref(state))
    }

    /// The last named position that a line reaches, by any order of moves, within the length of the longest named line.
    pub(crate) fn of_line(&self, states: &[GameState]) -> Option<Opening<'_>> {
        let within = |plies: usize| &states[..states.len().min(plies + 1)];
        match self {
            Self::Builtin => {
                let hashes = hashes_of_line(within(builtin::MAX_PLIES), &[]);
                hashes.into_iter().rev().find_map(builtin::opening_at)
            }
            Self::Listed(list) => {
                let mut latest_first = within(list.max_plies).iter().rev();
                let listed = latest_first.find_map(|state| list.names.get(&state.key()))?;
                Some(Opening {
                    code: listed.code.as_deref(),
                    name: listed.name.as_deref(),
                    title: &listed.title,
                })
            }
        }
    }

    /// A number that keeps statistics of different lists apart.
    pub(crate) fn checksum(&self) -> u32 {
        match self {
            Self::Builtin => 0,
            Self::Listed(list) => list.checksum(),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct OpeningList {
    names: FxHashMap<PositionKey, ListedOpening>,
    /// The length of the list's longest line, in half-moves.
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

/// The index of each column in a TSV of openings.
struct OpeningColumns {
    eco: Option<usize>,
    name: Option<usize>,
    pgn: usize,
}

impl OpeningColumns {
    /// Finds the columns in a header row. `None` if it has no `pgn` column.
    fn of(header: &csv::StringRecord) -> Option<Self> {
        Some(Self {
            eco: find_column(header, "eco"),
            name: find_column(header, "name"),
            pgn: find_column(header, "pgn")?,
        })
    }

    /// A row's opening and its moves.
    fn read<'a>(&self, row: &'a csv::StringRecord) -> Option<(ListedOpening, &'a str)> {
        let name = row.get(self.name?)?;
        let code = self.eco.and_then(|index| row.get(index));
        Some((ListedOpening::new(code, Some(name)), row.get(self.pgn)?))
    }
}

impl OpeningList {
    /// Adds the names in a Lichess TSV (`eco`, `name`, `pgn`) or in a PGN file like `eco.pgn`.
    pub(crate) fn read(&mut self, list: &str) -> Result<(), OpeningsError> {
        let text = Text::new(list.as_bytes());
        let mut table = csv::ReaderBuilder::new()
            .delimiter(b'\t')
            .flexible(true)
            .trim(csv::Trim::All)
            .from_reader(text.bytes);
        match table.headers().ok().and_then(OpeningColumns::of) {
            Some(columns) => self.read_rows(table, &columns, text),
            None => self.read_pgn(text),
        }
    }

    fn read_rows(
        &mut self,
        table: csv::Reader<&[u8]>,
        columns: &OpeningColumns,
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

            let (opening, moves) = columns
                .read(&row)
                .ok_or_else(|| error("expected the columns `name` and `pgn`, separated by tabs"))?;
            if opening.title.contains(char::is_control) {
                return Err(error("expected a name on one line"));
            }
            let line =
                play_words(GameState::START, moves, Language::English).map_err(|bad_move| {
                    error(check_typed_move(&bad_move, Span::default()).message())
                })?;
            self.add(&line, opening);
        }
        Ok(())
    }

    fn read_pgn(&mut self, text: Text<'_>) -> Result<(), OpeningsError> {
        let mut parser = Parser::default();
        let mut replayer = Replayer::new(ReplayOptions::default());
        let rules = RuleSet::default();
        parser.parse(text);

        for game in parser.parsed.games(text).filter(Game::has_tag_section) {
            let replay = replayer.replay(&game, &mut parser.vocabulary);
            let verdict = check_game(&game, replay, &rules);
            if let Some(error) = verdict.findings.iter().find(|finding| finding.is_error()) {
                let offset = error.span().start();
                return Err(OpeningsError::at(text, offset, error.message()));
            }

            self.add(replay.states(), ListedOpening::from_tags(&game));
        }
        Ok(())
    }

    fn add(&mut self, line: &[GameState], opening: ListedOpening) {
        if let [_, .., last] = line {
            self.names.entry(last.key()).or_insert(opening);
            self.max_plies = self.max_plies.max(line.len() - 1);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// A checksum that is the same on any machine and in any release.
    fn checksum(&self) -> u32 {
        let mut sum: u32 = 0;
        for (position, opening) in &self.names {
            let mut crc = flate2::Crc::new();
            crc.update(format!("{} {}", position.epd(), opening.title).as_bytes());
            sum = sum.wrapping_add(crc.sum());
        }
        sum
    }
}
