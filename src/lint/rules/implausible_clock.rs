//! A clock that gains time from nowhere.

use crate::analysis::annotated_moves;
use crate::base::quote;
use crate::chess::{Bitboard, ByColor, Color, MoveNumber};
use crate::lint::phrases::in_event;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, KnownTag, Speed, TimeControl, TokenKind, is_server_game};
use crate::replay::{Lines, Replay};

pub(super) const RULE: Rule = Rule {
    name: "implausible-clock",
    severity: Severity::Warning,
    group: Group::Audit,
    impact: Impact::Content,
    stage: Stage::Outcome,
    checks: &[Check::OncePerSubject(check)],
    summary: "A clock gains more than its time control allows",
    meaning: "From one of a player's moves to a later one, the clock rises by more than the \
        increment in the TimeControl tag. Time for a new period is allowed, also at moves \
        40 and 60 of a long game whose tag leaves that out, and so is the time that \
        an opponent gives on a server. If clocks rise again and again, the tag is at fault, \
        and is reported once for each event.",
    example: Example::Text(
        "[TimeControl \"300+2\"]\n\n1. e4 {[%clk 0:05:00]} e5 {[%clk 0:05:00]} 2. Nf3 {[%clk 0:14:58]} *",
    ),
    fix: "Correct the clock or the TimeControl tag. Moves may also be out of order.",
};

/// The seconds that a clock may gain unexplained, since clocks are rounded, and relayed with some delay.
const SLACK: f64 = 3.0;
/// On a server, an opponent may give as much time as the game began with, and at least this many seconds.
const MIN_GIFT_ALLOWED: f64 = 60.0;
/// A game with this many seconds on each clock often has more periods than its tag says.
const LONG_GAME: f64 = 3600.0;
const USUAL_PERIOD_ENDS: [u32; 2] = [40, 60];
/// This many gains in a game show that its tag is wrong.
const MANY_GAINS: usize = 4;

/// A rise of a clock that its increment does not explain.
struct Gain {
    /// The index of the move in the mainline.
    index: usize,
    seconds: f64,
    allowed: f64,
}

/// What is known of one player's clock.
#[derive(Clone, Copy, Default)]
struct Clock {
    /// The last reading, with the number of its move.
    last: Option<(f64, u32)>,
    periods_added: usize,
}

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let tag = game.tag(KnownTag::TimeControl)?;
    let control = game.time_control()?;
    let mut kinds = game.tokens.iter().map(|token| token.kind);
    let has_comments = kinds.any(|kind| kind == TokenKind::Comment);
    let has_own_control = |side| game.time_control_tag_of(side).is_some();
    let has_time_odds = || Color::ALL.into_iter().any(has_own_control);
    if !has_comments || control.speed() == Speed::Correspondence || has_time_odds() {
        return None;
    }

    let mut gains = unexplained_gains(game, replay, &control);
    // Lichess has a button that gives the opponent 15 seconds, and some press it again and again.
    if !gains.is_empty() && is_server_game(game) {
        let max_gift = control.periods.first()?.base.max(MIN_GIFT_ALLOWED);
        gains.retain(|gain| gain.seconds > gain.allowed + max_gift);
    }
    let first = gains.first()?;
    let stated = quote(&game.value_of(tag));
    let (_, token) = game.mainline_words().nth(first.index)?;
    let (word, before) = (token.span, replay.states()[first.index]);
    let evidence = format!(
        "{}'s clock gains {:.0} s at {} {}, but the time control {stated} allows {} s",
        before.turn(),
        first.seconds,
        before.move_number(),
        quote(&game.decode(word)),
        first.allowed
    );

    if gains.len() >= MANY_GAINS {
        let message = format!("{evidence}; that happens {} times", gains.len());
        let violation = Violation::new(tag.value, message)
            .about(in_event(&stated, game))
            .with_help("the tag may be wrong; other games of this event with it are not reported");
        return Some(violation);
    }
    let mut violation = Violation::new(word, evidence).with_board(before, Bitboard::EMPTY);
    violation.ply = Some(first.index + 1);
    Some(violation)
}

fn unexplained_gains(game: &Game<'_>, replay: &Replay, control: &TimeControl) -> Vec<Gain> {
    let mut clocks = ByColor::<Clock>::default();
    let mut gains = Vec::new();
    let moves = annotated_moves(game, replay, Lines::Mainline);
    for (index, annotated) in moves.iter().enumerate() {
        let MoveNumber { number, color } = annotated.number;
        let Some(reading) = annotated.annotation.clock else {
            continue;
        };
        let clock = &mut clocks[color];
        let Some((earlier, earlier_number)) = clock.last.replace((reading, number)) else {
            continue;
        };
        let seconds = reading - earlier;
        if seconds <= SLACK {
            continue;
        }

        let increment_at = |number| control.increment_at(MoveNumber { number, color });
        let allowed: f64 = (earlier_number + 1..=number).map(increment_at).sum();
        if seconds <= allowed + SLACK {
            continue;
        }
        // Some clocks add a period's time only when the time before it has run out.
        if clock.periods_added < periods_ended(control, number) {
            clock.periods_added += 1;
            continue;
        }
        gains.push(Gain {
            index,
            seconds,
            allowed,
        });
    }
    gains
}

/// How many periods are over once the move with this number is made.
fn periods_ended(control: &TimeControl, move_number: u32) -> usize {
    if let [only] = control.periods[..]
        && only.moves.is_none()
        && only.base >= LONG_GAME
    {
        return USUAL_PERIOD_ENDS.partition_point(|&end| end <= move_number);
    }

    // A last period with a number of moves is repeated.
    let repeats = control.periods.last().into_iter().cycle();
    let periods = control.periods.iter().chain(repeats);
    let mut end = 0u32;
    let lengths = periods.map_while(|period| period.moves.filter(|&moves| moves > 0));
    lengths
        .take_while(|&moves| {
            end = end.saturating_add(moves);
            end <= move_number
        })
        .count()
}
