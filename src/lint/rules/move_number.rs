//! A move number out of sequence.

use crate::chess::Color;
use crate::lint::attempt::Attempt;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::variant_attempt::VariantAttempt;
use crate::lint::violation::Violation;
use crate::notation::MoveNumber;
use crate::pgn::Span;
use crate::replay::MoveErrorKind;
use crate::variant::Fault;

pub(super) const RULE: Rule = Rule {
    name: "move-number",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Move,
    checks: &[Check::Move(check), Check::VariantMove(check_in_variant)],
    summary: "A move number out of sequence",
    meaning: "The numbers do not count the moves, so moves may be missing or doubled.",
    example: Example::Text("1. e4 e5 3. Nf3 *"),
    mend: "Check the score for lost moves. If there are none, `chesstool fix` renumbers the \
        game.",
};

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    let MoveErrorKind::WrongNumber { expected } = attempt.error else {
        return None;
    };
    Some(out_of_sequence(
        attempt.word,
        attempt.span,
        expected,
        attempt.position().turn(),
    ))
}

fn check_in_variant(attempt: &VariantAttempt<'_>) -> Option<Violation> {
    let Fault::WrongNumber { expected } = attempt.error.fault else {
        return None;
    };
    Some(out_of_sequence(
        attempt.word,
        attempt.span,
        expected,
        attempt.error.state.turn(),
    ))
}

fn out_of_sequence(word: &str, span: Span, number: u32, color: Color) -> Violation {
    let due = MoveNumber { number, color };
    let message = format!("`{word}` stands where `{due}` is due");
    Violation::new(span, message).with_help("moves may be missing or doubled before this point")
}
