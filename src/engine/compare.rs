//! Descends into the first move on whose count an engine and we disagree, until the moves themselves differ.

use std::collections::BTreeMap;

use super::Engine;
use super::process::EngineError;
use crate::chess::perft::{Overflow, Perft};
use crate::chess::{Move, State};
use crate::judge::{describe_move, play_word};
use crate::notation::{Fen, Language, Notation, Speller};
use crate::pgn::Span;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ComparisonError {
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    Overflow(#[from] Overflow),
}

pub(crate) struct Comparison<'a> {
    pub(crate) engine: Engine,
    pub(crate) perft: &'a Perft,
    pub(crate) speller: Speller,
}

/// A position in which the engine is wrong.
pub(crate) struct Difference {
    pub(crate) state: State,
    /// The moves that lead there, in UCI.
    pub(crate) moves: Vec<String>,
    pub(crate) faults: Vec<Fault>,
}

#[derive(serde::Serialize)]
pub(crate) struct Fault {
    /// `missing`, `extra`, `repeated` or `inconsistent`.
    pub(crate) kind: &'static str,
    pub(crate) uci: String,
    pub(crate) reason: String,
}

impl Comparison<'_> {
    /// The count if the engine agrees on every move of the first position, else the first difference.
    pub(crate) fn run(
        &mut self,
        mut line: Vec<State>,
        depth: u8,
    ) -> Result<Result<u128, Difference>, ComparisonError> {
        let fen = Fen(line[line.len() - 1]).to_string();
        let mut moves: Vec<String> = Vec::new();
        let mut suspicion = None;
        for depth in (1..=depth).rev() {
            let state = line[line.len() - 1];
            let theirs = self.engine.divide(&fen, &moves, depth)?;
            let spell = |played| {
                (
                    self.speller.spell(Notation::Uci, &state.position, played),
                    played,
                )
            };
            let ours: BTreeMap<String, Move> = state
                .position
                .legal_moves()
                .into_iter()
                .map(spell)
                .collect();
            let faults = faults(&line, &ours, &theirs);
            if !faults.is_empty() {
                return Ok(Err(Difference {
                    state,
                    moves,
                    faults,
                }));
            }

            let (mut total, mut wrong) = (0u128, None);
            for (uci, their_count) in BTreeMap::from_iter(theirs) {
                let count =
                    self.perft
                        .count(&state.position.play(ours[&uci]), depth - 1, |_| {})?;
                total = total.checked_add(count).ok_or(Overflow)?;
                if count != their_count {
                    let reason = format!(
                        "the engine counts {their_count} after it, not {count}, yet is right when given that position; \
                         look at its hash table and at how it takes moves back"
                    );
                    wrong = Some(Fault {
                        kind: "inconsistent",
                        uci,
                        reason,
                    });
                    break;
                }
            }
            let Some(fault) = wrong else {
                return Ok(suspicion.map_or(Ok(total), Err));
            };
            line.push(state.play(ours[&fault.uci]));
            let next = fault.uci.clone();
            suspicion = Some(Difference {
                state,
                moves: moves.clone(),
                faults: vec![fault],
            });
            moves.push(next);
        }
        Ok(suspicion.map_or(Ok(1), Err))
    }
}

fn faults(line: &[State], ours: &BTreeMap<String, Move>, theirs: &[(String, u128)]) -> Vec<Fault> {
    let position = &line[line.len() - 1].position;
    let mut faults = Vec::new();
    for (uci, &played) in ours {
        let (kind, reason) = match theirs.iter().filter(|(listed, _)| listed == uci).count() {
            0 => (
                "missing",
                format!("it is legal: {}", describe_move(position, played)),
            ),
            1 => continue,
            times => ("repeated", format!("the engine lists it {times} times")),
        };
        faults.push(Fault {
            kind,
            uci: uci.clone(),
            reason,
        });
    }
    for (uci, _) in theirs.iter().filter(|(uci, _)| !ours.contains_key(uci)) {
        let reason = match play_word(line, uci, Language::English, Span::default()) {
            Ok(_) => "castling is written the other way here: `e1g1`, or `e1h1` with `--chess960`"
                .to_owned(),
            Err(finding) => finding.message,
        };
        faults.push(Fault {
            kind: "extra",
            uci: uci.clone(),
            reason,
        });
    }
    faults
}
