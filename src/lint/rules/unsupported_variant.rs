//! A variant other than chess and Chess960.

use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, KnownTag};
use crate::replay::{Replay, Variant};
use crate::wording::quote;

pub(super) const RULE: Rule = Rule {
    name: "unsupported-variant",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Setup,
    checks: &[Check::Game(check)],
    summary: "A variant other than chess and Chess960",
    meaning: "The moves are not checked, and the game counts as skipped.",
    example: Example::Text("[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *"),
    mend: "For a variant of Lichess, pass `--variants`. If the game is ordinary chess, remove the \
        Variant tag.",
};

fn check(game: &Game<'_>, replay: &Replay, found: &mut Vec<Violation>) {
    if replay.variant == Variant::Other
        && let Some(tag) = game.tag(KnownTag::Variant)
    {
        let name = quote(&game.value_of(tag));
        let message = if game.variant_rules().is_some() {
            format!(
                "the variant `{name}` is replayed only with `--variants`, so the game is skipped"
            )
        } else {
            format!("the variant `{name}` is not chess or Chess960, so the game is skipped")
        };
        found.push(Violation::new(tag.value, message));
    }
}
