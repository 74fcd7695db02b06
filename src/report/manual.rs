//! The documentation of the finding codes, for `explain` and for the rules page.

use super::Palette;
use crate::judge::{Code, Example};
use crate::names::Named;

const WIDTH: usize = 80;

/// A line for each code.
pub(crate) fn index(palette: Palette) -> String {
    let line = |&code: &Code| {
        let name = palette.bold(format!("{code:<22}"));
        format!("{name}{:<17}{}\n", standing(code), code.rule().summary)
    };
    Code::ALL.iter().map(line).collect()
}

pub(crate) fn explanation(code: Code, palette: Palette) -> String {
    let (rule, (caption, example)) = (code.rule(), example(code));
    let example: String = example
        .lines()
        .map(|line| format!("    {line}").trim_end().to_owned() + "\n")
        .collect();
    let title = format!(
        "{} ({}): {}",
        palette.bold(code),
        standing(code),
        rule.summary
    );
    let mend = wrap(&format!("To mend it: {}", rule.mend), WIDTH);
    format!(
        "{title}\n\n{}\n{caption}:\n\n{example}\n{mend}",
        wrap(rule.meaning, WIDTH)
    )
}

/// The rules page of the manual, in Markdown.
#[cfg(test)]
pub(crate) fn page() -> String {
    let mut page = "# Rules\n\n<!-- Generated from src/judge/code.rs by `BLESS=1 cargo test`. -->\n\n\
        Every finding has one of these codes. An error makes its game invalid and the run exit with 1.\n\
        `chesstool explain CODE` prints the same text, and [CI and configuration](ci.md) tells how to select, ignore\n\
        and deny codes.\n\n| Code | Severity | Meaning |\n|---|---|---|\n"
        .to_owned();
    for &code in Code::ALL {
        put!(
            page,
            "| [`{code}`](#{code}) | {} | {} |\n",
            standing(code),
            code.rule().summary
        );
    }
    for &code in Code::ALL {
        let (rule, (caption, example)) = (code.rule(), example(code));
        put!(
            page,
            "\n## {code}\n\n{}\n{caption}:\n\n```pgn\n{example}\n```\n\n{}",
            wrap(rule.meaning, 120),
            wrap(rule.mend, 120)
        );
    }
    page
}

fn standing(code: Code) -> String {
    let rule = code.rule();
    format!(
        "{}{}",
        rule.severity,
        if rule.is_default { "" } else { ", opt-in" }
    )
}

fn example(code: Code) -> (String, String) {
    match code.rule().example {
        Example::Text(text) => ("Example".into(), text.into()),
        Example::CutArchive(text) => (
            "Example, in a gzip file that has lost its last bytes".into(),
            text.into(),
        ),
        Example::Repeated(start, part, times) => (
            format!("Example, with `{}` {times} times over", part.trim()),
            format!("{start}{part}{part}..."),
        ),
    }
}

fn wrap(text: &str, width: usize) -> String {
    let (mut wrapped, mut column) = (String::new(), 0);
    for word in text.split(' ') {
        if column > 0 {
            let fits = column + 1 + word.len() <= width;
            wrapped.push(if fits { ' ' } else { '\n' });
            column = if fits { column + 1 } else { 0 };
        }
        wrapped.push_str(word);
        column += word.len();
    }
    wrapped + "\n"
}
