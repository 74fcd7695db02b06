//! Why a move is legal, or why it is not.

use serde::Serialize;

use super::subject::{Reached, Subject};
use crate::chess::{Bitboard, State};
use crate::lint::{Finding, check_typed_move, check_variant_move, describe_legal_move};
use crate::notation::{Language, MoveNumber, Notation, Speller};
use crate::pgn::Span;
use crate::replay::{Cause, play_variant_word, play_word, without_number_and_signs};
use crate::variant::VariantState;

#[derive(Serialize)]
pub(crate) struct MoveExplanation {
    #[serde(rename = "move")]
    word: String,
    pub(crate) legal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Cause>,
    pub(super) message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) help: Vec<String>,
    #[serde(skip)]
    pub(super) marked: Bitboard,
}

/// A sentence on a legal move with the squares that it concerns, or the finding on another.
type Legality = Result<(String, Bitboard), Box<Finding>>;

impl MoveExplanation {
    /// `None` if there is no position to play the word in.
    pub(crate) fn new(subject: Subject<'_>, word: &str, language: Language) -> Option<Self> {
        let bare_word = without_number_and_signs(word.trim()).trim();
        let legality = match subject.reached()? {
            Reached::Chess(state) => judge_in_chess(subject.line, state, bare_word, language),
            Reached::Variant(state) => judge_in_variant(state, bare_word, language),
        };
        Some(match legality {
            Ok((message, marked)) => Self {
                word: word.into(),
                legal: true,
                cause: None,
                message,
                help: Vec::new(),
                marked,
            },
            Err(finding) => {
                let violation = finding.violation;
                Self {
                    word: word.into(),
                    legal: false,
                    cause: violation.cause,
                    help: violation.advice().into_iter().map(String::from).collect(),
                    message: violation.message,
                    marked: violation.marked,
                }
            }
        })
    }
}

fn judge_in_chess(line: &[State], state: &State, word: &str, language: Language) -> Legality {
    let played = play_word(line, word, language)
        .map_err(|error| check_typed_move(&error, Span::default()))?;
    let san = Speller::in_language(language).spell(Notation::San, &state.position, played);
    let reason = describe_legal_move(&state.position, played);
    let message = format!("{} {san} is legal: {reason}", MoveNumber::next(state));
    Ok((message, played.from.bit() | played.to.bit()))
}

fn judge_in_variant(state: &VariantState, word: &str, language: Language) -> Legality {
    let played = play_variant_word(state, word, language)
        .map_err(|error| check_variant_move(&error, word, Span::default(), language))?;
    let san = state.spell(played, Notation::San, language);
    let message = format!("{} {san} is legal in {}", state.move_number(), state.rules);
    Ok((message, played.squares()))
}
