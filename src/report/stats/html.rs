//! One page that needs nothing else: no script, font or image from elsewhere.

use maud::{Markup, PreEscaped, html};

use super::charts;
use super::headline::Figure;
use super::html_table::table;
use super::panel::{Panel, Plot, Topic};
use crate::names::Named;
use crate::pgn::Outcome;
use crate::report::{page, printable};

const DEFAULT_TITLE: &str = "Chess archive statistics";
/// The maximum number of inputs that the page lists. A shell's wildcard may name thousands.
const MAX_INPUTS_NAMED: usize = 8;

/// The title, inputs and selectors that are shown at the top of the page.
#[derive(Default)]
pub(crate) struct PageHeader {
    pub(crate) title: Option<String>,
    /// The names of the inputs, without their folders. If there are none, standard input was read.
    pub(crate) inputs: Vec<String>,
    /// The selectors that chose the games, each a flag with its value.
    pub(crate) selectors: Vec<String>,
}

pub(super) fn render(header: &PageHeader, headline: &[Figure], panels: &[Panel]) -> String {
    let evidence = panels.iter().find(|panel| panel.topic == Topic::Evidence);
    let mut cards: Vec<&Panel> = panels.iter().collect();
    cards.retain(|panel| panel.topic != Topic::Evidence);
    cards.sort_by_key(|panel| place_on_page(panel.topic));

    let body = html! {
        (sources(header))
        dl {
            @for figure in headline {
                div {
                    dt { (figure.label) }
                    dd { (figure.value) }
                }
            }
        }
        main {
            @for panel in cards {
                section.wide[panel.is_wide()].tall[panel.topic == Topic::Reasons] {
                    (contents(panel))
                    @if let (Topic::Reasons, Some(evidence)) = (panel.topic, evidence) {
                        (contents(evidence))
                    }
                }
            }
        }
    };

    let title = header.title.as_deref().unwrap_or(DEFAULT_TITLE);
    let opening = page::opening(title, include_str!("page.css"), None);
    html! { (PreEscaped(opening)) (body) (PreEscaped(page::CLOSING)) }.into_string()
}

/// Orders the cards. Event tables are what readers came for; the small cards go next, so that they fill their rows.
fn place_on_page(topic: Topic) -> u8 {
    match topic {
        Topic::Standings | Topic::Teams | Topic::Match => 0,
        Topic::Results => 1,
        Topic::Reasons => 2,
        Topic::Groups(_) | Topic::Tree => 4,
        _ => 3,
    }
}

fn sources(header: &PageHeader) -> Markup {
    let inputs = &header.inputs;
    let unnamed = inputs.len().saturating_sub(MAX_INPUTS_NAMED);
    html! {
        p.sources {
            "From "
            @if inputs.is_empty() { "standard input" }
            @for (index, input) in inputs.iter().take(MAX_INPUTS_NAMED).enumerate() {
                @if index > 0 { ", " }
                @if input == "-" { "standard input" } @else { code { (printable(input)) } }
            }
            @if unnamed > 0 { " and " (unnamed) " more" }
            @if !header.selectors.is_empty() {
                ", chosen by " code { (printable(&header.selectors.join(" "))) }
            }
        }
    }
}

fn contents(panel: &Panel) -> Markup {
    // One value has nothing to be compared with.
    let has_chart = panel.rows.len() > 1;
    html! {
        h2 { bdi { (printable(&panel.title)) } }
        @if panel.topic.plot() == Plot::Histogram && has_chart {
            (charts::histogram(panel))
            details {
                summary { "Figures" }
                (table(panel))
            }
        } @else if !panel.rows.is_empty() {
            @if panel.topic == Topic::Results && has_chart {
                (charts::stacked_bar(finished_games(panel), panel.result_names))
                p { (charts::legend(panel.result_names)) }
            }
            (table(panel))
        }
        @for note in panel.all_notes() {
            p { (printable(&note)) }
        }
    }
}

/// White's wins, the draws and Black's wins, from the panel of results.
fn finished_games(results: &Panel) -> [u64; 3] {
    [Outcome::WhiteWins, Outcome::Draw, Outcome::BlackWins].map(|outcome| {
        let mut counts = results.rows.iter().zip(results.counts());
        let found = counts.find(|(row, _)| row[0].plain() == outcome.name());
        found.map_or(0, |(_, count)| count)
    })
}
