//! The legal moves of a position, and what holds in it.

use serde::Serialize;

use super::board::{self, View};
use super::findings::Fields;
use super::palette::Palette;
use super::record::Record;
use super::safe::printable;
use super::{json, svg_board};
use crate::chess::{Bitboard, ByColor, Color, Ending, MateSearch, Move, SearchDepth, State, Wing};
use crate::lint::{Finding, Status, check_typed_move, describe_legal_move};
use crate::names::named_enum;
use crate::notation::{Fen, Language, MoveNumber, Notation, Speller};
use crate::pgn::Span;
use crate::replay::{Cause, play_word};

named_enum! {
    pub(crate) enum ListFormat {
        Text = "text",
        Jsonl = "jsonl",
    }
}

named_enum! {
    pub(crate) enum BoardFormat {
        Text = "text",
        Svg = "svg",
        Jsonl = "jsonl",
    }
}

/// A line of input, and the positions that it and any further moves lead through.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) record: &'a Record<'a>,
    /// Empty if the FEN or one of the moves is at fault.
    pub(crate) line: &'a [State],
    pub(crate) findings: &'a [Finding],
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

#[derive(Serialize)]
struct LegalMoves {
    count: usize,
    moves: Vec<LegalMove>,
}

#[derive(Serialize)]
struct LegalMove {
    uci: String,
    san: String,
    fen: Fen,
}

pub(crate) fn push_count(out: &mut String, moves: u32) {
    out.push_str(itoa::Buffer::new().format(moves));
}

/// The moves spelt out and sorted.
pub(crate) fn move_list(
    state: &State,
    moves: &[Move],
    notation: Notation,
    speller: Speller,
) -> String {
    let mut words: Vec<String> = moves
        .iter()
        .map(|&played| speller.spell(notation, &state.position, played))
        .collect();
    words.sort_unstable();
    words.join(" ")
}

impl Subject<'_> {
    pub(crate) fn state(&self) -> Option<&State> {
        self.line.last()
    }

    pub(crate) fn push_moves_as_json(&self, out: &mut String, legal: &[Move], speller: Speller) {
        let mut moves = Vec::new();
        if let Some(state) = self.state() {
            for &played in legal {
                moves.push(LegalMove {
                    uci: speller.spell(Notation::Uci, &state.position, played),
                    san: speller.spell(Notation::San, &state.position, played),
                    fen: Fen(state.play(played)),
                });
            }
        }
        moves.sort_unstable_by(|one, other| one.san.cmp(&other.san));
        self.push_json(
            out,
            Ending::quick(self.line),
            LegalMoves {
                count: moves.len(),
                moves,
            },
        );
    }

    fn push_json(&self, out: &mut String, ending: Ending, rest: impl Serialize) {
        let state = self.state();
        let row = Row {
            line: self.record.line(),
            status: if state.is_some() {
                Status::of(self.findings)
            } else {
                Status::Invalid
            },
            fen: state.copied().map(Fen),
            check: state.map(|state| state.position.is_check()),
            ending: state.and(Some(ending)),
            rest,
            findings: Fields::of_all(self.findings, self.record.source),
        };
        json::push_line(out, &row);
    }
}

/// Why a move is legal, or why it is not.
#[derive(Serialize)]
pub(crate) struct MoveExplanation {
    #[serde(rename = "move")]
    word: String,
    pub(crate) legal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Cause>,
    message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    help: Vec<String>,
    #[serde(skip)]
    marked: Bitboard,
}

impl MoveExplanation {
    /// `None` if there is no position to play the word in.
    pub(crate) fn new(line: &[State], word: &str, language: Language) -> Option<Self> {
        let state = line.last()?;
        let played = match play_word(line, word, language) {
            Ok(played) => played,
            Err(error) => {
                let violation = check_typed_move(&error, Span::default()).violation;
                return Some(Self {
                    word: word.into(),
                    legal: false,
                    cause: violation.cause,
                    help: violation.advice().into_iter().map(String::from).collect(),
                    message: violation.message,
                    marked: violation.marked,
                });
            }
        };

        let san = Speller::in_language(language).spell(Notation::San, &state.position, played);
        let reason = describe_legal_move(&state.position, played);
        Some(Self {
            word: word.into(),
            legal: true,
            cause: None,
            message: format!("{} {san} is legal: {reason}", MoveNumber::next(state)),
            help: Vec::new(),
            marked: played.from.bit() | played.to.bit(),
        })
    }
}

/// A board, and what holds on it.
pub(crate) struct Description<'a> {
    subject: Subject<'a>,
    ending: Ending,
    can_mate: ByColor<Option<bool>>,
    why: Option<&'a MoveExplanation>,
    view: View,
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
        let mut marked = Bitboard::EMPTY;
        if let Some(state) = subject.state() {
            let mut search = MateSearch::new(state.position, SearchDepth::Full);
            can_mate = ByColor::from_fn(|color| search.can_mate(color));
            marked = why.map_or(state.position.checkers(), |why| why.marked);
        }
        let ending = Ending::of(subject.line, |color| can_mate[color]);
        Self {
            subject,
            ending,
            can_mate,
            why,
            view: View { is_flipped, marked },
        }
    }

    pub(crate) fn push(&self, out: &mut String, format: BoardFormat, palette: Palette) {
        match (format, self.subject.state()) {
            (BoardFormat::Jsonl, _) => {
                let facts = Facts {
                    can_mate: self.can_mate,
                    why: self.why,
                };
                self.subject.push_json(out, self.ending, facts);
            }
            (BoardFormat::Text, Some(state)) => self.push_text(out, state, palette),
            (BoardFormat::Svg, Some(state)) => self.push_svg(out, state),
            (_, None) => {}
        }
    }

    fn push_text(&self, out: &mut String, state: &State, palette: Palette) {
        let board = board::with_captions(
            state.position.board(),
            self.view,
            palette,
            &self.captions(state),
        );
        put!(out, "{board}\nFEN: {}\n", Fen(*state));
        if let Some(why) = self.why {
            put!(out, "{}\n", palette.bold(printable(&why.message)));
            for help in &why.help {
                put!(out, "help: {}\n", printable(help));
            }
        }
        out.push('\n');
    }

    fn push_svg(&self, out: &mut String, state: &State) {
        let title = match self.why {
            Some(why) => printable(&why.message).into_owned(),
            None => Fen(*state).to_string(),
        };
        let image = svg_board::svg(
            state.position.board(),
            self.view,
            &title,
            &self.captions(state),
        );
        put!(out, "{image}\n");
    }

    fn captions(&self, state: &State) -> Vec<String> {
        let position = &state.position;
        let check = if position.is_check() {
            ", in check"
        } else {
            ""
        };
        let castling = Color::ALL.map(|color| format!("{color} {}", castling_rights(state, color)));
        let can_mate =
            Color::ALL.map(|color| format!("{color} {}", yes_or_no(self.can_mate[color])));

        let mut captions = vec![
            format!("{} to move{check}", position.turn()),
            format!("Legal moves: {}", position.count_moves()),
            format!("Ending: {}", self.ending),
            format!("Castling: {}", castling.join(", ")),
            format!("Can still mate: {}", can_mate.join(", ")),
        ];
        if let Some(square) = position.en_passant() {
            captions.push(format!("En passant: {square}"));
        }
        captions
    }
}

fn castling_rights(state: &State, color: Color) -> &'static str {
    match Wing::ALL.map(|wing| state.position.castling_right(color, wing).is_some()) {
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
