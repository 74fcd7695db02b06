//! Judges a position on its own, and moves that are typed at the command line.

use super::finding::{list, quote};
use super::illegal::{History, name_pieces};
use super::replay::Unplayable;
use super::slips::Attempt;
use super::start::read_position;
use super::{Finding, Rules, Status};
use crate::chess::{Move, MoveKind, Position, Square, State};
use crate::notation::{CastlingLetters, Language, Shape, Speller, read_move};
use crate::pgn::{Span, Text};

pub(crate) struct PositionVerdict {
    /// `None` if the FEN cannot be played from.
    pub(crate) state: Option<State>,
    pub(crate) findings: Vec<Finding>,
}

impl PositionVerdict {
    pub(crate) fn status(&self) -> Status {
        Status::of(&self.findings)
    }
}

/// Judges the FEN in a span of text.
#[inline(always)]
pub(crate) fn judge_position(text: Text<'_>, span: Span, rules: &Rules) -> PositionVerdict {
    let mut findings = Vec::new();
    let state = read_position(text, span, CastlingLetters::Outermost, &mut findings)
        .map(|start| start.state);
    if !findings.is_empty() {
        rules.apply(&mut findings);
    }
    PositionVerdict { state, findings }
}

/// The legal move that a word names after a line of states, or the finding that says why there is none.
/// The finding gets `span`, as the word has no place in any text.
pub(crate) fn play_word(
    line: &[State],
    word: &str,
    language: Language,
    span: Span,
) -> Result<Move, Box<Finding>> {
    let state = line.last().copied().unwrap_or(State::START);
    let why = match read_move(word, language).or_else(|| read_move(word, Language::English)) {
        None => Unplayable::Unreadable,
        Some(_) if state.position.count_moves() == 0 => Unplayable::AfterEnd,
        Some(written) if written.shape == Shape::Null => Unplayable::Null,
        Some(written) => match written.resolve(&state.position) {
            Ok(played) => return Ok(played),
            Err(problem) => Unplayable::Unresolved(written, problem, History::of(line, written)),
        },
    };
    let (word, speller) = (quote(word), Speller::in_language(language));
    let finding = Attempt {
        state,
        word: &word,
        span,
        speller,
        is_in_variation: false,
    }
    .unplayable(why);
    Err(Finding {
        ply: Some(line.len()),
        ..finding
    }
    .into())
}

/// The line of states that some moves lead through, `start` included. Move numbers among them are passed over.
pub(crate) fn play_words(
    start: State,
    words: &str,
    language: Language,
    span: Span,
) -> Result<Vec<State>, Box<Finding>> {
    let mut line = vec![start];
    for word in words.split(|letter: char| letter.is_whitespace() || letter == ',') {
        let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let word = if after_digits.starts_with('.') {
            after_digits.trim_start_matches('.')
        } else {
            word
        };
        if let Some(word) = Some(word.trim_end_matches(['!', '?'])).filter(|word| !word.is_empty())
        {
            let played = play_word(&line, word, language, span)?;
            line.push(line[line.len() - 1].play(played));
        }
    }
    Ok(line)
}

/// Why a legal move is legal, and what it does.
pub(crate) fn describe_move(position: &Position, played: Move) -> String {
    let (board, to, us) = (position.board(), played.to, position.turn());
    let piece = name_pieces(board, played.from.bit());
    let mut facts = vec![match played.castling_wing() {
        Some(wing) => format!(
            "{us} castles {wing}: neither the king nor the rook on {to} has moved, nothing is in their way, \
             and no square of the king's path is attacked"
        ),
        None if played.kind == MoveKind::EnPassant => {
            let passer = Square::new(to.file(), played.from.rank());
            format!("{piece} takes the pawn on {passer} en passant, straight after its double step")
        }
        None if position.is_capture(played) => {
            format!("{piece} takes {}", name_pieces(board, to.bit()))
        }
        None => format!("{piece} goes to {to}"),
    }];
    facts.extend(played.promotion().map(|role| format!("becomes a {role}")));
    facts.extend(position.is_check().then(|| {
        format!(
            "ends the check from {}",
            name_pieces(board, position.checkers())
        )
    }));
    let after = position.play(played);
    facts.extend(match (after.is_check(), after.count_moves()) {
        (true, 0) => Some("gives mate".into()),
        (true, _) => Some("gives check".into()),
        (false, 0) => Some("gives stalemate".into()),
        (false, _) => (facts.len() == 1 && played.castling_wing().is_none())
            .then(|| "leaves the king safe".into()),
    });
    list(&facts, "and")
}
