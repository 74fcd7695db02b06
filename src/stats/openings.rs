//! Names for opening positions, from a user's list.

use rustc_hash::FxHashMap;

use super::tags::opening_in_tags;
use crate::chess::{Position, State};
use crate::judge::{Options, Referee, Rules, Verdict, play_words};
use crate::notation::{Epd, Language};
use crate::pgn::{CodePage, Parser, Span, Text};

#[derive(Default)]
pub(crate) struct OpeningNames {
    names: FxHashMap<Position, String>,
    /// The length of the longest line.
    plies: usize,
}

impl OpeningNames {
    /// Adds the names in a Lichess TSV (`eco`, `name`, `pgn`) or in a PGN file like `eco.pgn`.
    /// An error gives the line and the fault.
    pub(crate) fn read(&mut self, bytes: &[u8]) -> Result<(), (usize, String)> {
        let text = Text {
            bytes,
            code_page: CodePage::default(),
        };
        let first = text.skip_space(0);
        match text
            .decode(Span::new(first, text.line_end(first)))
            .split('\t')
            .any(|column| column == "pgn")
        {
            true => self.read_tsv(&text.decode(Span::new(first, bytes.len()))),
            false => self.read_pgn(text),
        }
    }

    fn read_tsv(&mut self, text: &str) -> Result<(), (usize, String)> {
        let header: Vec<&str> = text
            .lines()
            .next()
            .unwrap_or_default()
            .split('\t')
            .collect();
        for (line, number) in text
            .lines()
            .zip(1..)
            .skip(1)
            .filter(|(line, _)| !line.trim().is_empty())
        {
            let cells: Vec<&str> = line.split('\t').collect();
            let cell = |name| {
                header
                    .iter()
                    .position(|&column| column == name)
                    .and_then(|index| cells.get(index).copied())
            };
            let (Some(name), Some(moves)) = (cell("name"), cell("pgn")) else {
                return Err((
                    number,
                    "expected the columns `name` and `pgn`, separated by tabs".into(),
                ));
            };
            let states = play_words(State::START, moves, Language::English, Span::default());
            let states = states.map_err(|finding| (number, finding.message))?;
            self.add(
                &states,
                cell("eco").map_or(name.into(), |code| format!("{code} {name}")),
            );
        }
        Ok(())
    }

    fn read_pgn(&mut self, text: Text<'_>) -> Result<(), (usize, String)> {
        let (mut parser, mut referee) = (Parser::default(), Referee::new(Options::default()));
        parser.parse(text);
        for game in parser
            .parsed
            .games(text)
            .filter(|game| game.has_tag_section())
        {
            let verdict = referee.judge(&game, &mut parser.vocabulary, &Rules::default());
            if let Some(error) = verdict.findings.iter().find(|finding| finding.is_error()) {
                return Err((
                    text.line_ends(0..error.span.start()) + 1,
                    error.message.clone(),
                ));
            }
            let variation = game
                .value_named("Variation")
                .map(|name| format!(": {name}"))
                .unwrap_or_default();
            self.add(
                &verdict.states().collect::<Vec<_>>(),
                format!("{}{variation}", opening_in_tags(&game)),
            );
        }
        Ok(())
    }

    fn add(&mut self, line: &[State], name: String) {
        if let [_, .., last] = line {
            self.names.entry(last.position).or_insert(name);
            self.plies = self.plies.max(line.len() - 1);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub(super) fn of_position(&self, position: &Position) -> Option<&str> {
        self.names.get(position).map(String::as_str)
    }

    /// The name of the last named position that a game reaches, by whatever order of moves.
    pub(super) fn of_game(&self, verdict: &Verdict) -> Option<&str> {
        verdict
            .states()
            .take(self.plies + 1)
            .filter_map(|state| self.of_position(&state.position))
            .last()
    }

    /// Tells one list from another, on any machine and in any release, so that their statistics are not merged.
    pub(crate) fn checksum(&self) -> u32 {
        let checksum = |(position, name): (&Position, &String)| {
            let mut crc = flate2::Crc::new();
            crc.update(format!("{} {name}", Epd(*position)).as_bytes());
            crc.sum()
        };
        self.names.iter().map(checksum).fold(0, u32::wrapping_add)
    }
}
