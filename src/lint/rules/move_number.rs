//! A move number out of sequence.

use crate::chess::MoveNumber;
use crate::lint::attempt::Attempt;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::replay::MoveErrorKind;

pub(super) const RULE: Rule = Rule {
    name: "move-number",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Move,
    checks: &[Check::Move(check)],
    summary: "A move number out of sequence",
    meaning: "The numbers do not count the moves, so moves may be missing or doubled.",
    example: Example::Text("1. e4 e5 3. Nf3 *"),
    fix: "Check the score for lost moves. If there are none, `chesstool fix` renumbers the \
        game.",
};

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    let MoveErrorKind::WrongNumber { expected } = attempt.error else {
        return None;
    };
    let due = MoveNumber {
        number: expected,
        color: attempt.state.turn(),
    };
    let message = format!("`{}` stands where `{due}` is due", attempt.word);
    let help = "moves may be missing or doubled before this point";
    Some(Violation::new(attempt.span, message).with_help(help))
}
