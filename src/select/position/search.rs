//! Looks through a game for the first position in which all tests hold.

use std::num::NonZero;

use super::candidates::{Candidates, PositionRange};
use super::position_test::PositionTest;
use crate::chess::{Cpu, Move};
use crate::pgn::Game;
use crate::replay::{GamePosition, Lines, Replay, Step};

#[derive(Clone, Debug)]
pub(crate) struct Search {
    /// The query as it was typed, and perhaps a second with the colours swapped.
    queries: Vec<Query>,
    lines: Lines,
}

#[derive(Clone, Debug)]
struct Query {
    /// A position must pass every clause, and passes a clause if any one of its tests holds.
    clauses: Vec<Vec<PositionTest>>,
    /// The number of consecutive positions in which the query must hold.
    length: usize,
}

impl Search {
    /// Creates a search, or `None` if there is nothing to look for. The cheapest clauses should come first.
    pub(crate) fn new(
        mut clauses: Vec<Vec<PositionTest>>,
        length: NonZero<usize>,
        lines: Lines,
    ) -> Option<Self> {
        clauses.retain(|clause| !clause.is_empty());
        if clauses.is_empty() {
            return None;
        }
        let queries = vec![Query {
            clauses,
            length: length.get(),
        }];
        Some(Self { queries, lines })
    }

    /// Makes the search also match with the board flipped and the colours swapped.
    pub(crate) fn for_either_color(mut self) -> Self {
        let mut flipped = self.queries[0].clone();
        for test in flipped.clauses.iter_mut().flatten() {
            *test = test.flipped();
        }
        self.queries.push(flipped);
        self
    }

    /// Finds the match that comes after the fewest half-moves. In a tie, the mainline wins.
    pub(crate) fn find(&self, game: &Game<'_>, replay: &Replay) -> Option<GamePosition> {
        let steps = match self.lines {
            Lines::Mainline => Vec::new(),
            Lines::All => replay.steps(game),
        };
        let in_mainline = self
            .queries
            .iter()
            .filter_map(|query| query.find_in_mainline(replay));
        let in_any_line = self
            .queries
            .iter()
            .filter_map(|query| query.find_in_steps(&steps));
        in_mainline.chain(in_any_line).min_by_key(|found| found.ply)
    }
}

impl Query {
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

    fn find_in_mainline(&self, replay: &Replay) -> Option<GamePosition> {
        let mut run = 0;
        for (number, states) in replay
            .states()
            .chunks(PositionRange::MAX_LENGTH)
            .enumerate()
        {
            let first_ply = number * PositionRange::MAX_LENGTH;
            let next_moves = &replay.moves()[first_ply..];
            let passing = self.passing(PositionRange {
                states,
                first_ply,
                next_moves,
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
                        state: replay.states()[ply],
                    });
                }
            }
        }
        None
    }

    fn find_in_steps(&self, steps: &[Step]) -> Option<GamePosition> {
        // For each step, the run that ends in the position in which it is played.
        let mut runs: Vec<Option<Run>> = Vec::with_capacity(steps.len());
        let mut complete = Vec::new();
        for step in steps {
            let earlier = step.previous.and_then(|previous| runs[previous]);
            let before = GamePosition {
                ply: step.number - 1,
                state: step.ply.before,
            };
            let after = GamePosition {
                ply: step.number,
                state: step.ply.after(),
            };
            let to_before = self.extend(earlier, before, step.ply.played);
            let to_after = self.extend(to_before, after, None);

            runs.push(to_before);
            complete.extend(
                [to_before, to_after]
                    .into_iter()
                    .flatten()
                    .filter(|run| run.length >= self.length),
            );
        }
        complete
            .into_iter()
            .map(|run| run.first)
            .min_by_key(|first| first.ply)
    }

    /// The run with one more position, if the query holds there.
    fn extend(&self, run: Option<Run>, next: GamePosition, next_move: Option<Move>) -> Option<Run> {
        let passing = self.passing(PositionRange {
            states: &[next.state],
            first_ply: next.ply,
            next_moves: next_move.as_slice(),
        });
        let run = run.unwrap_or(Run {
            first: next,
            length: 0,
        });
        passing.contains(0).then_some(Run {
            length: run.length + 1,
            ..run
        })
    }
}

/// Positions in a row in which a query holds.
#[derive(Clone, Copy)]
struct Run {
    first: GamePosition,
    length: usize,
}
