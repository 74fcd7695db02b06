//! A variant that is not replayed.

use crate::base::quote;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, KnownTag};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "unsupported-variant",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Setup,
    checks: &[Check::Game(check)],
    summary: "A variant that is not replayed",
    meaning: "The variant is not one of the seven of Lichess, or `--no-variants` is given. The moves are \
              not checked, and the game counts as skipped.",
    example: Example::Text("[Variant \"Bughouse\"]\n\n1. e4 d5 2. P@e5 *"),
    fix: "If the game is ordinary chess, remove the Variant tag. Otherwise ignore this code.",
};

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    if !replay.is_skipped {
        return None;
    }
    let tag = game.tag(KnownTag::Variant)?;
    let name = quote(&game.value_of(tag));
    let message = if replay.kind.variant().is_some() {
        format!("variants such as `{name}` are switched off, so the game is skipped")
    } else {
        format!("the variant `{name}` is not one that can be replayed, so the game is skipped")
    };
    Some(Violation::new(tag.value, message))
}
