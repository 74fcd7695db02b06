//! A panel's table on the page, with a bar in each row where that tells something.

use maud::{Markup, html};

use super::cell::Cell;
use super::charts;
use super::panel::{Panel, Plot, Topic, VisibleColumn};
use crate::report::printable;

/// The column of bars.
struct Bars {
    heading: Markup,
    /// The bar of each row.
    cells: Vec<Markup>,
}

pub(super) fn table(panel: &Panel) -> Markup {
    let columns = panel.visible_columns();
    let bars = bars(panel);
    // The names stay in sight while a wide table scrolls, and the bars follow them.
    let name_place = columns.iter().position(|column| column.is_text);
    let bar_place = match panel.topic {
        // On a phone, two names and a bar would leave no room for the figures.
        Topic::Match => columns.len().saturating_sub(1),
        _ => 0,
    };
    let bars_after = |place| bars.as_ref().filter(|_| place == bar_place);

    html! {
        div.scroll {
            table {
                thead {
                    tr {
                        @for (place, column) in columns.iter().enumerate() {
                            th.text[column.is_text].name[name_place == Some(place)] scope="col" { (column.heading) }
                            @if let Some(bars) = bars_after(place) { th.text scope="col" { (bars.heading) } }
                        }
                    }
                }
                tbody {
                    @for (index, row) in panel.rows.iter().enumerate() {
                        tr {
                            @for (place, column) in columns.iter().enumerate() {
                                (table_cell(column, row, name_place == Some(place)))
                                @if let Some(bars) = bars_after(place) { td.bar { (bars.cells[index]) } }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Draws each row's wins, draws and losses if the rows have those, or else its size relative to the others.
fn bars(panel: &Panel) -> Option<Bars> {
    if !panel.results.is_empty() {
        let names = panel.result_names;
        let stacked = |&results| charts::stacked_bar(results, names);
        return Some(Bars {
            heading: charts::legend(names),
            cells: panel.results.iter().map(stacked).collect(),
        });
    }

    let has_bars =
        panel.topic.plot() == Plot::Bars && panel.topic != Topic::Results && panel.rows.len() > 1;
    has_bars.then(|| Bars {
        heading: Markup::default(),
        cells: panel.bar_sizes().into_iter().map(charts::bar).collect(),
    })
}

fn table_cell(column: &VisibleColumn<'_>, row: &[Cell], is_name: bool) -> Markup {
    let text = row[column.index].display();
    if column.is_text {
        html! { td.text.name[is_name] { bdi { (printable(&text)) } } }
    } else {
        html! { td { (text) } }
    }
}
