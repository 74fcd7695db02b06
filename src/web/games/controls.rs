//! The scripts of the page, and the parts that only work with them.

use maud::{Markup, html};

use crate::report::svg_board;
use crate::web::script::{Module, module};

pub(super) const SCRIPTS: &[Module] = &[
    module!("games-page.js"),
    module!("board.js"),
    module!("dom.js"),
    module!("game-list.js"),
    module!("steps.js"),
    module!("viewer.js"),
];

/// For each button: the command that the script runs, the label, and the tooltip.
const BUTTONS: [(&str, &str, &str); 6] = [
    ("start", "|‹", "To the start (Home)"),
    ("back", "‹", "Back (left arrow)"),
    ("forward", "›", "Forward (right arrow)"),
    ("end", "›|", "To the end (End)"),
    ("mainline", "Mainline", "Leave the variation (Esc)"),
    ("flip", "Flip", "Turn the board round (F)"),
];

pub(super) fn controls() -> Markup {
    html! {
        svg.pieces aria-hidden="true" { (svg_board::piece_symbols()) }
        search hidden {
            input type="search" placeholder="Filter by player or event" aria-label="Filter by player or event";
            output.note {}
        }
        p #notice role="alert" hidden {}
        template #viewer {
            div.viewer {
                div.side { svg.pocket {} span.clock {} }
                svg.board viewBox="0 0 8 8" role="img" aria-label="The board" {}
                div.side { svg.pocket {} span.clock {} }
                p.status aria-live="polite" {}
                div.buttons {
                    @for (command, label, help) in BUTTONS { button type="button" data-command=(command) title=(help) aria-label=(help) { (label) } }
                }
                p.note.keys { "← → step · ↑ ↓ other moves · Esc leaves a variation · F flips" }
            }
        }
    }
}
