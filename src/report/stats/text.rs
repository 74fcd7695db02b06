//! Aligned tables with small bars.

use super::cell::Cell;
use super::headline::Figure;
use super::panel::{Panel, Plot, Topic, VisibleColumn};
use crate::report::printable;
use crate::report::style::Palette;
use crate::report::table::align;
use crate::stats::Grouping;

const MAX_COLUMN_WIDTH: usize = 48;

/// A line of moves is of no use without its last one, so it is hardly ever cut.
const MAX_LINE_WIDTH: usize = 200;
/// The width of the longest bar, in characters.
const BAR_WIDTH: f64 = 20.0;

pub(super) fn render(headline: &[Figure], panels: &[Panel], palette: Palette) -> String {
    let mut out = String::new();
    for figure in headline {
        let label = palette.bold(format_args!("{:<16}", figure.label));
        put!(out, "{label}{}\n", figure.value);
    }

    for panel in panels {
        put!(out, "\n{}\n", palette.bold(printable(&panel.title)));
        push_table(&mut out, panel, palette);
        for note in panel.all_notes() {
            let note = format!("note: {}", printable(&note));
            put!(out, "  {}\n", palette.dim(note));
        }
    }
    out
}

fn push_table(out: &mut String, panel: &Panel, palette: Palette) {
    let columns = measure_columns(panel);

    // A count and its share need no headings.
    if panel.is_wide() && !panel.rows.is_empty() {
        put!(out, "{}\n", palette.dim(heading_line(&columns).trim_end()));
    }

    let has_bars = panel.topic.plot() != Plot::None;
    for (row, bar_size) in panel.rows.iter().zip(panel.bar_sizes()) {
        let line = row_line(&columns, row);
        if has_bars && bar_size > 0.0 {
            put!(out, "{line}  {}\n", palette.accent(bar(bar_size)));
        } else {
            put!(out, "{}\n", line.trim_end());
        }
    }
}

struct MeasuredColumn<'a> {
    column: VisibleColumn<'a>,
    width: usize,
}

impl MeasuredColumn<'_> {
    /// The text aligned in this column, after the gap that sets it off.
    fn pad(&self, text: &str) -> String {
        let width = self.width;
        if self.column.is_text {
            format!("  {}", align::fit(text, width))
        } else {
            format!("  {text:>width$}")
        }
    }
}

fn measure_columns(panel: &Panel) -> Vec<MeasuredColumn<'_>> {
    let mut columns = Vec::new();
    for column in panel.visible_columns() {
        let mut widest = align::width(column.heading);
        for row in &panel.rows {
            widest = widest.max(align::width(&row[column.index].display()));
        }
        let width = widest.min(if panel.topic == Topic::Groups(Grouping::Deviation) {
            MAX_LINE_WIDTH
        } else {
            MAX_COLUMN_WIDTH
        });
        columns.push(MeasuredColumn { column, width });
    }
    columns
}

fn heading_line(columns: &[MeasuredColumn<'_>]) -> String {
    let mut line = String::new();
    for measured in columns {
        line += &measured.pad(measured.column.heading);
    }
    line
}

fn row_line(columns: &[MeasuredColumn<'_>], row: &[Cell]) -> String {
    let mut line = String::new();
    for measured in columns {
        let cell = &row[measured.column.index];
        line += &measured.pad(&cell.display());
    }
    line
}

/// Draws a bar of this fraction of the full width, to an eighth of a character. The smallest is still visible.
fn bar(size: f64) -> String {
    const PARTIAL_BLOCKS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (size * BAR_WIDTH * 8.0).round().max(1.0) as usize;
    "█".repeat(eighths / 8) + PARTIAL_BLOCKS[eighths % 8]
}
