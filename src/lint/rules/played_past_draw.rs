//! A win in a game that was already drawn.

use crate::chess::{Bitboard, Ending, Fivefold, GameState, first_automatic_draw};
use crate::lint::phrases::{after_ply, describe_repetition};
use crate::lint::results::should_be;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Date, Game, Outcome};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "played-past-draw",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Outcome,
    checks: &[Check::Laws(check)],
    summary: "A win in a game that was already drawn",
    meaning: "A position stood five times, or 75 moves passed with no capture or pawn move. \
        Either draws the game without a claim (article 9.6). Games dated before July 2014, \
        when the rule came in, are not reported. Until June 2017 the five times had to be \
        consecutive.",
    example: Example::Text(
        "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6\n6. Ng1 Ng8 7. Nf3 Nf6 8. \
        Ng1 Ng8 9. e4 1-0",
    ),
    fix: "Under the FIDE Laws the result is 1/2-1/2. For games played under other rules, \
        ignore this code.",
};

/// The day on which article 9.6 came into force.
const AUTOMATIC_DRAWS_SINCE: Date = Date::new(2014, 7, 1);
/// The day from which the five times need not be consecutive.
const ANY_FIVE_TIMES_SINCE: Date = Date::new(2017, 7, 1);

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let has_graver_fault = replay.winner_cannot_mate || replay.overruled_result().is_some();
    if !replay.is_complete
        || replay.is_variant()
        || replay.result.winner().is_none()
        || has_graver_fault
    {
        return None;
    }
    // Reading the date costs more than seeing that no edition of the Laws has a draw here.
    first_automatic_draw(replay.states(), Fivefold::Any)?;
    let (ply, ending) = first_draw_by_the_laws_of(game.date(), replay.states())?;

    let (law, help) = if ending == Ending::FivefoldRepetition {
        let help = describe_repetition(replay, &replay.occurrences_of(ply));
        ("fivefold repetition (article 9.6.1)", help)
    } else {
        let help = "each side had made 75 moves with no capture or pawn move".to_owned();
        ("the 75-move rule (article 9.6.2)", help)
    };
    let when = after_ply(replay, ply).unwrap_or_else(|| "in its first position".to_owned());
    let truth = format!("the game was drawn {when} by {law}");

    let mut violation = should_be(game, Outcome::Draw, &truth)
        .with_board(replay.states()[ply], Bitboard::EMPTY)
        .with_help(help);
    violation.ply = Some(ply);
    Some(violation)
}

/// The first automatic draw by the Laws of this date. A partial date counts as its earliest day, which is lenient.
fn first_draw_by_the_laws_of(date: Option<Date>, line: &[GameState]) -> Option<(usize, Ending)> {
    let fivefold = match date.map(Date::first_day) {
        Some(day) if day < AUTOMATIC_DRAWS_SINCE => return None,
        Some(day) if day < ANY_FIVE_TIMES_SINCE => Fivefold::Consecutive,
        _ => Fivefold::Any,
    };
    first_automatic_draw(line, fivefold)
}
