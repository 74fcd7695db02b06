//! The plots of the page, as inline SVG. Their colours come from the page's style sheet.

use maud::{Markup, html};

use super::section::Section;

const PLOT_HEIGHT: f64 = 150.0;
const TOP: f64 = 20.0;
const BOTTOM: f64 = 24.0;
/// About how many characters of labels fit under a plot on a phone.
const LABEL_ROOM: usize = 36;

/// A bar that fills this share of a table cell.
pub(super) fn bar(height: f64) -> Markup {
    html! {
        svg width="100%" height="12" aria-hidden="true" {
            rect.mark width=(format!("{:.1}%", (height * 100.0).max(1.0))) height="12" rx="2" {}
        }
    }
}

/// Columns over a scale. Widths are in percent and heights in pixels, so that text keeps its size on any screen.
pub(super) fn histogram(section: &Section) -> Markup {
    let (heights, steps) = (section.heights(), section.rows.len().max(1));
    let width = (100.0 / steps as f64).min(20.0);
    let left = |index: usize| (100.0 - width * steps as f64) / 2.0 + width * index as f64;
    let percent = |share: f64| format!("{share:.2}%");
    let labels: Vec<String> = section
        .rows
        .iter()
        .map(|row| axis_label(section.id, &row[0].plain()))
        .collect();
    let every = (steps * (labels.iter().map(String::len).max().unwrap_or(0) + 2))
        .div_ceil(LABEL_ROOM)
        .max(1);
    let (base, tallest) = (
        TOP + PLOT_HEIGHT,
        heights.iter().position(|&height| height == 1.0),
    );
    html! {
        svg.plot width="100%" height=(base + BOTTOM) role="img" aria-label=(section.title) {
            @for (index, (row, &height)) in section.rows.iter().zip(&heights).enumerate() {
                @let (size, middle) = (if height > 0.0 { (height * PLOT_HEIGHT).round().max(1.0) } else { 0.0 }, percent(left(index) + width / 2.0));
                rect.mark x=(percent(left(index) + width * 0.08)) y=(base - size) width=(percent(width * 0.84)) height=(size) {
                    title { (row[0].display()) ": " (row[1].display()) }
                }
                @if Some(index) == tallest { text x=(middle) y=(TOP - 6.0) { (row[1].display()) } }
                @if index % every == (every - 1) / 2 { text x=(middle) y=(base + 17.0) { (labels[index]) } }
            }
            line x1="0" x2="100%" y1=(base) y2=(base) {}
        }
    }
}

/// A class is labelled by where it starts, and a day without its year.
fn axis_label(section: &str, name: &str) -> String {
    match name.split_once('-') {
        Some((_, day)) if section == "dates" && day.contains('-') => day.into(),
        Some((_, month)) if section == "dates" && month.len() == 2 => name.into(),
        Some((start, _)) => start.into(),
        None => name.into(),
    }
}
