//! Describes a position: its board, side to move, castling rights, ending and so on.

use serde::Serialize;

use super::explanation::MoveExplanation;
use super::subject::Subject;
use crate::analysis::{BestPlay, Tablebases};
use crate::base::named_enum;
use crate::chess::{ByColor, Color, Ending, GameState, SearchDepth, Speller, Wing};
use crate::pgn::Outcome;
use crate::report::board::{self, View};
use crate::report::safe::printable;
use crate::report::style::Palette;
use crate::report::svg_board;

named_enum! {
    pub(crate) enum BoardFormat {
        Text = "text",
        Svg = "svg",
        Jsonl = "jsonl",
        Fen = "fen",
    }
}

/// Appends a line with the subject's FEN, or an empty line if it has no position.
pub(crate) fn push_bare_fen(out: &mut String, subject: Subject<'_>) {
    if let Some(reached) = subject.reached() {
        out.push_str(&reached.fen());
    }
    out.push('\n');
}

/// As JSON, it is the fields that it adds to those of its subject.
#[derive(Serialize)]
pub(crate) struct Description<'a> {
    #[serde(skip)]
    subject: Subject<'a>,
    #[serde(skip)]
    ending: Ending,
    /// Whether each side can still give mate. `None` if that is unknown, as it always is in a variant.
    can_mate: ByColor<Option<bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<&'a MoveExplanation>,
    /// What the tablebases say, if any were named.
    #[serde(skip_serializing_if = "Option::is_none")]
    tablebase: Option<Option<TablebaseFacts>>,
    #[serde(skip)]
    is_flipped: bool,
}

#[derive(Serialize)]
struct TablebaseFacts {
    result: Outcome,
    dtz: Option<i32>,
    best: Option<String>,
}

impl TablebaseFacts {
    fn of(state: &GameState, tablebases: &Tablebases) -> Option<Self> {
        let BestPlay { result, dtz, best } = tablebases.best_play(state)?;
        Some(Self {
            result,
            dtz,
            best: best.map(|best| state.san(best, Speller::default())),
        })
    }

    fn caption(&self) -> String {
        let mut caption = format!("Tablebase: {}", self.result);
        if let Some(best) = &self.best {
            put!(caption, ", best {best}");
        }
        if let Some(dtz) = self.dtz.filter(|&dtz| dtz != 0) {
            put!(caption, ", DTZ {dtz}");
        }
        caption
    }
}

impl<'a> Description<'a> {
    pub(crate) fn new(
        subject: Subject<'a>,
        why: Option<&'a MoveExplanation>,
        tablebases: Option<&Tablebases>,
        is_flipped: bool,
    ) -> Self {
        let mut can_mate = ByColor::default();
        if let Some(state) = subject.reached()
            && let Some(mut search) = state.mate_search(SearchDepth::Full)
        {
            can_mate = ByColor::from_fn(|color| search.can_mate(color));
        }
        Self {
            subject,
            ending: Ending::of(subject.line, |color| can_mate[color]),
            can_mate,
            why,
            tablebase: tablebases.map(|tables| TablebaseFacts::of(subject.reached()?, tables)),
            is_flipped,
        }
    }

    pub(crate) fn push_json(&self, out: &mut String) {
        self.subject.push_json(out, self.ending, self);
    }

    pub(crate) fn push_text(&self, out: &mut String, palette: Palette) {
        let Some(reached) = self.subject.reached() else {
            return;
        };

        let captions = self.captions(reached);
        let board = board::with_captions(reached.board(), self.view(reached), palette, &captions);
        put!(out, "{board}\nFEN: {}\n", reached.fen());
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
        let fen = reached.fen();
        let title = printable(self.why.map_or(&fen, |why| &why.message));
        let captions = self.captions(reached);
        let image = svg_board::svg(reached.board(), self.view(reached), &title, &captions);
        put!(out, "{image}\n");
    }

    fn view(&self, reached: &GameState) -> View {
        View {
            is_flipped: self.is_flipped,
            marked: self.why.map_or(reached.checkers(), |why| why.marked),
        }
    }

    fn captions(&self, reached: &GameState) -> Vec<String> {
        let check = if reached.is_check() { ", in check" } else { "" };
        let mut captions = vec![
            format!("{} to move{check}", reached.turn()),
            format!("Legal moves: {}", reached.count_moves()),
            format!("Ending: {}", self.ending),
        ];
        let castling =
            Color::ALL.map(|color| format!("{color} {}", castling_rights(reached, color)));
        captions.push(format!("Castling: {}", castling.join(", ")));
        let can_mate =
            Color::ALL.map(|color| format!("{color} {}", yes_or_no(self.can_mate[color])));
        captions.push(match reached.variant() {
            Some(variant) => format!("Variant: {variant}"),
            None => format!("Can still mate: {}", can_mate.join(", ")),
        });
        if let Some(square) = reached.en_passant() {
            captions.push(format!("En passant: {square}"));
        }
        if let Some(facts) = &self.tablebase {
            let caption = facts.as_ref().map(TablebaseFacts::caption);
            captions.push(caption.unwrap_or_else(|| "Tablebase: no table".to_owned()));
        }
        captions
    }
}

fn castling_rights(state: &GameState, color: Color) -> &'static str {
    match Wing::ALL.map(|wing| state.has_castling_right(color, wing)) {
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
