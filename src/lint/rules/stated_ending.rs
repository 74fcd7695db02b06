//! A stated ending that the board does not show.

use crate::base::count_of;
use crate::chess::{Bitboard, Ending, GameState, Speller, repetition};
use crate::lint::results::result_span;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Game;
use crate::replay::{Evidence, Reason, Replay};

pub(super) const RULE: Rule = Rule {
    name: "stated-ending",
    severity: Severity::Warning,
    group: Group::Audit,
    impact: Impact::Content,
    stage: Stage::Outcome,
    checks: &[Check::Game(check)],
    summary: "The stated mate, stalemate or repetition is not on the board",
    meaning: "The Termination tag or the last comment says that the game ended by checkmate, \
        stalemate or repetition, and the moves do not lead to one. A repetition counts if \
        any position stood three times, or would with the next move.",
    example: Example::Text(
        "[Termination \"White won by checkmate\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 1-0",
    ),
    fix: "Look for missing moves at the end, or correct the statement.",
};

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    // A result that the board overrules has a finding of its own.
    if replay.evidence != Evidence::Stated || replay.overruled_result().is_some() {
        return None;
    }
    let position = replay.end()?;
    let message = contradiction(replay, &position)?;
    Some(Violation::new(result_span(game), message).with_board(position, Bitboard::EMPTY))
}

fn contradiction(replay: &Replay, position: &GameState) -> Option<String> {
    let side = position.turn();
    let (stated, truth) = match replay.reason {
        Reason::Checkmate => {
            let mut moves = position.legal_moves().into_iter();
            let truth = match moves.find(|&played| position.play(played).is_checkmate()) {
                Some(mate) => format!(
                    "{} is still to be played",
                    position.san(mate, Speller::default())
                ),
                None => moves_left(position)?,
            };
            ("checkmate", truth)
        }
        Reason::Stalemate if position.is_check() => ("stalemate", format!("{side} is in check")),
        Reason::Stalemate => ("stalemate", moves_left(position)?),
        Reason::ThreefoldRepetition | Reason::FivefoldRepetition => {
            ("repetition", lack_of_repetition(replay)?)
        }
        _ => return None,
    };
    Some(format!("the game is said to end by {stated}, but {truth}"))
}

/// How many moves are left to the side to move, if any.
fn moves_left(position: &GameState) -> Option<String> {
    let moves = position.count_moves() as u64;
    (moves > 0).then(|| format!("{} has {}", position.turn(), count_of(moves, "legal move")))
}

fn lack_of_repetition(replay: &Replay) -> Option<String> {
    let line = replay.states();
    let stood_three_times = |ply| repetition::occurrences(&line[..=ply]).nth(2).is_some();
    if replay.ending == Ending::ThreefoldNextMove || (0..line.len()).rev().any(stood_three_times) {
        return None;
    }
    let times = match repetition::occurrences(line).count() {
        1 => "once",
        _ => "twice",
    };
    Some(format!(
        "no position stood three times, and the last one only {times}"
    ))
}
