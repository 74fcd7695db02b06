//! A position that cannot be played from.

use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::replay::Setup;

pub(super) const RULE: Rule = Rule {
    name: "invalid-fen",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Setup,
    checks: &[Check::Fen(check)],
    summary: "A position that cannot be played from",
    meaning: "The FEN has bad ranks, a wrong number of kings, a pawn on a back rank, the waiting \
        side in check, no side to move, or a field that cannot be read.",
    example: Example::Text("[FEN \"8/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n1. e4 *"),
    fix: "Correct the underlined field. `chesstool position` draws a FEN.",
};

fn check(setup: &Setup) -> Vec<Violation> {
    setup.invalid.iter().map(Violation::of_fen).collect()
}
