//! A bracket with no partner.

use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game};

pub(super) const RULE: Rule = Rule {
    name: "unbalanced-variation",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Syntax,
    checks: &[Check::Damage(check)],
    summary: "A bracket with no partner",
    meaning: "A variation is still open when the game ends, or a `)` closes nothing.",
    example: Example::Text("1. e4 (1. d4 d5 *"),
    fix: "Add or remove the bracket.",
};

fn check(_: &Game<'_>, damage: &Damage) -> Option<Violation> {
    match damage.kind {
        DamageKind::UnclosedVariation => {
            let violation = Violation::new(damage.span, "this variation never closes");
            Some(violation.with_help("add `)` where it ends"))
        }
        DamageKind::UnopenedVariation => {
            Some(Violation::new(damage.span, "this `)` closes no variation"))
        }
        _ => None,
    }
}
