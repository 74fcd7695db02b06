//! A variation that starts with a move which is there already.

use rustc_hash::FxHashMap;

use crate::chess::Bitboard;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, Outcome};
use crate::replay::{Replay, Step};

pub(super) const RULE: Rule = Rule {
    name: "duplicate-branch",
    severity: Severity::Warning,
    group: Group::Repertoire,
    impact: Impact::Content,
    stage: Stage::Move,
    checks: &[Check::GameParts(check)],
    summary: "A variation starts with a move that is there already",
    meaning: "A variation starts with the move that it replaces, or with the same move as another \
        variation there, so one line is kept in two places. The last move of a finished game \
        may be repeated, since that is how annotators show what would have followed. \
        `--repertoire` selects this rule.",
    example: Example::Text("1. e4 e5 (1... c5 2. Nf3) (1... c5 2. c3) *"),
    fix: "Branch at the first move that differs. `chesstool convert --merge-lines` does that.",
};

fn check(game: &Game<'_>, replay: &Replay) -> Vec<Violation> {
    if replay.variation_steps().is_empty() {
        return Vec::new();
    }
    let is_end_of_game = |step: &Step| {
        step.is_mainline && step.number == replay.moves().len() && replay.result != Outcome::Unknown
    };

    let mut found = Vec::new();
    let steps = replay.steps(game);
    let mut first_of_each_move = FxHashMap::default();
    for step in steps.iter().filter(|step| !is_end_of_game(step)) {
        let first = *first_of_each_move
            .entry((step.previous, step.ply.played))
            .or_insert(step);
        if first.token == step.token {
            continue;
        }
        let other = if first.is_mainline {
            "the mainline"
        } else {
            "another line"
        };
        let label = step.ply.numbered_san(replay.speller());
        let message = format!("this variation starts with {label}, as {other} does here");
        let mut violation = Violation::new(game.tokens[step.token].span, message)
            .with_board(step.ply.before, Bitboard::EMPTY);
        violation.ply = Some(step.number);
        found.push(violation);
    }
    found
}
