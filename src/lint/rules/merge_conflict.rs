//! A conflict marker from version control.

use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game};

pub(super) const RULE: Rule = Rule {
    name: "merge-conflict",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Syntax,
    checks: &[Check::Damage(check)],
    summary: "A conflict marker from version control",
    meaning: "A merge was saved before its conflict was resolved, so the file holds two versions \
        of the text.",
    example: Example::Text(
        "1. e4 e5\n<<<<<<< HEAD\n{open}\n=======\n{classical}\n>>>>>>> notes\n2. Nf3 *",
    ),
    fix: "Keep one version and delete the markers.",
};

fn check(_: &Game<'_>, damage: &Damage) -> Option<Violation> {
    if damage.kind != DamageKind::MergeMarker {
        return None;
    }
    let violation = Violation::new(damage.span, "a merge conflict was never resolved");
    Some(violation.with_help("keep one version and delete the markers"))
}
