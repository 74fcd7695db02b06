//! A page on which games can be played through.
//!
//! Each game is a `details` element, and closed they make the list of games. Its moves are in a `noscript`
//! element, which a browser that runs the script does not parse until the game is opened. So a long page opens
//! fast. Each move says which squares it changes, so the script knows no rules.

mod game;
mod moves;
mod squares;

use maud::{PreEscaped, html};

pub(super) use self::game::write_game;

use crate::report::{page, svg_board};

const DEFAULT_TITLE: &str = "Games";
/// For each button: the command that the script runs, the label, and the tooltip.
const BUTTONS: [(&str, &str, &str); 5] = [
    ("start", "|‹", "To the start (Home)"),
    ("back", "‹", "Back (left arrow)"),
    ("forward", "›", "Forward (right arrow)"),
    ("end", "›|", "To the end (End)"),
    ("flip", "Flip", "Turn the board round (F)"),
];

/// The HTML that comes before the first game and after the last.
pub(crate) struct PageFrame {
    pub(crate) head: String,
    pub(crate) tail: String,
}

impl PageFrame {
    pub(crate) fn new(title: Option<&str>) -> Self {
        Self {
            head: head(title.unwrap_or(DEFAULT_TITLE)),
            tail: format!("</main>{}", page::CLOSING),
        }
    }
}

fn head(title: &str) -> String {
    let script = Some(include_str!("viewer.js"));
    let head = html! {
        (PreEscaped(page::opening(title, include_str!("bulletin.css"), script)))
        svg.pieces aria-hidden="true" { (svg_board::piece_symbols()) }
        template #viewer {
            div.viewer {
                svg.board viewBox="0 0 8 8" role="img" aria-label="The board" {}
                div.buttons {
                    @for (command, label, help) in BUTTONS {
                        button type="button" data-command=(command) title=(help) aria-label=(help) { (label) }
                    }
                }
            }
        }
        (PreEscaped("<main>"))
    };
    head.into_string()
}
