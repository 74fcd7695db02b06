//! One player on both sides of the board.

use crate::base::quote;
use crate::chess::Color;
use crate::lint::phrases::in_event;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, Player, is_engine_game, is_self_pairing};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "self-pairing",
    severity: Severity::Warning,
    group: Group::Audit,
    impact: Impact::Content,
    stage: Stage::Collection,
    checks: &[Check::OncePerSubject(check)],
    summary: "A player meets themself",
    meaning: "White and Black have the same name or the same FIDE ID. Unknown players, namesakes \
        with different FIDE IDs, and engines are not reported. A player is reported once \
        for each event.",
    example: Example::Text("[White \"Adler, Anna\"]\n[Black \"Adler, Anna\"]\n\n1. e4 c5 1-0"),
    fix: "Look up the pairing, and correct one of the two players.",
};

fn check(game: &Game<'_>, _: &Replay) -> Option<Violation> {
    let white = Player::of(game, Color::White)?;
    let black = Player::of(game, Color::Black)?;
    let has_one_name = is_self_pairing(&white.name, &black.name);
    let message = match white.fide_id.zip(black.fide_id) {
        Some((one, other)) if one != other => return None,
        _ if has_one_name => format!("{} has both White and Black", quote(&white.name)),
        Some((id, _)) => format!(
            "{} and {} have the same FIDE ID, {id}",
            quote(&white.name),
            quote(&black.name)
        ),
        None => return None,
    };
    if is_engine_game(game) {
        return None;
    }
    Some(Violation::new(black.span, message).about(in_event(&white.name, game)))
}
