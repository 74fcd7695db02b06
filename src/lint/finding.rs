//! Findings, and the verdict that they add up to.

use super::rule::{Check, Impact, Severity};
use super::rules::Code;
use super::violation::Violation;
use crate::base::{Named, named_enum};
use crate::pgn::{Game, Span};
use crate::replay::Replay;

/// Something that is wrong with the input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub(crate) code: Code,
    pub(crate) severity: Severity,
    pub(crate) violation: Violation,
}

impl Finding {
    /// Creates a finding with its rule's default severity.
    pub(super) fn new(code: Code, violation: Violation) -> Self {
        Self {
            code,
            severity: code.rule().severity,
            violation,
        }
    }

    pub(crate) fn span(&self) -> Span {
        self.violation.span
    }

    pub(crate) fn message(&self) -> &str {
        &self.violation.message
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(crate) fn impact(&self) -> Impact {
        self.code.rule().impact
    }
}

named_enum! {
    pub(crate) enum Status {
        Valid = "valid",
        Invalid = "invalid",
        Skipped = "skipped",
    }
}

impl Status {
    pub(crate) fn of(findings: &[Finding]) -> Self {
        if findings.iter().any(Finding::is_error) {
            Self::Invalid
        } else {
            Self::Valid
        }
    }
}

/// What the rules say of one game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) status: Status,
    /// The findings that are reported, in the order of the text.
    pub(crate) findings: Vec<Finding>,
    /// Whether nothing is lost, illegal or in doubt anywhere in the game, whichever rules are off.
    pub(crate) is_intact: bool,
}

/// A game with all that is known of it.
#[derive(Clone, Copy)]
pub(crate) struct CheckedGame<'a> {
    pub(crate) game: &'a Game<'a>,
    pub(crate) replay: &'a Replay,
    pub(crate) verdict: &'a Verdict,
}

pub(super) fn all_checks() -> impl Iterator<Item = (Code, Check)> {
    Code::ALL
        .iter()
        .flat_map(|&code| code.rule().checks.iter().map(move |&check| (code, check)))
}

/// Passes every check to `run`, which calls those of the kind that it wants, and collects the findings.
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
