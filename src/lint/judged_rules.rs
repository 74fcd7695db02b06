//! Runs the rules that need a judge of positions.

use super::finding::{Finding, all_checks};
use super::judge::Judge;
use super::rule::Check;
use super::rules::Code;
use super::settings::RuleSet;
use super::violation::Violation;
use crate::pgn::Game;
use crate::replay::Replay;

type JudgedCheck = fn(&Game<'_>, &Replay, &Judge) -> Option<Violation>;

/// The rules that need a `Judge` and are on for at least one file.
pub(crate) struct JudgedRules {
    checks: Vec<(Code, JudgedCheck)>,
    judge: Judge,
}

impl JudgedRules {
    pub(crate) fn new(rules: &RuleSet, judge: Judge) -> Self {
        let mut checks = Vec::new();
        for (code, check) in all_checks() {
            if let Check::Judged(check) = check
                && rules.is_on(code)
            {
                checks.push((code, check));
            }
        }
        Self { checks, judge }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.checks.is_empty()
    }

    pub(crate) fn check(&self, game: &Game<'_>, replay: &Replay, rules: &RuleSet) -> Vec<Finding> {
        let mut findings = Vec::new();
        for &(code, check) in &self.checks {
            if rules.is_on(code)
                && let Some(violation) = check(game, replay, &self.judge)
            {
                findings.push(Finding::new(code, violation));
            }
        }
        findings
    }
}
