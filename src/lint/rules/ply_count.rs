//! Far fewer moves than PlyCount says.

use crate::base::count_of;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, KnownTag};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "ply-count",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Conventions,
    checks: &[Check::Game(check)],
    summary: "Far fewer moves than PlyCount says",
    meaning: "The game replays to its result, but its PlyCount tag is more than 4 above its \
        number of half-moves.",
    example: Example::Text("[PlyCount \"40\"]\n\n1. e4 e5 1-0"),
    fix: "Restore the missing moves. If there are none, correct the tag.",
};

/// The shortfall allowed. Programs count a little differently, and a last move or two may be cut on purpose.
const TOLERANCE: usize = 4;

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let tag = game.tag(KnownTag::PlyCount)?;
    let ply_count = game.number(KnownTag::PlyCount)?;
    let plies = replay.ply_count();
    if !replay.is_complete || ply_count as usize <= plies + TOLERANCE {
        return None;
    }
    let played = count_of(plies as u64, "half-move");
    let message = format!("PlyCount is {ply_count}, but the game has {played}");
    Some(Violation::new(tag.value, message).with_help("the end of the game may have been lost"))
}
