//! Text in another code page than the assumed one.

use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game, encoding_label};

pub(super) const RULE: Rule = Rule {
    name: "unknown-encoding",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Syntax,
    checks: &[Check::Damage(check)],
    summary: "Names or comments that look like another code page",
    meaning: "Text that is not UTF-8 is read as Windows-1252, unless an encoding is named. This \
              game looks like another, so its letters may be shown wrongly, and it is not rewritten.",
    example: Example::InCodePage(
        "[White \"Dvořák, Jiří\"]\n\n1. e4 *",
        encoding_rs::WINDOWS_1250,
    ),
    fix: "Name the encoding with `--encoding`. `chesstool fix --encoding NAME` converts the file to UTF-8.",
};

fn check(_: &Game<'_>, damage: &Damage) -> Option<Violation> {
    let DamageKind::OtherEncoding(encoding) = damage.kind else {
        return None;
    };
    let label = encoding_label(encoding);
    let message =
        format!("this text is not UTF-8, and looks like {label}; try `--encoding {label}`");
    Some(Violation::new(damage.span, message))
}
