//! SARIF 2.1.0, the OASIS format for the results of static analysis.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::base::Named;
use crate::lint::{Code, Group};
use crate::pgn::{Span, TextEdit};
use crate::report::findings::diagnostic::Diagnostic;
use crate::report::findings::format::{Audience, FindingFormatEntry, Printed, Renderer};
use crate::report::findings::identity::fingerprint;
use crate::report::json;
use crate::report::safe::printable;

pub(super) const FORMAT: FindingFormatEntry = FindingFormatEntry {
    name: "sarif",
    audience: Audience::Programs,
    max_in_full: None,
    new_renderer: |_| Box::new(Sarif),
};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const RESERVED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_')
    .remove(b'~');

struct Sarif;

impl Renderer for Sarif {
    /// The results follow as they are found, so the document around them is left open.
    fn opening(&mut self, _: Printed) -> String {
        let rules: Vec<Value> = Code::ALL.iter().copied().map(describe_rule).collect();
        let tool = json!({
            "driver": { "name": "chesstool", "version": env!("CARGO_PKG_VERSION"), "rules": rules },
        });
        let run = format!(r#"{{"tool":{tool},"columnKind":"unicodeCodePoints","results":["#);
        format!(r#"{{"$schema":"{SCHEMA}","version":"2.1.0","runs":[{run}"#)
    }

    fn finding(&mut self, diagnostic: &Diagnostic<'_>) -> String {
        let finding = diagnostic.finding;
        let location = json!({
            "artifactLocation": { "uri": uri(diagnostic) },
            "region": region(diagnostic, finding.span()),
        });
        let fingerprint = fingerprint(diagnostic);
        let mut result = json!({
            "ruleId": finding.code,
            "ruleIndex": finding.code as usize,
            "level": finding.severity,
            "message": message(&diagnostic.paragraph()),
            "locations": [{ "physicalLocation": location }],
            "partialFingerprints": { "chesstool/v1": fingerprint, "primaryLocationLineHash": format!("{fingerprint}:1") },
        });
        let fixes = fixes(diagnostic);
        if !fixes.is_empty() {
            result["fixes"] = fixes.into();
        }
        format!("\n{}", json::compact(&result))
    }

    fn shows_fingerprints(&self) -> bool {
        true
    }

    fn separator(&self) -> &'static str {
        ","
    }

    fn closing(&self) -> &'static str {
        "\n]}]}\n"
    }
}

fn describe_rule(code: Code) -> Value {
    let rule = code.rule();
    json!({
        "id": code,
        "shortDescription": message(rule.summary),
        "fullDescription": message(rule.meaning),
        "help": message(rule.fix),
        "defaultConfiguration": { "level": rule.severity, "enabled": rule.group == Group::Default },
    })
}

fn uri(diagnostic: &Diagnostic<'_>) -> String {
    let path = utf8_percent_encode(&diagnostic.repository_path(), RESERVED_IN_PATH).to_string();
    if Path::new(diagnostic.file()).is_absolute() {
        return format!("file:///{}", path.trim_start_matches('/'));
    }
    path
}

/// The SARIF fixes of a finding: its own edits, if it has any, and each repair as an alternative.
fn fixes(diagnostic: &Diagnostic<'_>) -> Vec<Value> {
    let violation = &diagnostic.finding.violation;
    let mut fixes = Vec::new();
    if !violation.edits.is_empty() {
        let description = "Fix it as `chesstool fix` would";
        fixes.push(fix(diagnostic, description, &violation.edits));
    }
    for repair in &violation.repairs {
        let description = printable(&repair.description);
        fixes.push(fix(diagnostic, &description, &repair.edits));
    }
    fixes
}

fn fix(diagnostic: &Diagnostic<'_>, description: &str, edits: &[TextEdit]) -> Value {
    let mut replacements = Vec::new();
    for edit in edits {
        replacements.push(json!({
            "deletedRegion": region(diagnostic, edit.span),
            "insertedContent": { "text": edit.replacement },
        }));
    }
    let change = json!({
        "artifactLocation": { "uri": uri(diagnostic) },
        "replacements": replacements,
    });
    json!({ "description": message(description), "artifactChanges": [change] })
}

fn region(diagnostic: &Diagnostic<'_>, span: Span) -> Value {
    let start = diagnostic.record.source.locate(span.start());
    let end = diagnostic.record.source.locate(span.end());
    json!({
        "startLine": start.line,
        "startColumn": start.column,
        "endLine": end.line,
        "endColumn": end.column,
    })
}

/// Makes a message object. It escapes braces, which mark placeholders (3.11.5), and `[text](target)` links (3.11.6).
fn message(text: &str) -> Value {
    json!({ "text": text.replace('{', "{{").replace('}', "}}").replace("](", "] (") })
}
