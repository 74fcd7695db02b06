//! An engine's answer for one position, as a row.

use serde::{Serialize, Serializer};

use crate::analysis::PositionAnalysis;
use crate::chess::{GameState, Score, Speller, find_operation, legal_plies};
use crate::report::csv_writer::CsvWriter;
use crate::report::json;
use crate::report::style::Style;
use crate::report::table::{Value, Width, aligned_line};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PositionRowFormat {
    Table,
    Csv,
    Jsonl,
}

/// The names of the columns for programs.
const KEYS: [&str; 10] = [
    "line", "id", "fen", "best", "eval", "mate", "depth", "nodes", "pv", "solved",
];

const HEADINGS: [&str; 7] = ["Line", "Id", "Best", "Eval", "Depth", "Solved", "Best line"];
const WIDTHS: [Width; 7] = [
    Width::Right(5),
    Width::Cut(16),
    Width::Left(7),
    Width::Right(7),
    Width::Right(5),
    Width::Left(6),
    Width::Left(0),
];

/// The most half-moves of a line that the table shows.
const PLIES_IN_TABLE: usize = 8;

#[derive(Default)]
pub(crate) struct PositionRow {
    line: u64,
    id: Option<String>,
    fen: String,
    score: Option<Score>,
    depth: Option<u32>,
    nodes: Option<u64>,
    pv: Vec<String>,
    pub(crate) solved: Option<bool>,
}

impl PositionRow {
    /// The row of a position that has not been searched.
    pub(crate) fn new(line: u64, state: &GameState, operations: &str) -> Self {
        Self {
            line,
            id: find_operation(operations, "id").map(|id| id.text()),
            fen: state.fen(),
            ..Self::default()
        }
    }

    pub(crate) fn fill(
        &mut self,
        analysis: &PositionAnalysis,
        state: GameState,
        solved: Option<bool>,
        speller: Speller,
    ) {
        let plies = legal_plies(state, &analysis.line);
        self.pv = plies.iter().map(|ply| ply.san(speller)).collect();
        self.score = Some(analysis.evaluation);
        self.depth = analysis.depth;
        self.nodes = analysis.nodes;
        self.solved = solved;
    }

    /// A value for each of [`KEYS`].
    fn values(&self) -> [Value<'_>; 10] {
        [
            Value::integer(self.line),
            Value::or_null(self.id.as_deref(), Value::text),
            Value::text(&self.fen),
            Value::or_null(self.pv.first(), Value::text),
            Value::hundredths(self.score.and_then(Score::pawns)),
            Value::number(self.score.and_then(Score::moves_to_mate)),
            Value::number(self.depth),
            Value::number(self.nodes),
            Value::Words(self.pv.clone()),
            Value::or_null(self.solved, Value::Bool),
        ]
    }

    /// A text for each of [`HEADINGS`].
    fn table_cells(&self) -> [String; 7] {
        let [line, id, _, best, _, _, depth, ..] = self.values().map(|value| value.for_people());
        let score = self
            .score
            .map(|score| score.to_string())
            .unwrap_or_default();
        let solved = self
            .solved
            .map_or("", |is_solved| if is_solved { "yes" } else { "no" });
        let moves = self.pv[..self.pv.len().min(PLIES_IN_TABLE)].join(" ");
        [line, id, best, score, depth, solved.into(), moves]
    }
}

impl Serialize for PositionRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(KEYS.into_iter().zip(self.values()))
    }
}

impl PositionRowFormat {
    pub(crate) fn header(self, style: Style) -> String {
        match self {
            Self::Table => style.palette.bold(aligned_line(&WIDTHS, &HEADINGS)) + "\n",
            Self::Csv => csv_line(&KEYS, style),
            Self::Jsonl => String::new(),
        }
    }

    pub(crate) fn row(self, row: &PositionRow, style: Style) -> String {
        match self {
            Self::Table => aligned_line(&WIDTHS, &row.table_cells()) + "\n",
            Self::Csv => csv_line(&row.values().map(|value| value.for_people()), style),
            Self::Jsonl => json::line(row),
        }
    }
}

fn csv_line(cells: &[impl AsRef<str>], style: Style) -> String {
    let mut writer = CsvWriter::new(style.formulas);
    writer.write_row(cells);
    writer.take_text()
}
