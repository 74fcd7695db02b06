//! Bytes that are not text.

use crate::base::count_of;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game};

pub(super) const RULE: Rule = Rule {
    name: "binary-data",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Syntax,
    checks: &[Check::Damage(check)],
    summary: "Bytes that are no text",
    meaning: "A game holds zero bytes, or a span of the file is not text in its encoding, as \
        when plain text is appended to UTF-16. Whatever stood there cannot be read.",
    example: Example::ZeroByte("1. e4 {the king", "s pawn} e5 *"),
    fix: "Restore the text from another copy, or name the right encoding with `--encoding`.",
};

fn check(_: &Game<'_>, damage: &Damage) -> Option<Violation> {
    let (message, help) = match damage.kind {
        DamageKind::ZeroBytes => {
            let zeros = count_of(damage.span.len() as u64, "zero byte");
            let help = "a crash or a bad disk leaves them, so look for another copy";
            (format!("the game has {zeros} in place of text"), help)
        }
        DamageKind::Undecodable => {
            let help = "the encoding may be another, or text in another was added to the file";
            ("this is no text in the file's encoding".to_owned(), help)
        }
        _ => return None,
    };
    Some(Violation::new(damage.span, message).with_help(help))
}
