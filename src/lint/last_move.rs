//! Detects a last move that an electronic board recorded when the kings were put in the centre.

use super::judge::{Judge, describe_best_play};
use crate::chess::{
    Bitboard, Color, GameState, Move, MoveKind, Role, Score, State, Tactics, has_advanced_pawn,
};
use crate::pgn::{Game, Outcome, is_engine_game, is_server_game};
use crate::replay::{Evidence, Reason, Replay};

/// d4, e4, d5 and e5.
const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);
const PLIES: u8 = 3;
/// No tournament had electronic boards before this year.
const FIRST_YEAR: u16 = 1985;

/// A move that costs less may well have been played.
const LEAST_COST: Score = Score::from_centipawns(250);
/// An opponent who is this far ahead would not agree to a draw.
const WINNING: Score = Score::from_centipawns(200);
/// An opponent who is no worse than this would not resign.
const HOLDING: Score = Score::from_centipawns(-50);
/// A game is often won with level material, so without an engine the opponent must be this far ahead.
const AHEAD: Score = Score::from_centipawns(100);
/// A player who stands worse than this has no result to throw away.
const LOST: Score = Score::from_centipawns(-350);

/// A king's move to the centre that throws away the recorded result.
pub(super) struct Phantom {
    pub(super) before: GameState,
    pub(super) played: Move,
    /// How the game stands before the move and after it, in words.
    pub(super) standings: [String; 2],
}

impl Phantom {
    pub(super) fn find(game: &Game<'_>, replay: &Replay, judge: &Judge) -> Option<Self> {
        let &played = replay.moves().last()?;
        let &[before, after] = replay.states().last_chunk()?;

        let is_king_to_centre = played.role == Role::King
            && played.kind == MoveKind::Normal
            && CENTRE.contains(played.to)
            && !before.is_capture(played);
        if !is_king_to_centre || !may_end_with_signal(game, replay) {
            return None;
        }

        let result = replay.result;
        let standings = match (judge.best_play(&before), judge.best_play(&after)) {
            (Some(earlier), Some(later)) => {
                spoils_best_play([earlier, later], result, before.turn())?
            }
            _ => spoils_advantage(*before.as_chess()?, *after.as_chess()?, result, judge)?,
        };
        Some(Self {
            before,
            played,
            standings,
        })
    }
}

/// Describes the results of best play before and after a move, if only the first allows the recorded result.
fn spoils_best_play(best_play: [Outcome; 2], result: Outcome, mover: Color) -> Option<[String; 2]> {
    let allows_result = |best: Outcome| match result.winner() {
        Some(_) => best == result,
        None => best.winner() != Some(!mover),
    };
    let [before, after] = best_play;
    (allows_result(before) && !allows_result(after)).then(|| best_play.map(describe_best_play))
}

/// Describes the mover's advantage before and after a move, if the move throws away the recorded result.
fn spoils_advantage(
    before: State,
    after: State,
    result: Outcome,
    judge: &Judge,
) -> Option<[String; 2]> {
    let mover = before.position.turn();

    // A piece may be given up for a pawn to promote, which the search does not see.
    if !judge.has_engine() && has_advanced_pawn(&after.position, mover) {
        return None;
    }

    let spoils_result = match result {
        Outcome::Draw => WINNING,
        _ if result.winner() != Some(mover) => return None,
        _ if judge.has_engine() => HOLDING,
        _ => AHEAD,
    };
    let punishment = |plies| Tactics {
        attacker: !mover,
        plies,
    };
    let advantage_after = -judge.advantage(after, !mover, punishment(PLIES), spoils_result)?;

    // One half-move more looks just as far ahead, so that a loss which was coming anyway shows here too.
    let floor = LOST.max(advantage_after + LEAST_COST);
    let advantage_before = judge.advantage(before, mover, punishment(PLIES + 1), floor)?;
    Some([advantage_before, advantage_after].map(|advantage| judge.describe(mover, advantage)))
}

/// Whether the players ended the game themselves, at a board that may be electronic.
fn may_end_with_signal(game: &Game<'_>, replay: &Replay) -> bool {
    let is_by_players = matches!(replay.reason, Reason::Agreement | Reason::Resignation);
    replay.is_complete
        && is_by_players
        && replay.evidence != Evidence::Board
        && replay.final_result().is_none()
        && game.date().is_none_or(|date| date.year >= FIRST_YEAR)
        && !is_server_game(game)
        && !is_engine_game(game)
}
