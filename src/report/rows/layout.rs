//! Which rows a run writes, and with which fields.

use std::num::NonZero;

use super::catalogue::{self, RowSubject};
use super::field::{Field, GameRows};
use super::format::{FormatWriter, Rows};
use super::formats::RowFormat;
use super::game_columns::{FINDINGS, MATCH_PLY};
use super::half_move::{HalfMove, PlayedLines};
use super::lookup_columns::{BOOK_MOVES, BOOK_PLY, LEFT_BY};
use super::move_columns::MAINLINE;
use super::parquet::ParquetFile;
use super::references::References;
use crate::base::Result;
use crate::chess::Language;
use crate::query::GameRecord;
use crate::replay::Lines;
use crate::report::ply_choice::PlyChoice;
use crate::report::style::Style;
use crate::report::table::Value;

/// What gets a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowKind {
    Game,
    /// Each game, with the ply at which the selectors found their position.
    MatchedGame,
    EveryMove(Lines),
    /// The half-move that leads to this position in each game.
    OneMove(PlyChoice),
}

/// Which fields were asked for.
#[derive(Clone, Copy)]
pub(crate) enum FieldChoice<'a> {
    /// The format's default fields, with one for each of these tags. `None` means the format's default tags.
    Usual(Option<&'a [String]>),
    Named(&'a [String]),
}

pub(crate) struct RowLayout {
    format: RowFormat,
    kind: RowKind,
    fields: Vec<Field>,
    pub(crate) references: References,
}

impl RowKind {
    fn subject(self) -> RowSubject {
        match self {
            Self::Game | Self::MatchedGame => RowSubject::Game,
            Self::EveryMove(_) | Self::OneMove(_) => RowSubject::Move,
        }
    }
}

impl RowLayout {
    /// Chooses the fields of the rows. The error says what is wrong with a column's name.
    pub(crate) fn new(
        format: RowFormat,
        kind: RowKind,
        choice: FieldChoice<'_>,
    ) -> Result<Self, String> {
        let fields = match choice {
            FieldChoice::Usual(tags) => usual_fields(format, kind, tags),
            FieldChoice::Named(names) => catalogue::choose(names, kind.subject())?,
        };
        check_names(&fields, format)?;
        Ok(Self {
            format,
            kind,
            fields,
            references: References::default(),
        })
    }

    /// Whether the rows hold the findings. If not, findings have to be reported separately.
    pub(crate) fn holds_findings(&self) -> bool {
        self.kind.subject() == RowSubject::Game
            && self.fields.iter().any(|field| field.is(&FINDINGS))
    }

    /// Whether a finding's help is seen, and not only its code.
    pub(crate) fn shows_whole_findings(&self) -> bool {
        !self.holds_findings() || self.format == RowFormat::Jsonl
    }

    pub(crate) fn header(&self, style: Style) -> Vec<u8> {
        let mut writer = (self.format.entry().new_writer)(&self.fields, style);
        writer.write_header(&self.fields);
        match writer.finish() {
            Rows::Text(header) => header,
            Rows::Columns(_) => Vec::new(),
        }
    }

    /// The file that takes [`Rows::Columns`], if the format gives those.
    pub(crate) fn parquet_file(&self, threads: NonZero<usize>) -> Result<Option<ParquetFile>> {
        if self.format != RowFormat::Parquet {
            return Ok(None);
        }
        ParquetFile::new(&self.fields, threads).map(Some)
    }

    pub(crate) fn writer(&self, language: Language, style: Style) -> RowWriter<'_> {
        RowWriter {
            layout: self,
            language,
            format: (self.format.entry().new_writer)(&self.fields, style),
        }
    }

    pub(crate) fn has_column(&self, name: &str) -> bool {
        self.fields
            .iter()
            .filter_map(Field::column)
            .any(|column| column.name == name)
    }

    /// The name of a column that needs a book, if there is one.
    pub(crate) fn book_column(&self) -> Option<&'static str> {
        let names = [&BOOK_PLY, &BOOK_MOVES, &LEFT_BY].map(|column| column.name);
        names.into_iter().find(|name| self.has_column(name))
    }

    /// Adds the columns that say where each game leaves the book, before the last and widest column of a table.
    pub(crate) fn add_book_columns(&mut self) {
        let index = self.fields.len() - 1;
        let columns = [&BOOK_PLY, &LEFT_BY, &BOOK_MOVES].map(Field::Column);
        self.fields.splice(index..index, columns);
    }
}

