//! An engine's answer for one position, as a row.

use serde::Serialize;

use crate::analysis::PositionAnalysis;
use crate::chess::Score;
use crate::chess::notation::{Speller, find_operation};
use crate::chess::play::{GameState, legal_plies};
use crate::report::csv_writer::CsvWriter;
use crate::report::json;
use crate::report::style::Style;
use crate::report::table::align::fit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PositionRowFormat {
    Table,
    Csv,
    Jsonl,
}

const CSV_COLUMNS: [&str; 10] = [
    "line", "id", "fen", "best", "eval", "mate", "depth", "nodes", "pv", "solved",
];

const ID_WIDTH: usize = 16;

/// The most half-moves of a line that the table shows.
const PLIES_IN_TABLE: usize = 8;

#[derive(Default, Serialize)]
pub(crate) struct PositionRow {
    line: u64,
    id: Option<String>,
    fen: String,
    best: Option<String>,
    eval: Option<f64>,
    mate: Option<i32>,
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
        self.pv = legal_plies(state, &analysis.line)
            .iter()
            .map(|ply| ply.san(speller))
            .collect();
        self.best = self.pv.first().cloned();
        self.eval = analysis.evaluation.pawns();
        self.mate = analysis.evaluation.moves_to_mate();
        self.depth = analysis.depth;
        self.nodes = analysis.nodes;
        self.solved = solved;
    }

    fn csv_cells(&self) -> [String; 10] {
        [
            self.line.to_string(),
            cell(self.id.as_ref()),
            self.fen.clone(),
            cell(self.best.as_ref()),
            cell(self.eval.map(|pawns| format!("{pawns:.2}"))),
            cell(self.mate),
            cell(self.depth),
            cell(self.nodes),
            self.pv.join(" "),
            cell(self.solved),
        ]
    }

    fn table_cells(&self) -> [String; 7] {
        let evaluation = self
            .eval
            .map(Score::from_pawns)
            .or(self.mate.map(Score::mate_in));
        let solved = self
            .solved
            .map(|is_solved| if is_solved { "yes" } else { "no" });
        [
            self.line.to_string(),
            cell(self.id.as_ref()),
            cell(self.best.as_ref()),
            cell(evaluation),
            cell(self.depth),
            cell(solved),
            self.pv[..self.pv.len().min(PLIES_IN_TABLE)].join(" "),
        ]
    }
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

impl PositionRowFormat {
    pub(crate) fn header(self, style: Style) -> String {
        match self {
            Self::Table => format!(
                "{}\n",
                style.palette.bold(table_line(
                    &["Line", "Id", "Best", "Eval", "Depth", "Solved", "Best line"]
                        .map(String::from)
                ))
            ),
            Self::Csv => csv_line(&CSV_COLUMNS, style),
            Self::Jsonl => String::new(),
        }
    }

    pub(crate) fn row(self, row: &PositionRow, style: Style) -> String {
        match self {
            Self::Table => table_line(&row.table_cells()) + "\n",
            Self::Csv => csv_line(&row.csv_cells(), style),
            Self::Jsonl => {
                let mut text = String::new();
                json::push_line(&mut text, row);
                text
            }
        }
    }
}

fn table_line([line, id, best, evaluation, depth, solved, moves]: &[String; 7]) -> String {
    let id = fit(id, ID_WIDTH);
    format!("{line:>5}  {id}  {best:<7}  {evaluation:>7}  {depth:>5}  {solved:<6}  {moves}")
        .trim_end()
        .to_owned()
}

fn csv_line(cells: &[impl AsRef<str>], style: Style) -> String {
    let mut writer = CsvWriter::new(style.formulas);
    writer.write_row(cells);
    writer.take_text()
}
