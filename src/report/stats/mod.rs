//! The formats of `stats`. The statistics are laid out as panels, and each format shows those.

mod cell;
mod charts;
mod csv;
mod event_tables;
mod events;
mod groups;
mod headline;
mod html;
mod html_table;
mod json;
mod matches;
mod overview;
mod panel;
mod rating_list;
mod results_grid;
mod score;
mod standings;
mod teams;
mod text;
mod timeline;
mod tree;

use self::panel::Panel;
use super::Style;
use crate::base::named::named_enum;
use crate::base::wording::count_of;
use crate::stats::Stats;

pub(crate) use self::event_tables::{EventTables, ShownTable};
pub(crate) use self::html::PageHeader;

named_enum! {
    pub(crate) enum StatsFormat {
        Text = "text",
        Json = "json",
        Csv = "csv",
        Html = "html",
    }
}

/// How statistics are shown.
#[derive(Default)]
pub(crate) struct Presentation {
    /// Limits the rows of each ranked table.
    pub(crate) top: Option<usize>,
    pub(crate) style: Style,
    pub(crate) header: PageHeader,
}

pub(crate) struct StatsReport {
    pub(crate) text: String,
    /// A line for each table that lacks rows, one for the games that were left out, and any advice that a page omits.
    pub(crate) omissions: Vec<String>,
}

impl StatsFormat {
    pub(crate) fn render(self, stats: &Stats, presentation: &Presentation) -> StatsReport {
        let Presentation {
            top,
            style,
            ref header,
        } = *presentation;
        // One player's groups are few, and a program that asks about them wants all.
        let wants_all = stats.request.player.is_some() && matches!(self, Self::Json | Self::Csv);
        let requested = requested_panels(stats, top, wants_all);
        // In a terminal or a spreadsheet, what was asked for stands alone.
        let shows_overview = requested.is_empty() || matches!(self, Self::Json | Self::Html);

        let mut panels = Vec::new();
        if shows_overview {
            panels = overview::panels(stats, top);
            // A table that was asked for replaces its short form in the overview.
            panels.retain(|panel| requested.iter().all(|other| other.topic != panel.topic));
        }
        panels.extend(requested);
        panels.retain(|panel| !panel.is_blank());

        let text = match self {
            Self::Text => text::render(&headline::figures(stats), &panels, style.palette),
            Self::Json => json::render(stats, &panels),
            Self::Csv if shows_overview => {
                csv::render(Some(&stats.totals), &panels, style.formulas)
            }
            Self::Csv => csv::render(None, &panels, style.formulas),
            Self::Html => html::render(
                header,
                stats.event.get(),
                &headline::figures(stats),
                &panels,
            ),
        };
        let mut omissions = omissions(stats, &panels);
        if self == Self::Html {
            omissions.extend(
                panels
                    .iter()
                    .filter_map(|panel| Some(format!("{}: {}", panel.title, panel.advice?))),
            );
        }
        StatsReport { text, omissions }
    }
}

fn requested_panels(stats: &Stats, top: Option<usize>, wants_all_groups: bool) -> Vec<Panel> {
    let mut panels = Vec::new();
    for &grouping in &stats.request.by {
        let max_rows = top.unwrap_or(if wants_all_groups {
            usize::MAX
        } else {
            groups::default_rows(grouping)
        });
        panels.push(groups::panel(stats, grouping, max_rows));
    }
    if stats.request.depth.is_some() {
        panels.push(tree::panel(stats, top.unwrap_or(tree::DEFAULT_ROWS)));
    }
    if stats.request.keeps_games() {
        panels.extend(events::panels(stats));
    }
    panels
}

fn omissions(stats: &Stats, panels: &[Panel]) -> Vec<String> {
    let mut lines = Vec::new();
    for panel in panels {
        lines.extend(
            panel
                .omissions
                .iter()
                .map(|omission| format!("{}: {omission}", panel.title)),
        );
    }
    let has_other_tables = panels.iter().any(|panel| !panel.topic.is_of_events());
    for (count, kind) in [
        (stats.totals.invalid, "with errors"),
        (stats.totals.skipped, "of variants that are not replayed"),
    ] {
        if count > 0 && has_other_tables {
            lines.push(format!(
                "left out of the tables: {} {kind}",
                count_of(count, "game")
            ));
        }
    }
    lines
}
