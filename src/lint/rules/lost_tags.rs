//! A game lacks tags that both of its neighbours have.

use crate::base::list;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, KnownTag, RosterTags};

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
    let mut lost = Vec::new();
    for name in KnownTag::ROSTER {
        if before.contains(name) && after.contains(name) {
            lost.push(name.to_string());
        }
    }
    if lost.is_empty() {
        return None;
    }

    let message = format!(
        "the game has no {} tag, unlike the games before and after it",
        list(&lost, "or")
    );
    Some(Violation::new(game.first_item(), message).with_help("some lines may have been lost here"))
}
