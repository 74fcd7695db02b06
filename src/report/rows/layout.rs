//! Which rows a run writes, and with which fields.

use super::column::Row;
use super::columns::{FINDINGS, MAINLINE, MATCH_PLY};
use super::format::{Field, FormatWriter};
use super::formats::RowFormat;
use super::half_move::HalfMove;
use crate::notation::Language;
use crate::replay::{GamePosition, Lines};
use crate::report::palette::Palette;
use crate::report::ply_choice::PlyChoice;
use crate::report::record::GameRecord;

/// What gets a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowKind {
    Game,
    /// With where the selectors found their position.
    MatchedGame,
    EveryMove(Lines),
    /// The half-move that leads to this position in each game.
    OneMove(PlyChoice),
}

pub(crate) struct Layout {
    format: RowFormat,
    kind: RowKind,
    fields: Vec<Field>,
    language: Language,
    palette: Palette,
}

impl Layout {
    /// `tags` get a column each. `None` leaves that choice to the format.
    pub(crate) fn new(
        format: RowFormat,
        kind: RowKind,
        tags: Option<&[String]>,
        language: Language,
        palette: Palette,
    ) -> Self {
        let mut fields = match kind {
            RowKind::Game | RowKind::MatchedGame => (format.entry().game_fields)(tags),
            RowKind::EveryMove(_) | RowKind::OneMove(_) => (format.entry().move_fields)(tags),
        };
        let extra_column = match kind {
            RowKind::MatchedGame => Some(&MATCH_PLY),
            RowKind::EveryMove(Lines::All) => Some(&MAINLINE),
            _ => None,
        };
        if let Some(column) = extra_column {
            // Programs may count columns. A table ends with the one that has no fixed width.
            let index = fields.len() - usize::from(format == RowFormat::Table);
            fields.insert(index, Field::Column(column));
        }
        Self {
            format,
            kind,
            fields,
            language,
            palette,
        }
    }

    /// If not, findings have to be reported beside the rows.
    pub(crate) fn holds_findings(&self) -> bool {
        self.fields
            .iter()
            .any(|field| matches!(field, Field::Column(column) if column.name == FINDINGS.name))
    }

    pub(crate) fn header(&self) -> String {
        let mut writer = self.writer();
        writer.format.write_header(&self.fields);
        writer.take_text()
    }

    pub(crate) fn writer(&self) -> RowWriter<'_> {
        RowWriter {
            layout: self,
            format: (self.format.entry().new_writer)(self.palette),
        }
    }
}

/// Writes the rows of one batch.
pub(crate) struct RowWriter<'a> {
    layout: &'a Layout,
    format: Box<dyn FormatWriter>,
}

impl RowWriter<'_> {
    pub(crate) fn add_game(&mut self, game: &GameRecord<'_>) {
        match self.layout.kind {
            RowKind::Game | RowKind::MatchedGame => self.write_row(game, None),
            RowKind::EveryMove(lines) => self.add_every_move(game, lines),
            RowKind::OneMove(choice) => self.add_one_move(game, choice),
        }
    }

    fn add_every_move(&mut self, game: &GameRecord<'_>, lines: Lines) {
        HalfMove::for_each(game, lines, self.layout.language, |half_move| {
            self.write_row(game, Some(half_move));
        });
    }

    fn add_one_move(&mut self, game: &GameRecord<'_>, choice: PlyChoice) {
        let lines = match choice {
            PlyChoice::Match => Lines::All,
            PlyChoice::After(_) | PlyChoice::Last => Lines::Mainline,
        };
        let mut wanted = game.position(choice);
        HalfMove::for_each(game, lines, self.layout.language, |half_move| {
            let reached = GamePosition {
                ply: half_move.ply,
                state: *half_move.after,
            };
            if wanted == Some(reached) {
                self.write_row(game, Some(half_move));
                // Another variation may reach it too.
                wanted = None;
            }
        });
    }

    fn write_row(&mut self, game: &GameRecord<'_>, half_move: Option<&HalfMove<'_>>) {
        self.format
            .write_row(&self.layout.fields, Row { game, half_move });
    }

    pub(crate) fn take_text(&mut self) -> String {
        self.format.take_text()
    }
}
