//! Zero bytes after a whole game.

use crate::base::count_of;
use crate::lint::fixes::padding_edit;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game};

pub(super) const RULE: Rule = Rule {
    name: "padding",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Form,
    stage: Stage::Syntax,
    checks: &[Check::Damage(check)],
    summary: "Zero bytes after a whole game",
    meaning: "Zero bytes stand between a game's result and the next game or the end of the file. Some \
        programs fill up their files with them. The games on both sides are whole.",
    example: Example::ZeroByte("1. e4 e5 *", ""),
    fix: "`chesstool fix` removes them.",
};

fn check(game: &Game<'_>, damage: &Damage) -> Option<Violation> {
    if damage.kind != DamageKind::Padding {
        return None;
    }
    let zeros = memchr::memchr_iter(0, game.text.slice(damage.span)).count();
    let padding = count_of(zeros as u64, "zero byte");
    let message = format!("the game is followed by {padding}");
    Some(Violation::new(damage.span, message).with_edits(Vec::from_iter(padding_edit(game))))
}
