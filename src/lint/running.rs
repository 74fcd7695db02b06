//! Runs the rules that compare a game with the games before it.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashSet;

use super::across_games::{DuplicateCheck, FileLine, PendingComparison, PlacedGame, RunningRule};
use super::finding::{Finding, all_checks};
use super::rule::Check;
use super::rules::Code;
use super::settings::RuleSet;
use super::violation::Violation;
use crate::base::lock;
use crate::chess::Color;
use crate::identity::{DuplicateIndex, Fingerprint};

/// A finding's code, file and subject.
type ReportedSubject = (Code, Arc<str>, String);

/// The rules across games that are on, each with what it remembers.
#[derive(Default)]
pub(crate) struct RulesAcrossGames {
    running: Vec<(Code, Box<dyn RunningRule>)>,
    /// The rules about duplicates, which share one index of the run's games.
    duplicate_checks: Vec<(Code, DuplicateCheck)>,
    seen: Mutex<DuplicateIndex<FileLine>>,
    reported: Mutex<FxHashSet<ReportedSubject>>,
}

/// The games of one batch, summarised for each of those rules.
pub(crate) struct Summaries<'a> {
    rules: &'a RulesAcrossGames,
    games: &'a [PlacedGame<'a>],
    comparisons: Vec<(Code, PendingComparison<'a>)>,
    /// One for each game, if any rule is about duplicates.
    fingerprints: Vec<Option<Fingerprint>>,
}

impl RulesAcrossGames {
    pub(crate) fn start(rules: &RuleSet, repertoire: Option<Color>) -> Self {
        let mut started = Self::default();
        for (code, check) in all_checks().filter(|&(code, _)| rules.is_on(code)) {
            match check {
                Check::AcrossGames(start) => started.running.push((code, start(repertoire))),
                Check::OncePerSubject(check) => started.running.push((code, Box::new(check))),
                Check::Duplicate(check) => started.duplicate_checks.push((code, check)),
                _ => {}
            }
        }
        started
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.running.is_empty() && self.duplicate_checks.is_empty()
    }

    pub(crate) fn summarise<'a>(&'a self, games: &'a [PlacedGame<'a>]) -> Summaries<'a> {
        let pending = self
            .running
            .iter()
            .map(|(code, rule)| (*code, rule.summarise(games)));
        let compared = games.iter().filter(|_| !self.duplicate_checks.is_empty());
        let fingerprints = compared.map(|placed| Fingerprint::of(placed.game, placed.replay));
        Summaries {
            rules: self,
            games,
            comparisons: pending.collect(),
            fingerprints: fingerprints.collect(),
        }
    }
}

impl Summaries<'_> {
    /// Gives the findings of each game. Batches must be compared in the order of the input.
    pub(crate) fn compare(self) -> Vec<Vec<Finding>> {
        let mut reported = lock(&self.rules.reported);
        let mut findings = vec![Vec::new(); self.games.len()];
        let mut report = |code, index: usize, violation: Violation| {
            let file = &self.games[index].place.file;
            let subject = violation.subject.clone().or(violation.shared_cause.clone());
            if subject.is_none_or(|subject| reported.insert((code, Arc::clone(file), subject))) {
                findings[index].push(Finding::new(code, violation));
            }
        };
        for (code, compare) in self.comparisons {
            for (index, violation) in compare() {
                report(code, index, violation);
            }
        }

        let mut seen = lock(&self.rules.seen);
        for (index, fingerprint) in self.fingerprints.into_iter().enumerate() {
            let placed = &self.games[index];
            let earlier = fingerprint.and_then(|game| seen.add(game, placed.place.clone()));
            let Some(earlier) = earlier else { continue };
            for (code, check) in &self.rules.duplicate_checks {
                if let Some(violation) = check(placed.game, &earlier) {
                    report(*code, index, violation);
                }
            }
        }
        findings
    }
}
