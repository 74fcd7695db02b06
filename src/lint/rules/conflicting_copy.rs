//! Two versions of one game that disagree.

use crate::identity::EarlierGame;
use crate::lint::across_games::FileLine;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Game;

pub(super) const RULE: Rule = Rule {
    name: "conflicting-copy",
    severity: Severity::Warning,
    group: Group::Audit,
    impact: Impact::Content,
    stage: Stage::Collection,
    checks: &[Check::Duplicate(check)],
    summary: "A duplicate of an earlier game that differs from it",
    meaning: "An earlier game of this run is plainly the same game, but has another result, the \
        colours swapped, another player, or a few other moves. One of the two is wrong. \
        Games between engines, which repeat themselves, and lines with no result are not \
        reported. Two names of one player are reported once, however many games differ in them.",
    example: Example::Text(
        "[White \"Adler\"]\n[Black \"Berg\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 1-0\n\n\
        [White \"Adler\"]\n[Black \"Berg\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 0-1",
    ),
    fix: "Find out which version is right, and delete the other. `chesstool filter --unique` keeps both.",
};

fn check(game: &Game<'_>, earlier: &EarlierGame<FileLine>) -> Option<Violation> {
    let EarlierGame::Conflicting(place, conflict) = earlier else {
        return None;
    };
    let message = format!("this game came before, at {place}, but {conflict}");
    let mut violation = Violation::new(game.first_item(), message);
    if let Some(moves) = &conflict.moves
        && let Some((_, word)) = game.mainline_words().nth(moves.ply - 1)
    {
        violation.span = word.span;
        violation.ply = Some(moves.ply);
        violation.position = Some(moves.before);
    }
    if let Some(names) = &conflict.only_names {
        let help = "these may be two spellings of one player; other games that differ only in them are not reported";
        violation = violation.with_help(help);
        violation.shared_cause = Some(names.join(" / "));
    }
    Some(violation)
}
