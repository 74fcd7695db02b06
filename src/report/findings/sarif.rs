//! SARIF 2.1.0, the OASIS format for the results of static analysis.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{Diagnostic, Format, Printed};
use crate::judge::Code;
use crate::names::Named;
use crate::report::json;

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const RESERVED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_')
    .remove(b'~');

pub(super) struct Sarif;

impl Format for Sarif {
    fn opening(&self, _: Printed) -> String {
        let describe = |&code: &Code| {
            let rule = code.rule();
            json!({
                "id": code,
                "shortDescription": message(rule.summary),
                "fullDescription": message(rule.meaning),
                "help": message(rule.mend),
                "defaultConfiguration": { "level": rule.severity, "enabled": rule.is_default },
            })
        };
        let rules: Vec<Value> = Code::ALL.iter().map(describe).collect();
        let tool = json!({ "driver": { "name": "chesstool", "version": env!("CARGO_PKG_VERSION"), "rules": rules } });
        format!(
            r#"{{"$schema":"{SCHEMA}","version":"2.1.0","runs":[{{"tool":{tool},"columnKind":"unicodeCodePoints","results":["#
        )
    }

    fn finding(&self, out: &mut String, diagnostic: &Diagnostic<'_>) {
        let (Diagnostic { finding, start, .. }, end) = (*diagnostic, diagnostic.end());
        let path = utf8_percent_encode(&diagnostic.repository_path(), RESERVED_IN_PATH).to_string();
        let is_absolute = Path::new(diagnostic.file()).is_absolute();
        let uri = if is_absolute {
            format!("file:///{}", path.trim_start_matches('/'))
        } else {
            path
        };
        let region = json!({ "startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column });
        let result = json!({
            "ruleId": finding.code,
            "ruleIndex": finding.code as usize,
            "level": finding.severity,
            "message": message(&diagnostic.paragraph()),
            "locations": [{ "physicalLocation": { "artifactLocation": { "uri": uri }, "region": region } }],
        });
        out.push('\n');
        json::push(out, &result);
    }

    fn separator(&self) -> &'static str {
        ","
    }

    fn closing(&self) -> &'static str {
        "\n]}]}\n"
    }
}

/// In SARIF, single braces mark placeholders (3.11.5), and `[text](target)` is a link (3.11.6).
fn message(text: &str) -> Value {
    json!({ "text": text.replace('{', "{{").replace('}', "}}").replace("](", "] (") })
}
