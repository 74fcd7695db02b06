//! A win for a side that can never mate.

use crate::lint::results::WinWithoutMate;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Game;
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "winner-cannot-mate",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Outcome,
    checks: &[Check::Laws(check)],
    summary: "A win for a side that can never mate",
    meaning: "A player who runs out of time, resigns, or loses by an illegal move draws if no \
        series of legal moves lets the opponent mate (articles 6.9, 5.1.2 and 7.5.5). For \
        resigning that holds only since 2023, so earlier games are not reported. Many \
        servers do not apply this in full.",
    example: Example::Text(
        "[FEN \"4k3/8/8/8/8/8/q7/4K2N w - - 0 1\"]\n[Termination \"Time forfeit\"]\n\n1. \
        Kf1 1-0",
    ),
    fix: "Under the FIDE Laws the result is 1/2-1/2.",
};

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let win = WinWithoutMate::find(replay)?;
    (!win.is_beyond_dispute()).then(|| win.violation(game))
}
