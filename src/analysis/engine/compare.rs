//! Finds an engine's perft bug by following the first move with a wrong count until the move lists differ.

use std::collections::BTreeMap;

use super::answer::MoveCount;
use super::uci::Engine;
use crate::base::Result;
use crate::chess::perft::{Overflow, Perft};
use crate::chess::{GameState, Move, Notation, Speller, UciCastling};

pub(crate) struct Comparison<'a> {
    pub(crate) engine: &'a mut Engine,
    pub(crate) perft: &'a Perft,
    pub(crate) speller: Speller,
}

/// A position in which the engine is wrong.
pub(crate) struct Difference {
    /// The states up to and including that position.
    pub(crate) line: Vec<GameState>,
    /// The moves that lead there from where the comparison began, in UCI.
    pub(crate) moves: Vec<String>,
    pub(crate) faults: Vec<MoveFault>,
}

impl Difference {
    pub(crate) fn state(&self) -> GameState {
        self.line[self.line.len() - 1]
    }
}

/// A move about which the engine is wrong.
pub(crate) struct MoveFault {
    pub(crate) kind: MoveFaultKind,
    pub(crate) uci: String,
}

impl MoveFault {
    fn new(kind: MoveFaultKind, uci: &str) -> Self {
        let uci = uci.to_owned();
        Self { kind, uci }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum MoveFaultKind {
    /// The engine does not list this legal move.
    Missing(Move),
    /// The engine lists a move that is not legal.
    Extra,
    /// The engine lists a legal move more than once.
    Repeated { times: usize },
    /// The engine's count for the move is wrong, though it is right when given the position after the move.
    Inconsistent { theirs: u128, ours: u128 },
}

/// The legal moves of a position, by their UCI.
type MovesByUci = BTreeMap<String, Move>;

impl Comparison<'_> {
    /// Returns the node count if the engine agrees on every move of the first position, else the first difference.
    pub(crate) fn run(
        &mut self,
        mut line: Vec<GameState>,
        depth: u8,
    ) -> Result<Result<u128, Difference>> {
        self.engine
            .set_chess960(self.speller.castling == UciCastling::KingTakesRook);
        let fen = line[line.len() - 1].fen();
        let mut moves = Vec::new();
        // The latest wrong count, which is the answer unless something further down explains it.
        let mut unexplained = None;
        let mut nodes = 1;

        for depth in (1..=depth).rev() {
            let state = line[line.len() - 1];
            let theirs = self.engine.divide(&fen, &moves, depth)?;
            let ours = self.legal_moves(&state);

            let faults = compare_moves(&ours, &theirs);
            if !faults.is_empty() {
                return Ok(Err(Difference {
                    line,
                    moves,
                    faults,
                }));
            }

            let fault = match self.compare_counts(&state, depth, &ours, &theirs)? {
                ComparedCounts::Agree { total } => {
                    nodes = total;
                    break;
                }
                ComparedCounts::Differ(fault) => fault,
            };

            let uci = fault.uci.clone();
            unexplained = Some(Difference {
                line: line.clone(),
                moves: moves.clone(),
                faults: vec![fault],
            });
            line.push(state.play(ours[&uci]));
            moves.push(uci);
        }

        Ok(unexplained.map_or(Ok(nodes), Err))
    }

    fn legal_moves(&self, state: &GameState) -> MovesByUci {
        let mut moves = MovesByUci::new();
        for played in state.legal_moves() {
            let uci = state.spell(played, Notation::Uci, self.speller);
            moves.insert(uci.to_string(), played);
        }
        moves
    }

    /// Compares each move's count, up to the first wrong one in alphabetical order. Both must list the same moves.
    fn compare_counts(
        &self,
        state: &GameState,
        depth: u8,
        ours: &MovesByUci,
        theirs: &[MoveCount],
    ) -> Result<ComparedCounts, Overflow> {
        let mut total = 0u128;
        for (uci, &played) in ours {
            let nodes = counts_for(uci, theirs).sum();
            let expected = state.play(played).perft(self.perft, depth - 1, |_| {})?;
            total = total.checked_add(expected).ok_or(Overflow)?;

            if nodes != expected {
                let kind = MoveFaultKind::Inconsistent {
                    theirs: nodes,
                    ours: expected,
                };
                return Ok(ComparedCounts::Differ(MoveFault::new(kind, uci)));
            }
        }
        Ok(ComparedCounts::Agree { total })
    }
}

/// How the engine's counts for the moves of one position compare with ours.
enum ComparedCounts {
    Agree { total: u128 },
    Differ(MoveFault),
}

/// The engine's count for a move, as often as it lists the move.
fn counts_for(uci: &str, theirs: &[MoveCount]) -> impl Iterator<Item = u128> {
    let listings = theirs.iter().filter(move |listed| listed.uci == uci);
    listings.map(|listed| listed.nodes)
}

fn compare_moves(ours: &MovesByUci, theirs: &[MoveCount]) -> Vec<MoveFault> {
    let mut faults = Vec::new();
    for (uci, &played) in ours {
        let kind = match counts_for(uci, theirs).count() {
            0 => MoveFaultKind::Missing(played),
            1 => continue,
            times => MoveFaultKind::Repeated { times },
        };
        faults.push(MoveFault::new(kind, uci));
    }

    for listed in theirs {
        if !ours.contains_key(&listed.uci) {
            faults.push(MoveFault::new(MoveFaultKind::Extra, &listed.uci));
        }
    }
    faults
}
