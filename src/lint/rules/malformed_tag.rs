//! A tag that cannot be read.

use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game, TagFault};

pub(super) const RULE: Rule = Rule {
    name: "malformed-tag",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Syntax,
    checks: &[Check::Damage(check)],
    summary: "A tag that cannot be read",
    meaning: "A tag is a name and a quoted value in square brackets, all on one line.",
    example: Example::Text("[Event \"Club night\n[Result \"*\"]\n\n1. e4 *"),
    fix: "Add the missing quote or bracket, or join the lines.",
};

fn check(_: &Game<'_>, damage: &Damage) -> Option<Violation> {
    let DamageKind::MalformedTag(fault) = damage.kind else {
        return None;
    };
    let why = match fault {
        TagFault::NoOpeningBracket => "it has no opening `[`",
        TagFault::NoNameAndValue => "it needs a name of one word, then a value in quotes",
        TagFault::NoClosingQuote => "its value has no closing quote",
        TagFault::NoClosingBracket => "it has no closing `]`",
        TagFault::TextOutsideBrackets => "it is text outside the brackets",
    };
    let violation = Violation::new(damage.span, format!("this tag cannot be read: {why}"));
    Some(violation.with_help("a tag looks like `[Event \"Club night\"]`, on one line"))
}
