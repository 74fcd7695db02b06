//! A FEN field that the board contradicts.

use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::replay::Setup;

pub(super) const RULE: Rule = Rule {
    name: "repaired-fen",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Setup,
    checks: &[Check::Fen(check)],
    summary: "A FEN field that the board contradicts",
    meaning: "A castling right or an en passant square that the pieces rule out was dropped, or \
        a missing field was read as `-`. In a game without a Chess960 Variant tag, `KQkq` \
        means a king on the e-file and rooks in the corners.",
    example: Example::Text("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w KQ - 0 1\"]\n\n1. e4 *"),
    fix: "Correct the field, or add `[Variant \"Chess960\"]` if that is the game.",
};

fn check(setup: &Setup) -> Vec<Violation> {
    setup.repairs.iter().map(Violation::of_fen).collect()
}
