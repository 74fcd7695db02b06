//! A game lacks tags that both of its neighbours have.

use crate::lint::phrases::name_roster_tags;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, RosterTags};

pub(super) const RULE: Rule = Rule {
    name: "lost-tags",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Collection,
    checks: &[Check::Neighbours(check)],
    summary: "A game lacks tags that both of its neighbours have",
    meaning: "The games before and after it in its file have a tag of the seven-tag roster that \
        it lacks, so some of its lines may be lost. Only `validate` reports it, so that \
        the shards of `stats` merge exactly.",
    example: Example::Text("[Round \"1\"]\n\n1. e4 *\n\n1. d4 *\n\n[Round \"3\"]\n\n1. c4 *"),
    fix: "Restore the tags from another copy, or type them again.",
};

fn check(game: &Game<'_>, neighbours: [RosterTags; 2]) -> Option<Violation> {
    let own = game.roster_tags();
    let [before, after] = neighbours.map(|tags| tags.without(own));
    let lost = name_roster_tags(|name| before.contains(name) && after.contains(name))?;
    let message = format!("the game has no {lost} tag, unlike the games before and after it");
    Some(Violation::new(game.first_item(), message).with_help("some lines may have been lost here"))
}
