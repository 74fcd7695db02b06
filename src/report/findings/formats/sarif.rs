//! SARIF 2.1.0, the OASIS format for the results of static analysis.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::lint::{Code, Group};
use crate::names::Named;
use crate::report::findings::diagnostic::Diagnostic;
use crate::report::findings::format::{Audience, Format, Printed, Renderer};
use crate::report::json;

pub(super) const FORMAT: Format = Format {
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
            "region": region(diagnostic),
        });
        let result = json!({
            "ruleId": finding.code,
            "ruleIndex": finding.code as usize,
            "level": finding.severity,
            "message": message(&diagnostic.paragraph()),
            "locations": [{ "physicalLocation": location }],
        });
        let mut text = String::from("\n");
        json::push(&mut text, &result);
        text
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
        "help": message(rule.mend),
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

fn region(diagnostic: &Diagnostic<'_>) -> Value {
    let end = diagnostic.end();
    json!({
        "startLine": diagnostic.start.line,
        "startColumn": diagnostic.start.column,
        "endLine": end.line,
        "endColumn": end.column,
    })
}

/// In SARIF, single braces mark placeholders (3.11.5), and `[text](target)` is a link (3.11.6).
fn message(text: &str) -> Value {
    json!({ "text": text.replace('{', "{{").replace('}', "}}").replace("](", "] (") })
}
