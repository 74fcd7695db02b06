//! The Result tag and the result after the moves disagree.

use crate::base::quote;
use crate::lint::fixes::open_result_edits;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game, KnownTag, Outcome};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "result-mismatch",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Conventions,
    checks: &[Check::Game(check), Check::Damage(check_second_result)],
    summary: "The Result tag and the result after the moves disagree",
    meaning: "A game states its result twice, and programs differ in which they believe. \
        chesstool reports the tag's.",
    example: Example::Text("[Result \"1-0\"]\n\n1. e4 e5 0-1"),
    fix: "Find out which is right, and change the other. `chesstool fix` fills in a Result of `?`.",
};

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let marker = game.marker()?;
    let tag = game.tag(KnownTag::Result)?;
    let marked = marker.outcome;
    // A tag such as `adjourned` gives no result, just as `*` gives none.
    if game.result_tag().unwrap_or_default() == marked || game.open_marker().is_some() {
        return None;
    }

    let tagged = quote(&game.value_of(tag));
    let message = format!("the moves end with {marked}, but the Result tag says \"{tagged}\"");
    let help = match (replay.forced_result(), game.result_tag()) {
        (Some((result, reason)), _) => {
            format!("the game ends in {reason}, so both should be {result}")
        }
        (None, Some(Outcome::Unknown) | None) => {
            format!("if the game was finished, the tag should be {marked} too")
        }
        (None, Some(_)) => "the board does not settle it, so check the score sheet".to_owned(),
    };
    let violation = Violation::new(marker.span, message).with_help(help);
    Some(violation.with_edits(open_result_edits(game, replay)))
}

fn check_second_result(_: &Game<'_>, damage: &Damage) -> Option<Violation> {
    let message = "a second result follows the first, and differs from it";
    (damage.kind == DamageKind::OtherResult).then(|| Violation::new(damage.span, message))
}
