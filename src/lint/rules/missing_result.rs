//! No result follows the moves.

use crate::lint::fixes::result_edits;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, MissingMarker, Span};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "missing-result",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Completeness,
    checks: &[Check::Game(check)],
    summary: "No result follows the moves",
    meaning: "The moves of a game end with `1-0`, `0-1`, `1/2-1/2` or `*`. Without it, nothing \
        shows that they are all there. Nor does a `*` when the Result tag gives a result.",
    example: Example::Text("[Result \"1-0\"]\n\n1. e4 e5"),
    fix: "Add the result; `chesstool fix` copies it from the Result tag.",
};

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let violation = match game.open_marker() {
        Some(span) => open_marker(game, span),
        None if replay.missing_marker == Some(MissingMarker::LeftOut) => no_marker(game),
        None => return None,
    };
    Some(violation.with_edits(result_edits(game, replay)))
}

fn no_marker(game: &Game<'_>) -> Violation {
    let has_moves = game.mainline_words().next().is_some();
    let part = if has_moves { "moves" } else { "tags" };
    let violation = Violation::new(game.last_item(), format!("no result follows the {part}"));
    violation.with_help(format!("add `{}` at the end", game.result()))
}

fn open_marker(game: &Game<'_>, span: Span) -> Violation {
    let result = game.result();
    let message = format!("the moves end with *, but the Result tag says {result}");
    Violation::new(span, message).with_help(format!("write `{result}` here too"))
}
