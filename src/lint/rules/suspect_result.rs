//! A winner who is lost on the board.

use crate::analysis::annotated_moves;
use crate::chess::{Bitboard, Color, Score, State, Tactics, has_compensation};
use crate::lint::judge::{Judge, describe_best_play};
use crate::lint::last_move::Phantom;
use crate::lint::results::result_span;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, KnownTag, Speed, TimeControl, is_server_game, tag_mentions};
use crate::replay::{Evidence, Lines, Reason, Replay};

pub(super) const RULE: Rule = Rule {
    name: "suspect-result",
    severity: Severity::Warning,
    group: Group::Audit,
    impact: Impact::Content,
    stage: Stage::Outcome,
    checks: &[Check::Judged(check)],
    summary: "The winner is plainly lost in the last position",
    meaning: "The winner is a rook or more behind once the threats are played out, or is lost by \
        `--tablebases` or `--engine`, and neither a Termination tag nor a last comment says why the other side \
        lost. Games from a server, blitz games, and a loser whose clock is nearly out are \
        not reported, since there a loss on time is usual. Nor, without an engine, is a winner \
              with a far advanced pawn or an attack on the king.",
    example: Example::Text("1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 1-0"),
    fix: "The result may be reversed, or moves may be missing or wrong. If it was a loss on \
        time, add `[Termination \"time forfeit\"]`.",
};

/// An engine is asked only about a loser who is this far ahead once the captures are played out.
const CANDIDATE_LEAD: Score = Score::from_centipawns(200);
/// Players resign with less of a lead than this, to an attack that is too long for the search.
const LEAD_BY_SEARCH: Score = Score::from_centipawns(500);
const LEAD_BY_ENGINE: Score = Score::from_centipawns(300);
/// The depth of the search, which is enough for a mate in four.
const PLIES: u8 = 8;

/// A player with no more seconds than this may have lost on time.
const TIME_TROUBLE: f64 = 60.0;
const FAST_EVENTS: [&str; 5] = ["blitz", "bullet", "armageddon", "titled tue", "speed"];

fn check(game: &Game<'_>, replay: &Replay, judge: &Judge) -> Option<Violation> {
    let winner = replay.result.winner()?;
    let is_unexplained = replay.reason == Reason::Resignation
        && replay.evidence == Evidence::Presumed
        && replay.final_result().is_none()
        && !replay.winner_cannot_mate;
    if !is_unexplained {
        return None;
    }

    let last = replay.end()?;
    let is_on_time = || may_be_lost_on_time(game, replay, !winner);
    let why = match judge.best_play(&last) {
        Some(result) if result.winner() == Some(!winner) && !is_on_time() => {
            describe_best_play(result)
        }
        Some(_) => return None,
        None => judge.describe(
            winner,
            -lead_of_loser(*last.as_chess()?, winner, judge, is_on_time)?,
        ),
    };
    if Phantom::find(game, replay, judge).is_some() {
        return None;
    }

    let message = format!("{winner} wins, but in the last position {why}");
    let help = "the result may be reversed, moves may be missing, or it was a loss on time";
    let violation = Violation::new(result_span(game), message);
    Some(violation.with_board(last, Bitboard::EMPTY).with_help(help))
}

/// How far the loser is ahead, if that is enough to win and the game was not lost on time.
fn lead_of_loser(
    last: State,
    winner: Color,
    judge: &Judge,
    is_on_time: impl Fn() -> bool,
) -> Option<Score> {
    let attack = |plies| Tactics {
        attacker: winner,
        plies,
    };
    let keeps = |lead, plies| attack(plies).is_ahead(&last.position, !winner, lead);
    let (candidate_lead, winning_lead) = if judge.has_engine() {
        (CANDIDATE_LEAD, LEAD_BY_ENGINE)
    } else {
        (LEAD_BY_SEARCH, LEAD_BY_SEARCH)
    };
    if !keeps(candidate_lead, 0) || is_on_time() {
        return None;
    }

    // Most leads are gone after a move or two, which is quick to see.
    let is_doubtful = || {
        has_compensation(&last.position, winner)
            || !keeps(winning_lead, 2)
            || !keeps(winning_lead, 4)
    };
    if !judge.has_engine() && is_doubtful() {
        return None;
    }
    judge.advantage(last, !winner, attack(PLIES), winning_lead)
}

fn may_be_lost_on_time(game: &Game<'_>, replay: &Replay, loser: Color) -> bool {
    let is_fast = |control: TimeControl| control.speed() <= Speed::Blitz;
    is_server_game(game)
        || game.time_control().is_some_and(is_fast)
        || tag_mentions(game, KnownTag::Event, &FAST_EVENTS)
        || last_clock(game, replay, loser).is_some_and(|seconds| seconds <= TIME_TROUBLE)
}

fn last_clock(game: &Game<'_>, replay: &Replay, side: Color) -> Option<f64> {
    let moves = annotated_moves(game, replay, Lines::Mainline);
    let last = moves.iter().rfind(|each| each.number.color == side)?;
    last.annotation.clock
}
