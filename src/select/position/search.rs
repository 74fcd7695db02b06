//! Looks through a game for the first position in which all tests hold.

use std::num::NonZero;

use super::candidates::{Candidates, PositionRange};
use super::position_test::PositionTest;
use crate::analysis::{Evaluations, Judgement, change_by_move};
use crate::chess::{Cpu, Move};
use crate::pgn::Game;
use crate::play::{GameState, PlySet, line_in_operations};
use crate::replay::{GamePosition, Lines, Replay, Step};

#[derive(Clone, Debug)]
pub(crate) struct Search {
    /// The query as it was typed, and perhaps a second with the colours swapped.
    queries: Vec<Query>,
    lines: Lines,
}

/// A half-move, with its judgement if a test asks for that.
type JudgedStep = (Step, Option<Judgement>);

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
        let mut judgements = Vec::new();
        if self.asks_for_judgements() {
            judgements.extend(Evaluations::of_game(game, replay).judgements());
        }
        let steps = match self.lines {
            Lines::Mainline => Vec::new(),
            Lines::All => self.judged_steps(game, replay),
        };

        let in_mainline = self
            .queries
            .iter()
            .filter_map(|query| query.find_in_mainline(replay, &judgements));
        let runs = self.queries.iter().flat_map(|query| {
            query
                .runs(&steps)
                .into_iter()
                .flatten()
                .flatten()
                .filter(|run| run.length >= query.length)
        });
        in_mainline
            .chain(runs.map(|run| run.first))
            .min_by_key(|found| found.ply)
    }

    /// Every position of a matching game that is part of a match, with the moves that make it one.
    pub(crate) fn find_all(&self, game: &Game<'_>, replay: &Replay) -> PlySet {
        let mut matches = PlySet::default();
        let steps = self.judged_steps(game, replay);
        for query in &self.queries {
            query.add_matches(&steps, self.lines, &mut matches);
        }
        if let [only] = replay.states() {
            matches.insert(only, None);
        }
        matches
    }

    /// Whether a test needs more of a game than one position and its next move.
    pub(crate) fn needs_games(&self) -> bool {
        self.asks_for_judgements() || self.queries[0].length > 1
    }

    /// Whether the search holds in a position on its own. Its next move is the one that its EPD operations give.
    pub(crate) fn holds_in(&self, state: GameState, operations: &str) -> bool {
        let next_move = line_in_operations(state, operations)
            .first()
            .and_then(|ply| ply.played);
        let position = GamePosition {
            ply: state.move_number().plies_before(),
            state,
        };
        self.queries
            .iter()
            .any(|query| query.extend(None, position, next_move, None).is_some())
    }

    fn asks_for_judgements(&self) -> bool {
        self.queries[0]
            .clauses
            .iter()
            .flatten()
            .any(|test| matches!(test, PositionTest::Judgement(_)))
    }

    fn judged_steps(&self, game: &Game<'_>, replay: &Replay) -> Vec<JudgedStep> {
        let steps = replay.steps(game);
        let judge = |step: &Step| {
            let previous = step.previous.map(|previous| steps[previous].token);
            change_by_move(game, replay, previous, step.token, step.ply.before.turn())?.judgement()
        };
        let is_needed = self.asks_for_judgements();
        steps
            .iter()
            .map(|step| (*step, is_needed.then(|| judge(step)).flatten()))
            .collect()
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

    fn find_in_mainline(
        &self,
        replay: &Replay,
        judgements: &[Option<Judgement>],
    ) -> Option<GamePosition> {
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
                judgements: judgements.get(first_ply..).unwrap_or_default(),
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

    /// For each step, the runs that end before it and after it, where the query holds.
    fn runs(&self, steps: &[JudgedStep]) -> Vec<[Option<Run>; 2]> {
        let mut runs: Vec<[Option<Run>; 2]> = Vec::with_capacity(steps.len());
        for (step, judgement) in steps {
            let earlier = step.previous.and_then(|previous| runs[previous][0]);
            let before = GamePosition {
                ply: step.number - 1,
                state: step.ply.before,
            };
            let after = GamePosition {
                ply: step.number,
                state: step.ply.after(),
            };
            let to_before = self.extend(earlier, before, step.ply.played, *judgement);
            runs.push([to_before, self.extend(to_before, after, None, None)]);
        }
        runs
    }

    /// Adds the positions of every run that is long enough. Going backwards finds a run's end before its start.
    fn add_matches(&self, steps: &[JudgedStep], lines: Lines, matches: &mut PlySet) {
        let is_long = |run: Option<Run>| run.is_some_and(|run| run.length >= self.length);
        let mut leads_to_match = vec![false; steps.len()];
        for (index, ((step, _), [to_before, to_after])) in
            steps.iter().zip(self.runs(steps)).enumerate().rev()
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

    /// The run with one more position, if the query holds there.
    fn extend(
        &self,
        run: Option<Run>,
        next: GamePosition,
        next_move: Option<Move>,
        judgement: Option<Judgement>,
    ) -> Option<Run> {
        let passing = self.passing(PositionRange {
            states: &[next.state],
            first_ply: next.ply,
            next_moves: next_move.as_slice(),
            judgements: &[judgement],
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
