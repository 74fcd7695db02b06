//! The fields of a finding, as they appear in every JSON output.

use serde::Serialize;

use crate::chess::GameState;
use crate::lint::{Code, Finding, Severity, SuggestedRepair};
use crate::query::Source;
use crate::replay::Cause;

#[derive(Clone, Serialize)]
pub(crate) struct Fields<'a> {
    pub(super) code: Code,
    pub(super) severity: Severity,
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cause: Option<Cause>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) ply: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fen: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) help: String,
    #[serde(skip_serializing_if = "<[SuggestedRepair]>::is_empty")]
    repairs: &'a [SuggestedRepair],
}

impl<'a> Fields<'a> {
    pub(super) fn new(finding: &'a Finding, source: &Source<'_>) -> Self {
        let violation = &finding.violation;
        let start = source.locate(violation.span.start());
        Self {
            code: finding.code,
            severity: finding.severity,
            line: start.line,
            column: start.column,
            message: &violation.message,
            cause: violation.cause,
            ply: violation.ply,
            fen: violation.position.as_ref().map(GameState::fen),
            help: violation.advice().join("; "),
            repairs: &violation.repairs,
        }
    }

    pub(in crate::report) fn code(&self) -> Code {
        self.code
    }

    pub(in crate::report) fn of_all(findings: &'a [Finding], source: &Source<'_>) -> Vec<Self> {
        findings
            .iter()
            .map(|finding| Self::new(finding, source))
            .collect()
    }
}