/// Fails if a reader of the format could not tell two of the fields apart.
fn check_names(fields: &[Field], format: RowFormat) -> Result<(), String> {
    for (index, name) in fields.iter().map(Field::name).enumerate() {
        let mut earlier = fields[..index].iter().map(Field::name);
        if earlier.clone().any(|other| other == name) {
            return Err(format!("`{name}` is named twice"));
        }
        if format == RowFormat::Parquet
            && let Some(twin) = earlier.find(|other| other.eq_ignore_ascii_case(name))
        {
            return Err(format!(
                "`{twin}` and `{name}` differ only in case, which readers of Parquet confuse; leave one out"
            ));
        }
    }
    Ok(())
}

fn usual_fields(format: RowFormat, kind: RowKind, tags: Option<&[String]>) -> Vec<Field> {
    let mut fields = match kind.subject() {
        RowSubject::Game => (format.entry().game_fields)(tags),
        RowSubject::Move => (format.entry().move_fields)(tags),
    };
    let extra_column = match kind {
        RowKind::MatchedGame => &MATCH_PLY,
        RowKind::EveryMove(Lines::All) => &MAINLINE,
        _ => return fields,
    };
    if !fields.iter().any(|field| field.is(extra_column)) {
        // Programs may count columns, so it goes last, except in a table, which ends with its widest column.
        let index = fields.len() - usize::from(format == RowFormat::Table);
        fields.insert(index, Field::Column(extra_column));
    }
    fields
}

/// Writes the rows of one batch.
pub(crate) struct RowWriter<'a> {
    layout: &'a RowLayout,
    language: Language,
    format: Box<dyn FormatWriter>,
}

impl RowWriter<'_> {
    pub(crate) fn add_game(&mut self, game: &GameRecord<'_>) {
        let RowLayout {
            fields, references, ..
        } = self.layout;
        let game_values: Vec<Value<'_>> = fields
            .iter()
            .map(|field| field.game_value(game, references))
            .collect();

        let played;
        let half_moves = match self.layout.kind {
            RowKind::Game | RowKind::MatchedGame => None,
            RowKind::EveryMove(lines) => {
                played = PlayedLines::of(game, lines, self.language, references);
                let mut half_moves = played.half_moves();
                if let Some(matches) = game.matches {
                    half_moves
                        .retain(|half_move| matches.has_move(half_move.before, half_move.played));
                }
                Some(half_moves)
            }
            RowKind::OneMove(choice) => {
                let lines = if choice == PlyChoice::Match {
                    Lines::All
                } else {
                    Lines::Mainline
                };
                played = PlayedLines::of(game, lines, self.language, references);
                Some(chosen_move(game, choice, played.half_moves()))
            }
        };
        let rows = GameRows {
            game,
            game_values: &game_values,
            half_moves: half_moves.as_deref(),
        };
        self.format.write_game(fields, rows);
    }

    pub(crate) fn finish(self) -> Rows {
        self.format.finish()
    }
}

/// Keeps only the first half-move that leads to the chosen position, if any does.
fn chosen_move<'a>(
    game: &GameRecord<'_>,
    choice: PlyChoice,
    half_moves: Vec<HalfMove<'a>>,
) -> Vec<HalfMove<'a>> {
    let leads_there = |half_move: &HalfMove<'_>| match choice {
        PlyChoice::After(plies) => half_move.ply == plies,
        PlyChoice::Last => half_move.ply == game.replay.ply_count(),
        PlyChoice::Match => game
            .found
            .is_some_and(|found| found.ply == half_move.ply && found.state == *half_move.after),
    };
    Vec::from_iter(half_moves.into_iter().find(leads_there))
}
