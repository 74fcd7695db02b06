//! One game of the bulletin: its line in the list, its tags, and its result.

use std::borrow::Cow;

use maud::{Markup, html};

use super::moves::moves;
use super::squares::Squares;
use crate::names::Named;
use crate::pgn::{Explanation, GameTree, Outcome, PgnStyle, UNKNOWN, date_in, is_unknown};
use crate::replay::Evidence;
use crate::report::printable;

/// The tags that are shown above the moves, as pairs of a label and a tag name.
const DETAILS: [(&str, &str); 7] = [
    ("", "Site"),
    ("White's team: ", "WhiteTeam"),
    ("Black's team: ", "BlackTeam"),
    ("", "Variant"),
    ("", "ECO"),
    ("", "Opening"),
    ("Notes by ", "Annotator"),
];

pub(in crate::report::games) fn write_game(out: &mut Vec<u8>, tree: &GameTree, style: PgnStyle) {
    let result = written_result(tree);

    let game = html! {
        details.game name="game" data-board=(Squares::of(tree.start.board()).letters()) {
            summary {
                span.players { (player(tree, "White", "WhiteElo")) " – " (player(tree, "Black", "BlackElo")) }
                span.score { (result) }
                span.occasion { (joined(&occasion(tree))) }
            }
            noscript { div.text {
                    p.tags { (joined(&details(tree))) }
                    div.moves { (moves(tree, style)) }
                    @if style.has_result {
                        p.result {
                            strong { (result) }
                            @if let Some(reason) = reason(tree) { " " (reason) }
                        }
                    }
                }
            }
        }
    };
    out.extend_from_slice(game.into_string().as_bytes());
    out.push(b'\n');
}

fn given<'a>(tree: &'a GameTree, name: &str) -> Option<&'a str> {
    Some(tree.tag(name)?.trim()).filter(|value| !is_unknown(name, value))
}

fn player(tree: &GameTree, name_tag: &str, rating_tag: &str) -> Markup {
    html! {
        bdi { (printable(given(tree, name_tag).unwrap_or(UNKNOWN))) }
        @if let Some(rating) = given(tree, rating_tag) { " " small { (printable(rating)) } }
    }
}

fn occasion(tree: &GameTree) -> Vec<String> {
    let event = given(tree, "Event").map(str::to_owned);
    let round = given(tree, "Round").map(|round| format!("round {round}"));
    let date = date_in(&|name| tree.tag(name).map(Cow::Borrowed));
    let parts = [event, round, date.map(|date| date.to_string())];
    parts.into_iter().flatten().collect()
}

fn details(tree: &GameTree) -> Vec<String> {
    let labelled = |(label, name)| Some(format!("{label}{}", given(tree, name)?));
    DETAILS.into_iter().filter_map(labelled).collect()
}

fn joined(parts: &[String]) -> Markup {
    html! {
        @for (index, part) in parts.iter().enumerate() {
            @if index > 0 { " · " }
            bdi { (printable(part)) }
        }
    }
}

/// The explanation of the game's result, or `None` if an edit has since changed the result.
fn explanation(tree: &GameTree) -> Option<Explanation> {
    tree.explanation.filter(|each| each.result == tree.result)
}

fn written_result(tree: &GameTree) -> String {
    let uneven = explanation(tree).and_then(|each| each.uneven_half_points);
    match (tree.result, uneven) {
        (Outcome::Draw, _) => "½-½".to_owned(),
        (_, Some(sides)) => sides
            .map(|halves| if halves == 0 { "0" } else { "½" })
            .join("-"),
        (result, None) => result.to_string(),
    }
}

/// Why the game ended, always followed by how that is known.
fn reason(tree: &GameTree) -> Option<String> {
    let explanation = explanation(tree)?;
    let reason = explanation.reason.replace('-', " ");
    match Evidence::from_name(explanation.evidence)? {
        Evidence::Board => Some(format!("{reason}, on the board")),
        Evidence::Stated => Some(format!("{reason}, as stated")),
        Evidence::Presumed => Some(format!("{reason}, presumed")),
        Evidence::None => None,
    }
}
