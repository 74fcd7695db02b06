//! One page that needs nothing else: no script, font or image from elsewhere.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::cell::Cell;
use super::charts;
use super::headline::Figure;
use super::panel::{Panel, Plot, Topic, VisibleColumn};
use crate::report::printable;

pub(super) fn render(headline: &[Figure], panels: &[Panel]) -> String {
    // The short cards go first, so that cards of like height share a row.
    let mut panels: Vec<&Panel> = panels.iter().collect();
    panels.sort_by_key(|panel| !is_short(panel));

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
                dl {
                    @for figure in headline {
                        div {
                            dt { (figure.label) }
                            dd { (figure.value) }
                        }
                    }
                }
                main {
                    @for panel in panels { (card(panel)) }
                }
            }
        }
    };
    page.into_string() + "\n"
}

fn is_short(panel: &Panel) -> bool {
    matches!(
        panel.topic,
        Topic::Results | Topic::Evidence | Topic::Findings
    )
}

fn card(panel: &Panel) -> Markup {
    html! {
        section.wide[panel.is_wide()] {
            h2 { bdi { (printable(&panel.title)) } }
            @if panel.topic.plot() == Plot::Histogram {
                (charts::histogram(panel))
                details {
                    summary { "Figures" }
                    (table(panel))
                }
            } @else {
                (table(panel))
            }
            @for note in &panel.notes {
                p { (printable(note)) }
            }
        }
    }
}

/// The bars, if there are any, stand after the first column.
fn table(panel: &Panel) -> Markup {
    let columns = panel.visible_columns();
    let has_bars = panel.topic.plot() == Plot::Bars;
    html! {
        div.scroll {
            table {
                thead {
                    tr {
                        @for (place, column) in columns.iter().enumerate() {
                            th.text[column.is_text] scope="col" { (column.heading) }
                            @if has_bars && place == 0 { th {} }
                        }
                    }
                }
                tbody {
                    @for (row, bar_size) in panel.rows.iter().zip(panel.bar_sizes()) {
                        tr {
                            @for (place, column) in columns.iter().enumerate() {
                                (table_cell(column, row))
                                @if has_bars && place == 0 {
                                    td.bar { (charts::bar(bar_size)) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn table_cell(column: &VisibleColumn<'_>, row: &[Cell]) -> Markup {
    let text = row[column.index].display();
    if column.is_text {
        html! { td.text { bdi { (printable(&text)) } } }
    } else {
        html! { td { (text) } }
    }
}
