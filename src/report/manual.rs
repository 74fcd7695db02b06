//! The documentation of the finding codes, as text and for the rules page.

use super::style::Palette;
use crate::base::Named;
use crate::lint::{Code, Example, Group};
use crate::pgn::encoding_label;

const TEXT_WIDTH: usize = 80;

/// Lists the codes, each on a line with its severity and summary.
pub(crate) fn index(palette: Palette) -> String {
    let mut text = String::new();
    for &code in Code::ALL {
        let name = palette.bold(format!("{code:<22}"));
        let severity = severity_label(code);
        put!(text, "{name}{severity:<17}{}\n", code.rule().summary);
    }
    text
}

pub(crate) fn explanation(code: Code, palette: Palette) -> String {
    let rule = code.rule();
    let severity = severity_label(code);
    let mut text = format!("{} ({severity}): {}\n\n", palette.bold(code), rule.summary);
    put!(text, "{}\n", wrap(rule.meaning, TEXT_WIDTH));

    put!(text, "{}:\n\n", caption(&rule.example));
    for line in example_text(&rule.example).lines() {
        put!(text, "{}\n", format!("    {line}").trim_end());
    }

    let advice = format!("To fix it: {}", rule.fix);
    text + "\n" + &wrap(&advice, TEXT_WIDTH)
}

/// The rules page of the manual, in Markdown.
#[cfg(test)]
pub(crate) fn page() -> String {
    const PAGE_WIDTH: usize = 120;
    const HEAD: &str = "\
# Rules

<!-- Generated from src/lint/rules by `BLESS=1 cargo test`. -->

Every finding has one of these codes. An error makes its game invalid and the run exit with 1. Each rule has an example,
and then what to do. `chesstool explain CODE` prints the same text, and [CI and configuration](ci.md) tells how to
select, ignore and deny codes.

| Severity | Codes |
|---|---|
";

    let mut codes_by_severity = std::collections::BTreeMap::<String, Vec<String>>::new();
    for &code in Code::ALL {
        let codes = codes_by_severity.entry(severity_label(code)).or_default();
        codes.push(format!("[`{code}`](#{code})"));
    }

    let mut page = HEAD.to_owned();
    for (severity, codes) in codes_by_severity {
        put!(page, "| {severity} | {} |\n", codes.join(", "));
    }
    for &code in Code::ALL {
        let rule = code.rule();
        put!(page, "\n## {code}\n\n{}\n", wrap(rule.meaning, PAGE_WIDTH));
        if !matches!(rule.example, Example::Text(_)) {
            put!(page, "{}:\n\n", caption(&rule.example));
        }
        put!(page, "```pgn\n{}\n```\n\n", example_text(&rule.example));
        page += &wrap(rule.fix, PAGE_WIDTH);
    }
    page
}

fn severity_label(code: Code) -> String {
    let rule = code.rule();
    match rule.group {
        Group::Default => rule.severity.to_string(),
        _ => format!("{}, opt-in", rule.severity),
    }
}

fn caption(example: &Example) -> String {
    match example {
        Example::Text(_) => "Example".into(),
        Example::InCodePage(_, encoding) => {
            format!("Example, saved in {}", encoding_label(encoding))
        }
        Example::ZeroByte(..) => "Example, with a zero byte for `␀`".into(),
        Example::CutArchive(_) => "Example, in a gzip file that has lost its last bytes".into(),
        Example::Repeated(_, part, times) => {
            format!("Example, with `{}` {times} times over", part.trim())
        }
    }
}

fn example_text(example: &Example) -> String {
    match *example {
        Example::Text(text) | Example::CutArchive(text) | Example::InCodePage(text, _) => {
            text.into()
        }
        Example::ZeroByte(before, after) => format!("{before}␀{after}"),
        Example::Repeated(start, part, _) => format!("{start}{part}{part}..."),
    }
}

fn wrap(text: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= width => put!(line, " {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n") + "\n"
}
