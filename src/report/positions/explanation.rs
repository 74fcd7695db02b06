//! Why a move is legal, or why it is not.

use serde::Serialize;

use super::subject::Subject;
use crate::chess::{Bitboard, Language, Ply, Speller, without_number_and_glyphs};
use crate::lint::{check_typed_move, describe_legal_move};
use crate::pgn::Span;
use crate::replay::{Cause, play_word};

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

impl MoveExplanation {
    /// Explains a move as the user typed it. Returns `None` if there is no position to play it in.
    pub(crate) fn new(subject: Subject<'_>, word: &str, language: Language) -> Option<Self> {
        let bare_word = without_number_and_glyphs(word.trim()).trim();
        let state = subject.reached()?;
        Some(match play_word(subject.line, bare_word, language) {
            Ok(played) => {
                let label = Ply::new(*state, played).numbered_san(Speller::in_language(language));
                Self {
                    word: word.into(),
                    legal: true,
                    cause: None,
                    message: format!("{label} is legal: {}", describe_legal_move(state, played)),
                    help: Vec::new(),
                    marked: played.from.bit() | played.to.bit(),
                }
            }
            Err(error) => {
                let violation = check_typed_move(&error, Span::default()).violation;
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
