//! Makes findings of the words that went wrong as moves: in a game, or as typed.

use super::attempt::Attempt;
use super::clues::{clue, other_unreadable_words};
use super::finding::{Finding, run_checks};
use super::fixes::MoveToken;
use super::rule::Check;
use super::suggested_repair::SuggestedRepair;
use crate::base::quote;
use crate::chess::Speller;
use crate::pgn::{Game, Span};
use crate::replay::{MoveError, MoveErrorKind, Replay, TypedMoveError};

/// Why a typed move cannot be played. The finding gets `span`, as the word has no place in any text.
pub(crate) fn check_typed_move(error: &TypedMoveError, span: Span) -> Finding {
    let attempt = Attempt {
        error: MoveErrorKind::Unplayable(error.why),
        word: &quote(&error.word),
        span,
        state: *error.state,
        speller: Speller::in_language(error.language),
        is_in_variation: false,
        in_game: None,
    };
    check_attempt(&attempt, error.ply)
}

#[cold]
pub(super) fn check_moves(game: &Game<'_>, replay: &Replay) -> Vec<Finding> {
    let damaged_from = replay.damaged_from(game).unwrap_or(usize::MAX);
    let mut later_words = other_unreadable_words(game, replay.later_words());
    let mut findings = Vec::new();
    for error in replay.errors() {
        if game.tokens[error.token].span.start() >= damaged_from {
            break;
        }
        let mut finding = check_move(game, replay, error);
        if error.is_unreadable_word() {
            finding.violation.help.extend(later_words.take());
        }
        findings.push(finding);
    }
    findings
}

fn check_move(game: &Game<'_>, replay: &Replay, error: &MoveError) -> Finding {
    let token = error.token;
    let span = game.tokens[token].span;
    let attempt = Attempt {
        error: error.kind,
        word: &quote(&game.text.decode(span)),
        span,
        state: error.state,
        speller: replay.speller(),
        is_in_variation: error.is_in_variation,
        in_game: Some((MoveToken { game, token }, replay.own_speller())),
    };

    let mut finding = check_attempt(&attempt, error.ply);
    if error.stops_line() {
        finding.violation.help.extend(clue(game, replay, error));
    }
    if error.stops_mainline() {
        let suggest = |repair| SuggestedRepair::new(repair, game, replay);
        finding.violation.repairs = replay.repairs.iter().map(suggest).collect();
    }
    finding
}

fn check_attempt(attempt: &Attempt<'_>, ply: usize) -> Finding {
    let mut findings = run_checks(|check| match check {
        Check::Move(check) => check(attempt),
        _ => None,
    });
    let mut finding = findings.pop().expect("each kind of move error has a rule");
    finding.violation.ply = Some(ply);
    finding
}
