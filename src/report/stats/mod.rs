//! The formats of `stats`. Each shows the same sections, which `sections` lays out.

mod charts;
mod csv;
mod html;
mod json;
mod section;
mod sections;
mod text;
mod timeline;
mod tournaments;

use super::Palette;
use crate::names::named_enum;
use crate::stats::Stats;

named_enum! {
    pub(crate) enum Format {
        Text = "text",
        Json = "json",
        Csv = "csv",
        Html = "html",
    }
}

impl Format {
    /// `top` limits the rows of each ranked table.
    pub(crate) fn render(self, stats: &Stats, top: Option<usize>, palette: Palette) -> String {
        let (overview, requested) = (
            sections::overview(stats, top),
            sections::requested(stats, top),
        );
        let has_request = !requested.is_empty();
        let is_replaced =
            |section: &section::Section| requested.iter().any(|other| other.id == section.id);
        // In a terminal or a spreadsheet, what was asked for stands alone.
        let wants_overview = !has_request || matches!(self, Self::Json | Self::Html);
        let overview: Vec<_> = overview
            .into_iter()
            .filter(|section| wants_overview && !is_replaced(section))
            .collect();
        let sections: Vec<_> = overview
            .into_iter()
            .chain(requested)
            .filter(|section| !section.is_blank())
            .collect();
        match self {
            Self::Text => text::render(&sections::headline(stats), &sections, palette),
            Self::Json => json::render(stats, &sections),
            Self::Csv => csv::render((!has_request).then_some(stats), &sections),
            Self::Html => html::render(&sections::headline(stats), &sections),
        }
    }
}
