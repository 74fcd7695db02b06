//! A JSON object for each finding.

use serde::Serialize;

use super::{Diagnostic, Format, help};
use crate::judge::{Cause, Code, Finding, Repair, Severity};
use crate::notation::Fen;
use crate::pipeline::Location;
use crate::report::json;

/// A finding as every JSON output has it.
#[derive(Serialize)]
pub(in crate::report) struct Fields<'a> {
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
    pub(super) fen: Option<Fen>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) help: Option<String>,
    #[serde(skip_serializing_if = "<[Repair]>::is_empty")]
    repairs: &'a [Repair],
}

impl<'a> Fields<'a> {
    pub(in crate::report) fn new(
        finding: &'a Finding,
        Location { line, column }: Location,
    ) -> Self {
        let Finding {
            code,
            severity,
            cause,
            ply,
            ..
        } = *finding;
        let help =
            Some(help(finding).collect::<Vec<_>>().join("; ")).filter(|help| !help.is_empty());
        let (message, fen, repairs) = (&finding.message, finding.state.map(Fen), &finding.repairs);
        Self {
            code,
            severity,
            line,
            column,
            message,
            cause,
            ply,
            fen,
            help,
            repairs,
        }
    }
}

pub(super) struct Jsonl;

impl Format for Jsonl {
    fn finding(&self, out: &mut String, diagnostic: &Diagnostic<'_>) {
        #[derive(Serialize)]
        struct Row<'a> {
            file: &'a str,
            game: Option<u64>,
            #[serde(flatten)]
            fields: Fields<'a>,
        }
        let (file, game) = (
            diagnostic.file(),
            diagnostic.record.game().map(|game| game.number),
        );
        json::push_line(
            out,
            &Row {
                file,
                game,
                fields: Fields::new(diagnostic.finding, diagnostic.start),
            },
        );
    }
}
