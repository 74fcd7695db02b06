//! Goes through the checks of every rule in the registry.

use super::finding::Finding;
use super::rule::Check;
use super::rules::Code;
use super::violation::Violation;
use crate::names::Named;

pub(super) fn all_checks() -> impl Iterator<Item = (Code, Check)> {
    Code::ALL
        .iter()
        .flat_map(|&code| code.rule().checks.iter().map(move |&check| (code, check)))
}

/// What the checks find, of those that `run` knows how to call.
pub(super) fn run_checks<V: IntoIterator<Item = Violation>>(
    run: impl Fn(Check) -> V,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (code, check) in all_checks() {
        for violation in run(check) {
            findings.push(Finding::new(code, violation));
        }
    }
    findings
}
