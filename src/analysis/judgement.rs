//! Judges a move by the evaluations before and after it, with the thresholds that Lichess publishes.

use crate::base::named::named_enum;
use crate::chess::Color;
use crate::pgn::Evaluation;

/// The evaluation that the standard starting position is taken to have.
pub(super) const START_EVALUATION: Evaluation = Evaluation::Pawns(0.15);
/// The cap on an evaluation when computing centipawn loss. A mate counts as this much.
const MAX_CENTIPAWNS: i64 = 1000;
/// The steepness of the logistic curve from centipawns to winning chances.
const STEEPNESS: f64 = 0.003_682_08;

named_enum! {
    pub(crate) enum Judgement {
        Inaccuracy = "inaccuracy",
        Mistake = "mistake",
        Blunder = "blunder",
    }
}

impl Judgement {
    /// The NAG of `?!`, `?` or `??`.
    pub(crate) fn nag(self) -> u8 {
        match self {
            Self::Inaccuracy => 6,
            Self::Mistake => 2,
            Self::Blunder => 4,
        }
    }
}

/// An evaluation from the side of the player who moves.
#[derive(Clone, Copy)]
enum MoverEvaluation {
    Centipawns(i64),
    Mates,
    IsMated,
}

/// What one move did to its player's position.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    before: MoverEvaluation,
    after: MoverEvaluation,
    /// Whether the move gave mate.
    pub(super) is_mate: bool,
}

impl Change {
    pub(crate) fn new(before: Evaluation, after: Evaluation, mover: Color) -> Self {
        Self {
            before: MoverEvaluation::new(before, mover),
            after: MoverEvaluation::new(after, mover),
            is_mate: after == Evaluation::Mate(0),
        }
    }

    /// The centipawns that the move lost. A move that seems to gain loses nothing.
    pub(crate) fn centipawn_loss(&self) -> u64 {
        let loss = self.before.capped_centipawns() - self.after.capped_centipawns();
        loss.max(0) as u64
    }

    pub(crate) fn judgement(&self) -> Option<Judgement> {
        match (self.before, self.after) {
            (MoverEvaluation::Centipawns(before), MoverEvaluation::Centipawns(after)) => {
                match chance_to_win(before) - chance_to_win(after) {
                    15.0.. => Some(Judgement::Blunder),
                    10.0.. => Some(Judgement::Mistake),
                    5.0.. => Some(Judgement::Inaccuracy),
                    _ => None,
                }
            }
            (MoverEvaluation::Centipawns(before), MoverEvaluation::IsMated) => {
                Some(judge_mate(-before))
            }
            (MoverEvaluation::Mates, MoverEvaluation::Centipawns(after)) => Some(judge_mate(after)),
            (MoverEvaluation::Mates, MoverEvaluation::IsMated) => Some(Judgement::Blunder),
            (MoverEvaluation::IsMated, _) | (_, MoverEvaluation::Mates) => None,
        }
    }

    /// The points of the chance to win, out of 100, that the move lost. It is negative if the move seems to gain.
    pub(super) fn lost_chances(&self) -> f64 {
        self.before.chance_to_win() - self.after.chance_to_win()
    }

    /// White's chance to win before the move and after it.
    pub(super) fn white_chances(&self, mover: Color) -> [f64; 2] {
        [self.before, self.after]
            .map(MoverEvaluation::chance_to_win)
            .map(|chance| mover.pick(chance, 100.0 - chance))
    }

    /// The accuracy of the move, from 0 to 100, by the curve that Lichess has fitted.
    pub(crate) fn accuracy(&self) -> f64 {
        let lost = self.lost_chances();
        if lost <= 0.0 {
            return 100.0;
        }
        let accuracy = 103.166_810_071_164_9 * (-0.043_544_153_867_539_51 * lost).exp()
            - 2.166_924_740_191_411;
        accuracy.clamp(0.0, 100.0)
    }

    /// `None` unless both evaluations are known.
    pub(crate) fn between(
        before: Option<Evaluation>,
        after: Option<Evaluation>,
        mover: Color,
    ) -> Option<Self> {
        Some(Self::new(before?, after?, mover))
    }
}

impl MoverEvaluation {
    fn new(evaluation: Evaluation, mover: Color) -> Self {
        let sign = mover.pick(1, -1);
        match evaluation {
            // An `i32` holds any sane score, and leaves room to change its sign.
            Evaluation::Pawns(pawns) => {
                Self::Centipawns(sign * i64::from((pawns * 100.0).round() as i32))
            }
            // Mate in 0 is the evaluation after the mating move.
            Evaluation::Mate(moves) if sign * i64::from(moves) >= 0 => Self::Mates,
            Evaluation::Mate(_) => Self::IsMated,
        }
    }

    fn capped_centipawns(self) -> i64 {
        match self {
            Self::Centipawns(centipawns) => centipawns.clamp(-MAX_CENTIPAWNS, MAX_CENTIPAWNS),
            Self::Mates => MAX_CENTIPAWNS,
            Self::IsMated => -MAX_CENTIPAWNS,
        }
    }

    fn chance_to_win(self) -> f64 {
        chance_to_win(self.capped_centipawns())
    }
}

/// Converts centipawns to the chance to win, from 0 to 100.
fn chance_to_win(centipawns: i64) -> f64 {
    100.0 / (1.0 + (-STEEPNESS * centipawns as f64).exp())
}

/// Judges a move that allows or misses a mate. It matters less the larger the mating side's lead is without it.
fn judge_mate(lead_in_centipawns: i64) -> Judgement {
    match lead_in_centipawns {
        1000.. => Judgement::Inaccuracy,
        701.. => Judgement::Mistake,
        _ => Judgement::Blunder,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pgn::Evaluation::{Mate, Pawns};

    fn judge(before: Evaluation, after: Evaluation, mover: Color) -> (u64, Option<Judgement>) {
        let change = Change::new(before, after, mover);
        (change.centipawn_loss(), change.judgement())
    }

    #[test]
    fn a_move_is_judged_by_the_winning_chances_that_it_loses() {
        let from_level = |pawns| judge(Pawns(0.0), Pawns(pawns), Color::Black);
        assert_eq!(from_level(-2.0), (0, None));
        assert_eq!(from_level(0.54), (54, None));
        assert_eq!(from_level(0.55), (55, Some(Judgement::Inaccuracy)));
        assert_eq!(from_level(1.11), (111, Some(Judgement::Mistake)));
        assert_eq!(from_level(1.69), (169, Some(Judgement::Blunder)));
        assert_eq!(judge(Pawns(15.0), Pawns(9.0), Color::White), (100, None));
    }

    #[test]
    fn a_mate_that_is_allowed_or_missed_is_judged_by_the_lead_without_it() {
        let white = |before, after| judge(before, after, Color::White);
        assert_eq!(
            white(Pawns(-7.0), Mate(-3)),
            (300, Some(Judgement::Blunder))
        );
        assert_eq!(
            white(Pawns(-7.01), Mate(-3)),
            (299, Some(Judgement::Mistake))
        );
        assert_eq!(
            white(Mate(2), Pawns(10.0)),
            (0, Some(Judgement::Inaccuracy))
        );
        assert_eq!(white(Mate(2), Mate(-1)), (2000, Some(Judgement::Blunder)));
        assert_eq!(white(Mate(2), Mate(9)), (0, None));
        assert_eq!(judge(Mate(-1), Mate(0), Color::Black), (0, None));
    }
}
