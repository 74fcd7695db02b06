//! What `legal-moves` and `position` print.

use serde::Serialize;

use super::findings::Fields;
use super::{Palette, View, board, json, printable, svg_board};
use crate::chess::{ByColor, Color, Ending, Move, State, Wing};
use crate::judge::{Cause, Finding, Status};
use crate::names::named_enum;
use crate::notation::{Fen, Notation, Speller};
use crate::pipeline::Record;

named_enum! {
    /// Of `legal-moves`.
    pub(crate) enum ListFormat {
        Text = "text",
        Jsonl = "jsonl",
    }
}

named_enum! {
    /// Of `position`.
    pub(crate) enum BoardFormat {
        Text = "text",
        Svg = "svg",
        Jsonl = "jsonl",
    }
}

/// A line of input, and the position that it and any further moves lead to.
pub(crate) struct Subject<'a> {
    pub(crate) record: &'a Record<'a>,
    /// `None` if the FEN or one of the moves is at fault.
    pub(crate) state: Option<State>,
    pub(crate) ending: Ending,
    pub(crate) findings: &'a [Finding],
}

/// What `--why` found out about a move.
#[derive(Serialize)]
pub(crate) struct Why {
    #[serde(rename = "move")]
    pub(crate) word: String,
    pub(crate) legal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cause: Option<Cause>,
    pub(crate) message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) help: Vec<String>,
}

#[derive(Serialize)]
struct Row<'a, Rest> {
    line: u64,
    status: Status,
    fen: Option<Fen>,
    check: Option<bool>,
    ending: Option<Ending>,
    #[serde(flatten)]
    rest: Rest,
    findings: Vec<Fields<'a>>,
}

pub(crate) fn count(out: &mut String, moves: u32) {
    out.push_str(itoa::Buffer::new().format(moves));
}

/// The moves spelt out and sorted.
pub(crate) fn move_list(
    out: &mut String,
    state: &State,
    moves: &[Move],
    notation: Notation,
    speller: Speller,
) {
    let mut spelled: Vec<String> = moves
        .iter()
        .map(|&played| speller.spell(notation, &state.position, played))
        .collect();
    spelled.sort_unstable();
    out.push_str(&spelled.join(" "));
}

impl Subject<'_> {
    fn push_json(&self, out: &mut String, rest: impl Serialize) {
        let source = self.record.source;
        let row = Row {
            line: source.locate(self.record.span.start()).line,
            status: if self.state.is_none() || self.findings.iter().any(Finding::is_error) {
                Status::Invalid
            } else {
                Status::Valid
            },
            fen: self.state.map(Fen),
            check: self.state.map(|state| state.position.is_check()),
            ending: self.state.map(|_| self.ending),
            rest,
            findings: self
                .findings
                .iter()
                .map(|finding| Fields::new(finding, source.locate(finding.span.start())))
                .collect(),
        };
        json::push_line(out, &row);
    }

    pub(crate) fn moves_as_json(&self, out: &mut String, moves: &[Move], speller: Speller) {
        #[derive(Serialize)]
        struct Spelled {
            uci: String,
            san: String,
            fen: Fen,
        }
        #[derive(Serialize)]
        struct Moves {
            count: usize,
            moves: Vec<Spelled>,
        }
        let spell = |&played: &Move| {
            let (state, spell) = (self.state?, |state: State, notation| {
                speller.spell(notation, &state.position, played)
            });
            Some(Spelled {
                uci: spell(state, Notation::Uci),
                san: spell(state, Notation::San),
                fen: Fen(state.play(played)),
            })
        };
        let mut moves: Vec<Spelled> = moves.iter().filter_map(spell).collect();
        moves.sort_unstable_by(|one, other| one.san.cmp(&other.san));
        self.push_json(
            out,
            Moves {
                count: moves.len(),
                moves,
            },
        );
    }
}

/// What `position` says of its subject.
pub(crate) struct Description<'a> {
    pub(crate) subject: Subject<'a>,
    pub(crate) can_mate: ByColor<Option<bool>>,
    pub(crate) why: Option<Why>,
    pub(crate) view: View,
}

impl Description<'_> {
    pub(crate) fn as_json(&self, out: &mut String) {
        #[derive(Serialize)]
        struct Facts<'a> {
            can_mate: ByColor<Option<bool>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            why: Option<&'a Why>,
        }
        self.subject.push_json(
            out,
            Facts {
                can_mate: self.can_mate,
                why: self.why.as_ref(),
            },
        );
    }

    pub(crate) fn as_text(&self, out: &mut String, palette: Palette) {
        let Some(state) = self.subject.state else {
            return;
        };
        let board = board::with_captions(
            state.position.board(),
            self.view,
            palette,
            &self.facts(&state),
        );
        put!(out, "{board}\nFEN: {}\n", Fen(state));
        if let Some(why) = &self.why {
            put!(out, "{}\n", palette.bold(printable(&why.message)));
            why.help
                .iter()
                .for_each(|help| put!(out, "help: {}\n", printable(help)));
        }
        out.push('\n');
    }

    pub(crate) fn as_svg(&self, out: &mut String) {
        let Some(state) = self.subject.state else {
            return;
        };
        let title = self.why.as_ref().map_or(Fen(state).to_string(), |why| {
            printable(&why.message).into_owned()
        });
        put!(
            out,
            "{}\n",
            svg_board::svg(
                state.position.board(),
                self.view,
                &title,
                &self.facts(&state)
            )
        );
    }

    fn facts(&self, state: &State) -> Vec<String> {
        let position = &state.position;
        let rights = |color| {
            let wings = Wing::ALL
                .into_iter()
                .filter(|&wing| position.castling_right(color, wing).is_some());
            let wings: Vec<&str> = wings.map(|wing| wing.pick("O-O", "O-O-O")).collect();
            format!(
                "{color} {}",
                if wings.is_empty() {
                    "none".into()
                } else {
                    wings.join(" and ")
                }
            )
        };
        let prospect = |color: Color| {
            format!(
                "{color} {}",
                self.can_mate[color].map_or("unknown", |can_mate| if can_mate {
                    "yes"
                } else {
                    "no"
                })
            )
        };
        let check = if position.is_check() {
            ", in check"
        } else {
            ""
        };
        let mut facts = vec![
            format!("{} to move{check}", position.turn()),
            format!("Legal moves: {}", position.count_moves()),
            format!("Ending: {}", self.subject.ending),
            format!("Castling: {}", Color::ALL.map(rights).join(", ")),
            format!("Can still mate: {}", Color::ALL.map(prospect).join(", ")),
        ];
        facts.extend(
            position
                .en_passant()
                .map(|square| format!("En passant: {square}")),
        );
        facts
    }
}
