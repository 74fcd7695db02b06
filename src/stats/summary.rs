//! The few figures that every run reports.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Counts;
use super::counts::merge_fields;
use crate::judge::{Code, Evidence, Reason, Status, Verdict};
use crate::pgn::Outcome;
use crate::pipeline::{Body, Record};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub(crate) games: u64,
    pub(crate) valid: u64,
    pub(crate) invalid: u64,
    pub(crate) skipped: u64,
    /// Of valid games.
    pub(crate) results: Counts<Outcome>,
    /// Of valid games.
    pub(crate) draws: BTreeMap<Reason, Counts<Evidence>>,
}

merge_fields!(Totals: games, valid, invalid, skipped, results, draws);

impl Totals {
    pub(super) fn add(&mut self, verdict: &Verdict) {
        self.games += 1;
        match verdict.status {
            Status::Invalid => self.invalid += 1,
            Status::Skipped => self.skipped += 1,
            Status::Valid => {
                self.valid += 1;
                self.results.add(verdict.result);
                if verdict.result == Outcome::Draw {
                    self.draws
                        .entry(verdict.reason)
                        .or_default()
                        .add(verdict.evidence);
                }
            }
        }
    }

    /// The draws of each reason and evidence, commonest first.
    pub(crate) fn draws_by_reason(&self) -> Vec<(Reason, Evidence, u64)> {
        let of_reason = |(&reason, counts): (&Reason, &Counts<Evidence>)| -> Vec<_> {
            counts
                .iter()
                .map(|(&evidence, count)| (reason, evidence, count))
                .collect()
        };
        let mut draws: Vec<_> = self.draws.iter().flat_map(of_reason).collect();
        draws.sort_by_key(|&(_, _, count)| std::cmp::Reverse(count));
        draws
    }
}

/// What `validate` saw.
#[derive(Debug, Default)]
pub(crate) struct Summary {
    pub(crate) totals: Totals,
    pub(crate) positions: u64,
    pub(crate) invalid_positions: u64,
    pub(crate) errors: Counts<Code>,
    pub(crate) warnings: Counts<Code>,
}

merge_fields!(Summary: totals, positions, invalid_positions, errors, warnings);

impl Summary {
    pub(crate) fn add(&mut self, record: &Record<'_>) {
        match record.body {
            Body::Game(game) => self.totals.add(game.verdict),
            Body::Position(verdict) => {
                self.positions += 1;
                self.invalid_positions += u64::from(verdict.status() == Status::Invalid);
            }
            Body::Prose(_) | Body::Unread(_) => {}
        }
        for finding in record.findings() {
            if finding.is_error() {
                &mut self.errors
            } else {
                &mut self.warnings
            }
            .add(finding.code);
        }
    }
}
