//! Which rows a run writes, and with which fields.

use super::column::Row;
use super::columns::FINDINGS;
use super::format::{Field, FormatWriter};
use super::formats::RowFormat;
use super::half_move::HalfMove;
use crate::notation::Language;
use crate::report::palette::Palette;
use crate::report::record::GameRecord;

/// What gets a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowKind {
    Game,
    EveryMove,
    /// The half-move of this number in each game.
    OneMove(usize),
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
        let fields = match kind {
            RowKind::Game => (format.entry().game_fields)(tags),
            RowKind::EveryMove | RowKind::OneMove(_) => (format.entry().move_fields)(tags),
        };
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
        let layout = self.layout;
        if layout.kind == RowKind::Game {
            return self.format.write_row(
                &layout.fields,
                Row {
                    game,
                    half_move: None,
                },
            );
        }
        HalfMove::for_each(game, layout.language, |half_move| {
            if layout.kind == RowKind::EveryMove || layout.kind == RowKind::OneMove(half_move.ply) {
                self.format.write_row(
                    &layout.fields,
                    Row {
                        game,
                        half_move: Some(half_move),
                    },
                );
            }
        });
    }

    pub(crate) fn take_text(&mut self) -> String {
        self.format.take_text()
    }
}
