//! Text in another code page than the assumed one.

use encoding_rs::Encoding;

use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, encoding_label};

pub(super) const RULE: Rule = Rule {
    name: "unknown-encoding",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Syntax,
    checks: &[Check::Encoding(check)],
    summary: "Names or comments that look like another code page",
    meaning: "Text that is not UTF-8 is read as Windows-1252, unless an encoding is named. This \
              file as a whole looks like another, so its letters may be shown wrongly, and none of \
              its games is rewritten.",
    example: Example::InCodePage(
        "[White \"Dvořák, Jiří\"]\n\n1. e4 *",
        encoding_rs::WINDOWS_1250,
    ),
    fix: "Name the encoding with `--encoding`. `chesstool fix --encoding NAME` converts the file to UTF-8.",
};

/// Points at the first tag value or comment that is not UTF-8.
fn check(game: &Game<'_>, likely: &'static Encoding) -> Option<Violation> {
    let values = game.tags.iter().map(|tag| tag.value);
    let comments = game.tokens.iter().filter(|token| token.kind.is_comment());
    let mut parts = values.chain(comments.map(|token| token.span));
    let span = parts.find(|&part| str::from_utf8(game.text.slice(part)).is_err())?;

    let label = encoding_label(likely);
    let message = format!(
        "this text is not UTF-8, and its file looks like {label}; try `--encoding {label}`"
    );
    Some(Violation::new(span, message))
}
