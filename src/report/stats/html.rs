//! One page that needs nothing else: no script, font or image from elsewhere.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::charts;
use super::section::{Plot, Section};
use crate::report::printable;

pub(super) fn render(headline: &[(&str, String)], sections: &[Section]) -> String {
    // Cards of like height share a row.
    let mut sections: Vec<&Section> = sections.iter().collect();
    sections.sort_by_key(|section| !matches!(section.id, "results" | "evidence" | "findings"));
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { "Chess archive statistics" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "Chess archive statistics" }
                dl { @for (label, figure) in headline { div { dt { (label) } dd { (figure) } } } }
                main { @for section in sections { (card(section)) } }
            }
        }
    };
    page.into_string() + "\n"
}

fn card(section: &Section) -> Markup {
    html! {
        section.wide[section.columns.len() > 3] {
            h2 { bdi { (printable(&section.title)) } }
            @if section.plot == Plot::Histogram {
                (charts::histogram(section))
                details { summary { "Figures" } (table(section)) }
            } @else {
                (table(section))
            }
            @for note in &section.notes { p { (printable(note)) } }
        }
    }
}

fn table(section: &Section) -> Markup {
    let (columns, has_bars) = (section.visible(), section.plot == Plot::Bars);
    html! {
        div.scroll {
            table {
                thead { tr {
                    @for (place, &(_, heading, is_text)) in columns.iter().enumerate() {
                        th.text[is_text] scope="col" { (heading) }
                        @if has_bars && place == 0 { th {} }
                    }
                } }
                tbody { @for (row, height) in section.rows.iter().zip(section.heights()) { tr {
                    @for (place, &(index, _, is_text)) in columns.iter().enumerate() {
                        @if is_text { td.text { bdi { (printable(&row[index].display())) } } } @else { td { (row[index].display()) } }
                        @if has_bars && place == 0 { td.bar { (charts::bar(height)) } }
                    }
                } } }
            }
        }
    }
}
