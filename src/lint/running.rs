//! Runs the rules that compare a game with the games before it.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashSet;

use super::across_games::{DuplicateRules, PendingComparison, PlacedGame, RunningRule};
use super::finding::Finding;
use super::rule::{Check, all_checks};
use super::rules::Code;
use super::settings::RuleSet;
use crate::chess::Color;

/// A finding's code, file and subject.
type Subject = (Code, Arc<str>, String);

/// The rules across games that are on, each with what it remembers.
#[derive(Default)]
pub(crate) struct RulesAcrossGames {
    running: Vec<Box<dyn RunningRule>>,
    reported: Mutex<FxHashSet<Subject>>,
}

/// The games of one batch, summarised for each of those rules.
pub(crate) struct Summaries<'a> {
    games: &'a [PlacedGame<'a>],
    comparisons: Vec<PendingComparison<'a>>,
    reported: &'a Mutex<FxHashSet<Subject>>,
}

impl RulesAcrossGames {
    pub(crate) fn start(rules: &RuleSet, repertoire: Option<Color>) -> Self {
        let mut running = Vec::new();
        let mut duplicates = DuplicateRules::default();
        for (code, check) in all_checks().filter(|&(code, _)| rules.is_on(code)) {
            match check {
                Check::AcrossGames(start) => running.push(start(code, repertoire)),
                Check::OncePerSubject(check) => running.push(Box::new((code, check))),
                Check::Duplicate(check) => duplicates.checks.push((code, check)),
                _ => {}
            }
        }
        if !duplicates.checks.is_empty() {
            running.push(Box::new(duplicates));
        }
        Self {
            running,
            reported: Mutex::default(),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    pub(crate) fn summarise<'a>(&'a self, games: &'a [PlacedGame<'a>]) -> Summaries<'a> {
        let comparisons = self
            .running
            .iter()
            .map(|rule| rule.summarise(games))
            .collect();
        Summaries {
            games,
            comparisons,
            reported: &self.reported,
        }
    }
}

impl Summaries<'_> {
    /// Gives the findings of each game. Batches must be compared in the order of the input.
    pub(crate) fn compare(self) -> Vec<Vec<Finding>> {
        let mut reported = self.reported.lock().unwrap_or_else(PoisonError::into_inner);
        let mut findings = vec![Vec::new(); self.games.len()];
        for compare in self.comparisons {
            for (index, finding) in compare() {
                let file = &self.games[index].place.file;
                let violation = &finding.violation;
                let subject = violation.subject.clone().or(violation.shared_cause.clone());
                if subject.is_none_or(|subject| {
                    reported.insert((finding.code, Arc::clone(file), subject))
                }) {
                    findings[index].push(finding);
                }
            }
        }
        findings
    }
}
