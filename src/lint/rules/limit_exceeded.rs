//! A game too large to check.

use crate::lint::rule::{Check, Example, Group, Impact, InputFault, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game, Limit, Span};

pub(super) const RULE: Rule = Rule {
    name: "limit-exceeded",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Syntax,
    checks: &[Check::Damage(check), Check::Input(check_input)],
    summary: "A game too large to check",
    meaning: "A game may have 64 MiB of text, 1,000 tags, 1,000,000 moves, numbers and comments, \
        and variations 1,000 deep. Reading goes on with the next game.",
    example: Example::Repeated("1. e4 ", "(1. d4 ", 1001),
    fix: "Split the game, or look for what made it grow: a lost brace, or data that is not \
        PGN.",
};

fn check(_: &Game<'_>, damage: &Damage) -> Option<Violation> {
    let DamageKind::LimitExceeded(limit) = damage.kind else {
        return None;
    };
    let things = match limit {
        Limit::Tags => "tags",
        Limit::Tokens => "moves, numbers and comments",
        Limit::Depth => "variations inside each other",
    };
    let message = format!(
        "the game has more than {} {things}, so it is not checked",
        limit.max()
    );
    Some(Violation::new(damage.span, message))
}

fn check_input(fault: &InputFault<'_>, span: Span) -> Option<Violation> {
    let InputFault::Oversize(max_bytes) = fault else {
        return None;
    };
    let mebibytes = max_bytes >> 20;
    let message = format!("this game or line is longer than {mebibytes} MiB, so it is not checked");
    Some(Violation::new(span, message))
}
