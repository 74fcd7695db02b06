//! The board contradicts the result.

use crate::chess::{Bitboard, Ending, GameState};
use crate::lint::attempt::king_and_checkers;
use crate::lint::results::{WinWithoutMate, should_be};
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Game;
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "wrong-result",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Outcome,
    checks: &[Check::Game(check)],
    summary: "The board contradicts the result",
    meaning: "The game ends in checkmate, stalemate or a dead position and is scored otherwise, \
        or a lone king wins on time (articles 5.1.1, 5.2.1, 5.2.2 and 6.9). `*` \
        contradicts nothing.",
    example: Example::Text("1. f3 e5 2. g4 Qh4# 1-0"),
    fix: "Change the result to the one that the finding names, or correct the moves.",
};

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    if let Some(due) = replay.overruled_result()
        && let Some(last) = replay.end()
    {
        let truth = describe_ending(replay.ending, &last);
        let marked = match replay.ending {
            _ if last.variant().is_some() => last.checkers(),
            Ending::Checkmate | Ending::Stalemate => king_and_checkers(&last),
            _ => Bitboard::EMPTY,
        };
        return Some(should_be(game, due, &truth).with_board(last, marked));
    }
    let win = WinWithoutMate::find(replay)?;
    win.is_beyond_dispute().then(|| win.violation(game))
}

/// What ended the game.
fn describe_ending(ending: Ending, last: &GameState) -> String {
    let side = last.turn();
    if let Some(variant) = last.variant() {
        let verdict = match last.winner() {
            Some(winner) => format!("{winner} has won"),
            None => "the game is drawn".to_owned(),
        };
        return format!("{verdict} by the rules of {variant}");
    }
    match ending {
        Ending::Checkmate => format!("{side} is checkmated (article 5.1.1)"),
        Ending::Stalemate => format!("{side} is stalemated (article 5.2.1)"),
        Ending::InsufficientMaterial => {
            "neither side has the material to mate (article 5.2.2)".into()
        }
        _ => "no series of legal moves can mate (article 5.2.2)".into(),
    }
}
