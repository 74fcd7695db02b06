//! Where a game starts: its Variant and FEN tags.

use super::finding::quote;
use super::{Code, Finding};
use crate::chess::State;
use crate::notation::{CastlingLetters, FenProblem, ReadFen, read_fen};
use crate::pgn::{Game, KnownTag, Span, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Chess,
    Chess960,
}

/// The game's variant, or the finding that it is one we cannot play.
pub(super) fn variant(game: &Game<'_>) -> Result<Variant, Box<Finding>> {
    let Some(tag) = game.tag(KnownTag::Variant) else {
        return Ok(Variant::Chess);
    };
    let name = game.value_of(tag);
    let letters: String = name
        .chars()
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect();
    match letters.as_str() {
        "" | "none" | "standard" | "normal" | "chess" | "fromposition" => Ok(Variant::Chess),
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "freestyle" => {
            Ok(Variant::Chess960)
        }
        _ => {
            let message = format!(
                "the variant `{}` is not chess or Chess960, so the game is skipped",
                quote(&name)
            );
            Err(Finding::new(Code::UnsupportedVariant, tag.value, message).into())
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Start {
    pub(super) state: State,
    /// A FEN of four fields leaves the movetext to say which move it is.
    pub(super) has_move_number: bool,
}

/// The first position, unless the FEN tag is invalid.
pub(super) fn start(
    game: &Game<'_>,
    variant: Variant,
    findings: &mut Vec<Finding>,
) -> Option<Start> {
    let Some(tag) = game
        .tag(KnownTag::Fen)
        .filter(|tag| !game.text.slice(tag.value).trim_ascii().is_empty())
    else {
        return Some(Start {
            state: State::START,
            has_move_number: true,
        });
    };
    let letters = if variant == Variant::Chess960 {
        CastlingLetters::Outermost
    } else {
        CastlingLetters::Corners
    };
    read_position(game.text, tag.value, letters, findings)
}

/// Reads the FEN in a span of text, and reports what is wrong with it.
#[inline(always)]
pub(super) fn read_position(
    text: Text<'_>,
    span: Span,
    letters: CastlingLetters,
    findings: &mut Vec<Finding>,
) -> Option<Start> {
    let fen = text.decode(span);
    let finding = |code, problem: FenProblem| {
        // Decoding from a code page moves the offsets, and then the whole FEN is underlined.
        let part = Span::new(
            span.start() + problem.span.start,
            span.start() + problem.span.end,
        );
        Finding::new(
            code,
            if fen.len() == span.len() { part } else { span },
            problem.message,
        )
    };
    match read_fen(&fen, letters) {
        Ok(ReadFen {
            state,
            has_move_number,
            repairs,
            unreachable,
        }) => {
            for problem in repairs {
                findings.push(finding(Code::RepairedFen, problem));
            }
            if let Some(problem) = unreachable {
                findings.push(
                    finding(Code::UnreachablePosition, problem)
                        .with_board(state, state.position.checkers()),
                );
            }
            Some(Start {
                state,
                has_move_number,
            })
        }
        Err(problem) => {
            findings.push(finding(Code::InvalidFen, problem));
            None
        }
    }
}
