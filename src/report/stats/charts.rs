//! The plots of the page, as inline SVG. Their colours come from the page's style sheet.

use maud::{Markup, html};

use super::panel::{Panel, Topic};

/// In pixels, as are the margins, which hold the largest count and the labels.
const PLOT_HEIGHT: f64 = 150.0;
const TOP_MARGIN: f64 = 20.0;
const BOTTOM_MARGIN: f64 = 24.0;
const BASELINE: f64 = TOP_MARGIN + PLOT_HEIGHT;
/// In percent of the plot's width, so that a few steps do not make a few slabs.
const MAX_STEP_WIDTH: f64 = 20.0;
/// The share of a step that its bar fills, and the share that is left on each side.
const BAR_SHARE: f64 = 0.84;
const GAP_SHARE: f64 = 0.08;
/// About how many characters of labels fit under a plot on a phone.
const LABEL_ROOM: usize = 36;

/// A bar that fills this share of a table cell.
pub(super) fn bar(size: f64) -> Markup {
    let width = format!("{:.1}%", (size * 100.0).max(1.0));
    html! {
        svg width="100%" height="12" aria-hidden="true" {
            rect.mark width=(width) height="12" rx="2" {}
        }
    }
}

/// Upright bars over a scale, from rows that start with a name and a count.
/// Widths are in percent and heights in pixels, so that text keeps its size on any screen.
pub(super) fn histogram(panel: &Panel) -> Markup {
    let axis = Axis::new(panel.rows.len());
    let sizes = panel.bar_sizes();
    let tallest = sizes.iter().position(|&size| size == 1.0);
    let labels = axis_labels(panel);
    let interval = label_interval(&labels);

    html! {
        svg.plot width="100%" height=(BASELINE + BOTTOM_MARGIN) role="img" aria-label=(panel.title) {
            @for (step, row) in panel.rows.iter().enumerate() {
                @let name = row[0].display();
                @let count = row[1].display();
                @let height = bar_height(sizes[step]);

                rect.mark x=(axis.bar_left(step)) y=(BASELINE - height)
                    width=(axis.bar_width()) height=(height) {
                    title { (name) ": " (count) }
                }
                @if Some(step) == tallest {
                    text x=(axis.middle(step)) y=(TOP_MARGIN - 6.0) { (count) }
                }
                @if step % interval == (interval - 1) / 2 {
                    text x=(axis.middle(step)) y=(BASELINE + 17.0) { (labels[step]) }
                }
            }
            line x1="0" x2="100%" y1=(BASELINE) y2=(BASELINE) {}
        }
    }
}

/// Where the steps lie across a plot, in percent of its width. They are centred in it.
struct Axis {
    margin: f64,
    step_width: f64,
}

impl Axis {
    fn new(steps: usize) -> Self {
        let steps = steps.max(1) as f64;
        let step_width = (100.0 / steps).min(MAX_STEP_WIDTH);
        let margin = (100.0 - step_width * steps) / 2.0;
        Self { margin, step_width }
    }

    fn left(&self, step: usize) -> f64 {
        self.margin + self.step_width * step as f64
    }

    fn middle(&self, step: usize) -> String {
        percent(self.left(step) + self.step_width / 2.0)
    }

    fn bar_left(&self, step: usize) -> String {
        percent(self.left(step) + self.step_width * GAP_SHARE)
    }

    fn bar_width(&self) -> String {
        percent(self.step_width * BAR_SHARE)
    }
}

fn percent(value: f64) -> String {
    format!("{value:.2}%")
}

/// In pixels. Any count above zero shows.
fn bar_height(size: f64) -> f64 {
    if size > 0.0 {
        (size * PLOT_HEIGHT).round().max(1.0)
    } else {
        0.0
    }
}

/// One step in so many is labelled, which keeps the labels apart.
fn label_interval(labels: &[String]) -> usize {
    let longest = labels.iter().map(String::len).max().unwrap_or(0);
    let room_for_all = labels.len() * (longest + 2);
    room_for_all.div_ceil(LABEL_ROOM).max(1)
}

fn axis_labels(panel: &Panel) -> Vec<String> {
    let mut labels = Vec::new();
    for row in &panel.rows {
        let name = row[0].plain();
        labels.push(short_label(panel.topic, &name).to_owned());
    }
    labels
}

/// A range is labelled by where it starts, a day without its year, and a month in full.
fn short_label(topic: Topic, name: &str) -> &str {
    let Some((start, rest)) = name.split_once('-') else {
        return name;
    };

    let is_day = topic == Topic::Dates && rest.contains('-');
    let is_month = topic == Topic::Dates && rest.len() == 2;
    if is_day {
        rest
    } else if is_month {
        name
    } else {
        start
    }
}
