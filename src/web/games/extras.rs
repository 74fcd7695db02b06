//! What the board shows of a position beside its pieces.

use crate::chess::Square;
use crate::chess::play::GameState;
use crate::pgn::{Annotation, GameTree, Node, clock_face, commands};

pub(super) struct Extras {
    /// The time that the last mover has left.
    pub(super) clock: Option<String>,
    /// Arrows such as `Ge2e4` and marked squares such as `Rd5`, with commas between them.
    pub(super) drawings: Option<String>,
    /// The letters of the pieces that can be dropped.
    pub(super) pockets: Option<String>,
}

impl Extras {
    /// `later_nodes` are those of its line that come after the position is reached.
    pub(super) fn of(tree: &GameTree, state: &GameState, later_nodes: &[Node]) -> Self {
        let mut clock = None;
        let mut drawings = Vec::new();
        for node in later_nodes.iter().take_while(|node| !node.is_move()) {
            if let Node::Comment(text) | Node::LineComment(text) = *node {
                let comment = tree.text(text);
                clock = clock.or(Annotation::of_commands(comment).clock);
                let lists =
                    commands::values(comment, "cal").chain(commands::values(comment, "csl"));
                drawings.extend(
                    lists
                        .flat_map(|list| list.split(','))
                        .map(str::trim)
                        .filter(|drawing| is_drawing(drawing)),
                );
            }
        }
        Self {
            clock: clock.map(clock_face),
            drawings: (!drawings.is_empty()).then(|| drawings.join(",")),
            pockets: pockets(state),
        }
    }
}

/// Whether the text is a letter for a colour, and one or two squares.
fn is_drawing(text: &str) -> bool {
    let [b'G' | b'R' | b'Y' | b'B', squares @ ..] = text.as_bytes() else {
        return false;
    };
    matches!(squares.len(), 2 | 4)
        && squares
            .chunks(2)
            .all(|name| Square::from_name(name).is_some())
}

fn pockets(state: &GameState) -> Option<String> {
    let fen = state.has_drops().then(|| state.fen())?;
    Some(fen.split(['[', ']']).nth(1)?.to_owned())
}
