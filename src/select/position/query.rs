//! Finds the runs of positions in which every test of a query holds.
//!
//! A search takes 64 positions at a time. Each test strikes out candidates in a loop of its own, cheapest first.

use super::candidates::{Candidates, PositionRange};
use super::position_test::PositionTest;
use crate::analysis::Assessment;
use crate::chess::{Board, Color, Cpu, GameState, Move, PlySet};
use crate::replay::{GamePosition, Lines, Step};

/// A half-move, with its assessment if a test asks for that.
pub(crate) type AssessedStep = (Step, Assessment);

#[derive(Clone, Debug)]
pub(super) struct PositionQuery {
    /// A position must pass every clause, and passes a clause if any one of its tests holds.
    pub(super) clauses: Vec<Vec<PositionTest>>,
    /// The number of consecutive positions in which the query must hold.
    pub(super) length: usize,
}

impl PositionQuery {
    /// The positions that pass every clause.
    fn passing(&self, range: PositionRange<'_>) -> Candidates {
        // Counting material is fast only with the processor's popcount instruction.
        Cpu::chosen().run(
            #[inline(always)]
            || {
                let mut candidates = Candidates::all_of(range);
                for clause in &self.clauses {
                    let mut passing = Candidates::NONE;
                    for test in clause {
                        passing = passing.with(test.narrow(candidates, range));
                    }
                    candidates = passing;
                }
                candidates
            },
        )
    }

    pub(super) fn find_in_mainline(
        &self,
        line: &[GameState],
        moves: &[Move],
        assessments: &[Assessment],
        player: Option<Color>,
    ) -> Option<GamePosition> {
        let mut run = 0;
        let ranges = line.chunks(PositionRange::MAX_LENGTH);
        for (number, states) in ranges.enumerate() {
            let first_ply = number * PositionRange::MAX_LENGTH;
            let next_moves = &moves[first_ply..];
            let passing = self.passing(PositionRange {
                states,
                first_ply,
                next_moves,
                assessments: assessments.get(first_ply..).unwrap_or_default(),
                player,
            });
            if passing.is_empty() {
                run = 0;
                continue;
            }

            for index in 0..states.len() {
                run = if passing.contains(index) { run + 1 } else { 0 };
                if run == self.length {
                    let ply = first_ply + index + 1 - run;
                    return Some(GamePosition {
                        ply,
                        state: line[ply],
                    });
                }
            }
        }
        None
    }

    pub(super) fn find_in_steps(
        &self,
        steps: &[AssessedStep],
        player: Option<Color>,
    ) -> Option<GamePosition> {
        let runs = self.runs(steps, player).into_iter().flatten().flatten();
        runs.filter(|run| run.length >= self.length)
            .map(|run| run.first)
            .min_by_key(|first| first.ply)
    }

    /// For each step, the runs that end before it and after it, where the query holds.
    fn runs(&self, steps: &[AssessedStep], player: Option<Color>) -> Vec<[Option<MatchRun>; 2]> {
        let mut runs: Vec<[Option<MatchRun>; 2]> = Vec::with_capacity(steps.len());
        for (step, assessment) in steps {
            let earlier = step.previous.and_then(|previous| runs[previous][0]);
            let before = GamePosition {
                ply: step.number - 1,
                state: step.ply.before,
            };
            let after = GamePosition {
                ply: step.number,
                state: step.ply.after(),
            };
            let to_before = self
                .holds_in(before, step.ply.played, *assessment, player)
                .then(|| MatchRun::extended(earlier, before));
            let to_after = self
                .holds_in(after, None, Assessment::default(), player)
                .then(|| MatchRun::extended(to_before, after));
            runs.push([to_before, to_after]);
        }
        runs
    }

    /// Adds the positions of every run that is long enough. Going backwards finds a run's end before its start.
    pub(super) fn add_matches(
        &self,
        steps: &[AssessedStep],
        lines: Lines,
        player: Option<Color>,
        matches: &mut PlySet,
    ) {
        let is_long = |run: Option<MatchRun>| run.is_some_and(|run| run.length >= self.length);
        let mut leads_to_match = vec![false; steps.len()];
        for (index, ((step, _), [to_before, to_after])) in
            steps.iter().zip(self.runs(steps, player)).enumerate().rev()
        {
            if lines == Lines::Mainline && !step.is_mainline {
                continue;
            }
            if is_long(to_after) {
                matches.insert(&step.ply.after(), None);
            }
            if is_long(to_before)
                || (to_before.is_some() && (is_long(to_after) || leads_to_match[index]))
            {
                matches.insert(&step.ply.before, step.ply.played);
                if let Some(previous) = step.previous {
                    leads_to_match[previous] = true;
                }
            }
        }
    }

    /// Whether every clause holds in one position.
    pub(super) fn holds_in(
        &self,
        position: GamePosition,
        next_move: Option<Move>,
        assessment: Assessment,
        player: Option<Color>,
    ) -> bool {
        let range = PositionRange {
            states: &[position.state],
            first_ply: position.ply,
            next_moves: next_move.as_slice(),
            assessments: &[assessment],
            player,
        };
        self.passing(range).contains(0)
    }

    /// The boards of which a match has one, if some clause asks for whole positions.
    pub(super) fn wanted_boards(&self) -> Option<Vec<Board>> {
        let board_in = |test: &PositionTest| match test {
            PositionTest::Position(wanted) => Some(wanted.board()),
            _ => None,
        };
        self.clauses
            .iter()
            .find_map(|clause| clause.iter().map(board_in).collect())
    }
}

/// Positions in a row in which a query holds.
#[derive(Clone, Copy)]
struct MatchRun {
    first: GamePosition,
    length: usize,
}

impl MatchRun {
    /// A run with one more position, or a new one that starts there.
    fn extended(run: Option<Self>, next: GamePosition) -> Self {
        Self {
            first: run.map_or(next, |run| run.first),
            length: run.map_or(1, |run| run.length + 1),
        }
    }
}
