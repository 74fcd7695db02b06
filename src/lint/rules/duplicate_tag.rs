//! The same tag twice in one game.

use crate::base::quote;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game};

pub(super) const RULE: Rule = Rule {
    name: "duplicate-tag",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Syntax,
    checks: &[Check::Damage(check)],
    summary: "The same tag twice in one game",
    meaning: "The last value counts. Two sets of tags may also mean that a game has lost its \
        moves.",
    example: Example::Text("[Round \"1\"]\n[Round \"2\"]\n\n1. e4 *"),
    fix: "Delete one of them.",
};

fn check(game: &Game<'_>, damage: &Damage) -> Option<Violation> {
    let DamageKind::DuplicateTag(earlier) = damage.kind else {
        return None;
    };
    let earlier = &game.tags[earlier];
    let name = quote(&game.decode(earlier.name));
    let value = quote(&game.value_of(earlier));
    let message = format!("the {name} tag comes again, and replaces \"{value}\"");
    Some(Violation::new(damage.span, message))
}
