//! A tag of the seven-tag roster is missing.

use crate::lint::phrases::name_roster_tags;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Game;
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "missing-tag",
    severity: Severity::Warning,
    group: Group::Strict,
    impact: Impact::Form,
    stage: Stage::Conventions,
    checks: &[Check::Game(check)],
    summary: "A tag of the seven-tag roster is missing",
    meaning: "The standard asks every game for Event, Site, Date, Round, White, Black and \
        Result.",
    example: Example::Text("[White \"Morphy\"]\n\n1. e4 *"),
    fix: "Add the tags; `chesstool fix` adds them with `?` as the value.",
};

fn check(game: &Game<'_>, _: &Replay) -> Option<Violation> {
    let missing = name_roster_tags(|name| game.tag(name).is_none())?;
    let message = format!("the game has no {missing} tag");
    Some(Violation::new(game.first_item(), message))
}
