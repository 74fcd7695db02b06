//! A board, and what holds on it.

use serde::Serialize;

use super::explanation::MoveExplanation;
use super::subject::{Reached, Subject};
use crate::chess::{ByColor, Color, Ending, MateSearch, Position, SearchDepth, Wing};
use crate::names::named_enum;
use crate::report::board::{self, View};
use crate::report::palette::Palette;
use crate::report::safe::printable;
use crate::report::svg_board;

named_enum! {
    pub(crate) enum BoardFormat {
        Text = "text",
        Svg = "svg",
        Jsonl = "jsonl",
        Fen = "fen",
    }
}

/// A line for each subject, which is empty if it has no position.
pub(crate) fn push_bare_fen(out: &mut String, subject: Subject<'_>) {
    if let Some(reached) = subject.reached() {
        out.push_str(&reached.diagram().fen);
    }
    out.push('\n');
}

pub(crate) struct Description<'a> {
    subject: Subject<'a>,
    ending: Ending,
    /// Unknown in a variant.
    can_mate: ByColor<Option<bool>>,
    why: Option<&'a MoveExplanation>,
    is_flipped: bool,
}

#[derive(Serialize)]
struct Facts<'a> {
    can_mate: ByColor<Option<bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<&'a MoveExplanation>,
}

impl<'a> Description<'a> {
    pub(crate) fn new(
        subject: Subject<'a>,
        why: Option<&'a MoveExplanation>,
        is_flipped: bool,
    ) -> Self {
        let mut can_mate = ByColor::default();
        if let Some(state) = subject.line.last() {
            let mut search = MateSearch::new(state.position, SearchDepth::Full);
            can_mate = ByColor::from_fn(|color| search.can_mate(color));
        }
        Self {
            subject,
            ending: subject.ending(|line| Ending::of(line, |color| can_mate[color])),
            can_mate,
            why,
            is_flipped,
        }
    }

    pub(crate) fn push_json(&self, out: &mut String) {
        let facts = Facts {
            can_mate: self.can_mate,
            why: self.why,
        };
        self.subject.push_json(out, self.ending, facts);
    }

    pub(crate) fn push_text(&self, out: &mut String, palette: Palette) {
        let Some(reached) = self.subject.reached() else {
            return;
        };
        let diagram = reached.diagram();
        let board = board::with_captions(
            &diagram.board,
            self.view(reached),
            palette,
            &self.captions(reached),
        );
        put!(out, "{board}\nFEN: {}\n", diagram.fen);
        if let Some(why) = self.why {
            put!(out, "{}\n", palette.bold(printable(&why.message)));
            for help in &why.help {
                put!(out, "help: {}\n", printable(help));
            }
        }
        out.push('\n');
    }

    pub(crate) fn push_svg(&self, out: &mut String) {
        let Some(reached) = self.subject.reached() else {
            return;
        };
        let diagram = reached.diagram();
        let title = printable(self.why.map_or(&diagram.fen, |why| &why.message));
        let image = svg_board::svg(
            &diagram.board,
            self.view(reached),
            &title,
            &self.captions(reached),
        );
        put!(out, "{image}\n");
    }

    fn view(&self, reached: Reached<'_>) -> View {
        View {
            is_flipped: self.is_flipped,
            marked: self.why.map_or(reached.checkers(), |why| why.marked),
        }
    }

    fn captions(&self, reached: Reached<'_>) -> Vec<String> {
        let (turn, moves, details) = match reached {
            Reached::Chess(state) => {
                let position = &state.position;
                (
                    position.turn(),
                    position.count_moves() as usize,
                    self.chess_captions(position),
                )
            }
            Reached::Variant(state) => (
                state.turn(),
                state.legal_moves().len(),
                vec![format!("Variant: {}", state.rules)],
            ),
        };
        let check = if reached.checkers().any() {
            ", in check"
        } else {
            ""
        };
        let mut captions = vec![
            format!("{turn} to move{check}"),
            format!("Legal moves: {moves}"),
            format!("Ending: {}", self.ending),
        ];
        captions.extend(details);
        captions
    }

    fn chess_captions(&self, position: &Position) -> Vec<String> {
        let castling =
            Color::ALL.map(|color| format!("{color} {}", castling_rights(position, color)));
        let can_mate =
            Color::ALL.map(|color| format!("{color} {}", yes_or_no(self.can_mate[color])));

        let mut captions = vec![
            format!("Castling: {}", castling.join(", ")),
            format!("Can still mate: {}", can_mate.join(", ")),
        ];
        if let Some(square) = position.en_passant() {
            captions.push(format!("En passant: {square}"));
        }
        captions
    }
}

fn castling_rights(position: &Position, color: Color) -> &'static str {
    match Wing::ALL.map(|wing| position.castling_right(color, wing).is_some()) {
        [true, true] => "O-O and O-O-O",
        [true, false] => "O-O",
        [false, true] => "O-O-O",
        [false, false] => "none",
    }
}

fn yes_or_no(answer: Option<bool>) -> &'static str {
    match answer {
        Some(true) => "yes",
        Some(false) => "no",
        None => "unknown",
    }
}
