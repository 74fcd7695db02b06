//! A player passes in the mainline.

use crate::chess::Bitboard;
use crate::lint::attempt::Attempt;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::replay::{NULL_MOVE_CODE, Unplayable};

pub(super) const RULE: Rule = Rule {
    name: NULL_MOVE_CODE,
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Move,
    checks: &[Check::Move(check)],
    summary: "A player passes in the mainline",
    meaning: "`--` and `Z0` give up the turn. That is a fine way to show a threat in a \
        variation, but no move of a game.",
    example: Example::Text("1. e4 -- 2. d4 *"),
    fix: "Write the move that was played. For a game at odds of a move, start from a FEN \
          tag. If this code is ignored, the pass is played and the game goes on.",
};

fn check(attempt: &Attempt<'_>) -> Option<Violation> {
    if attempt.unplayable()? != Unplayable::Null {
        return None;
    }
    let side = attempt.state.turn();
    let message = format!(
        "{} is a null move, but {side} may not pass in a game",
        attempt.label()
    );
    Some(attempt.violation(message, Bitboard::EMPTY))
}
