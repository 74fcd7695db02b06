//! Aligned tables with small bars.

use super::section::{Plot, Section};
use crate::report::columns::{fit, width};
use crate::report::{Palette, printable};

const WIDEST_TEXT: usize = 48;
const BAR_WIDTH: f64 = 20.0;

pub(super) fn render(
    headline: &[(&str, String)],
    sections: &[Section],
    palette: Palette,
) -> String {
    let mut out = String::new();
    for (label, figure) in headline {
        put!(
            out,
            "{}{figure}\n",
            palette.bold(format_args!("{label:<16}"))
        );
    }
    for section in sections {
        put!(out, "\n{}\n", palette.bold(printable(&section.title)));
        push_table(&mut out, section, palette);
        section.notes.iter().for_each(|note| {
            put!(
                out,
                "  {}\n",
                palette.dim(format_args!("note: {}", printable(note)))
            )
        });
    }
    out
}

fn push_table(out: &mut String, section: &Section, palette: Palette) {
    let columns = section.visible();
    let headings: Vec<String> = columns
        .iter()
        .map(|&(_, heading, _)| heading.to_owned())
        .collect();
    let rows: Vec<Vec<String>> = section
        .rows
        .iter()
        .map(|row| {
            columns
                .iter()
                .map(|&(index, ..)| row[index].display())
                .collect()
        })
        .collect();
    let widest = |column: usize| {
        rows.iter()
            .chain([&headings])
            .map(|row| width(&row[column]))
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..columns.len())
        .map(|column| widest(column).min(WIDEST_TEXT))
        .collect();
    let line = |cells: &[String]| -> String {
        let cells = cells.iter().zip(&columns).zip(&widths);
        cells
            .map(|((cell, &(_, _, is_text)), &width)| {
                if is_text {
                    format!("  {}", fit(cell, width))
                } else {
                    format!("  {cell:>width$}")
                }
            })
            .collect()
    };

    // A count and its share need no headings.
    if section.columns.len() > 3 && !rows.is_empty() {
        put!(out, "{}\n", palette.dim(line(&headings).trim_end()));
    }
    for (row, height) in rows.iter().zip(section.heights()) {
        match section.plot == Plot::None || height == 0.0 {
            true => put!(out, "{}\n", line(row).trim_end()),
            false => put!(out, "{}  {}\n", line(row), palette.accent(bar(height))),
        }
    }
}

fn bar(height: f64) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (height * BAR_WIDTH * 8.0).round().max(1.0) as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}
