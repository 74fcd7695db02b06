//! A word among the moves that is no move.

use crate::base::quote;
use crate::chess::{Bitboard, MoveNumber};
use crate::lint::attempt::Attempt;
use crate::lint::clues::other_unreadable_words;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Game;
use crate::replay::{MoveError, Replay, Unplayable};

pub(super) const RULE: Rule = Rule {
    name: "unreadable-move",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Move,
    checks: &[Check::Move(check), Check::Game(check_words_never_reached)],
    summary: "A word among the moves that is no move",
    meaning: "The word is not a move, a number or a NAG in any known spelling. The line of play \
        stops there.",
    example: Example::Text("1. e4 e5 2. Nf9 *"),
    fix: "Correct the move, or put a remark in braces. If the file is in a legacy code page, \
        pass `--encoding`.",
};

/// A word longer than this is not taken for a mistyped move.
const MAX_MOVE_BYTES: usize = 7;

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    if attempt.unplayable()? != Unplayable::Unreadable {
        return None;
    }
    let word = attempt.word;
    let message = message(word, attempt.state.move_number());
    let mut violation = attempt.violation(message, Bitboard::EMPTY);
    violation.guess = attempt.guess(None);

    let looks_like_prose =
        word.chars().count() > 2 && !word.contains(|letter: char| letter.is_ascii_digit());
    if violation.guess.is_none() && looks_like_prose {
        violation = violation.with_help("a remark belongs in braces, `{like this}`");
    }
    Some(violation)
}

fn message(word: &str, number: MoveNumber) -> String {
    if word == "}" {
        return "this `}` closes no comment".to_owned();
    }
    if let Some(square) = square_off_the_board(word) {
        return format!("{number} {word} is not a move: there is no square {square}");
    }
    format!(
        "`{word}` is not a move; {} is to play move {}",
        number.color, number.number
    )
}

/// The impossible square at the end of a word such as `Nf9` or `i4`.
fn square_off_the_board(word: &str) -> Option<&str> {
    let bare = word.trim_end_matches(['+', '#']);
    let [.., file @ b'a'..=b'z', rank @ b'0'..=b'9'] = *bare.as_bytes() else {
        return None;
    };
    let is_off_the_board = file > b'h' || rank == b'0' || rank == b'9';
    (is_off_the_board && word.len() <= MAX_MOVE_BYTES).then(|| &bare[bare.len() - 2..])
}

/// Reports the unreadable words after a line has stopped, unless the finding for another such word names them.
fn check_words_never_reached(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let (first, others) = replay.later_words().split_first()?;
    let span = game.tokens[*first].span;
    let follows_damage = replay
        .damaged_from(game)
        .is_some_and(|offset| span.start() >= offset);
    if follows_damage || replay.errors().iter().any(MoveError::is_unreadable_word) {
        return None;
    }

    let message = format!("`{}` is not a move", quote(&game.text.decode(span)));
    let mut violation = Violation::new(span, message);
    violation.help.extend(other_unreadable_words(game, others));
    Some(violation)
}
