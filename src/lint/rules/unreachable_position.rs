//! A position that no game can reach.

use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::replay::Setup;

pub(super) const RULE: Rule = Rule {
    name: "unreachable-position",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Setup,
    checks: &[Check::Fen(check)],
    summary: "A position that no game can reach",
    meaning: "It can be played from, but a side has more pawns or promoted pieces than it can \
        have, or no last move can have given the check.",
    example: Example::Text("[FEN \"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1\"]\n\n1. e4 *"),
    fix: "Check the FEN. For composed positions, ignore this code.",
};

fn check(setup: &Setup) -> Vec<Violation> {
    let (Some(fault), Some(state)) = (&setup.unreachable, setup.state) else {
        return Vec::new();
    };
    vec![Violation::of_fen(fault).with_board(state, state.checkers())]
}
