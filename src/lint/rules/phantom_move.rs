//! A last move that nobody played.

use crate::chess::{Ply, Speller};
use crate::lint::fixes::last_move_removal;
use crate::lint::judge::Judge;
use crate::lint::last_move::Phantom;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::suggested_repair::SuggestedRepair;
use crate::lint::violation::Violation;
use crate::pgn::Game;
use crate::replay::{RepairKind, Replay};

pub(super) const RULE: Rule = Rule {
    name: "phantom-move",
    severity: Severity::Warning,
    group: Group::Audit,
    impact: Impact::Content,
    stage: Stage::Outcome,
    checks: &[Check::Judged(check)],
    summary: "A last move that an electronic board may have made up",
    meaning: "The last move takes a king to d4, e4, d5 or e5, and throws away the recorded \
        result. An arbiter signals the result to an electronic board by putting the kings \
        on those squares, and the board records that as a move if it happens to be legal. \
        A short search for mate and material judges the move, or else `--tablebases` or `--engine`.",
    example: Example::Text("[FEN \"8/8/2kp4/1r6/7R/4K3/8/8 w - - 0 56\"]\n\n56. Ke4 1/2-1/2"),
    fix: "Compare the scoresheet. `chesstool fix --repair --select phantom-move` takes the \
        move out, into a comment.",
};

fn check(game: &Game<'_>, replay: &Replay, judge: &Judge) -> Option<Violation> {
    let phantom = Phantom::find(game, replay, judge)?;
    let (token, word) = game.mainline_words().last()?;
    let Phantom {
        before,
        played,
        standings: [earlier, later],
    } = phantom;
    let label = Ply::new(before, played).numbered_san(Speller::default());
    let ply = replay.moves().len();

    let thrown_away = if replay.result.winner().is_some() {
        "win"
    } else {
        "draw"
    };
    let message =
        format!("{label} throws away the {thrown_away}: before it {earlier}, and after it {later}");
    let mut violation = Violation::new(word.span, message)
        .with_board(before, played.from.bit() | played.to.bit())
        .with_help("an electronic board records such a move when the kings are put in the centre to signal the result");
    violation.ply = Some(ply);

    if let Some(edits) = last_move_removal(game, token, ply) {
        violation.repairs.push(SuggestedRepair {
            ply,
            from: game.decode(word.span).into_owned(),
            to: String::new(),
            kind: RepairKind::Remove,
            description: format!("without {label}, the last position fits the result"),
            first_word: word.span,
            edits,
            is_clear_best: true,
        });
    }
    Some(violation)
}
