//! A compressed file that is cut short or corrupt.

use crate::lint::rule::{Check, Example, Group, Impact, InputFault, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Span;

pub(super) const RULE: Rule = Rule {
    name: "damaged-archive",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Syntax,
    checks: &[Check::Input(check_input)],
    summary: "A compressed file that is cut short or corrupt",
    meaning: "The games before the damage are checked as usual. What follows it in that file \
        cannot be read.",
    example: Example::CutArchive("1. e4 e5 *"),
    fix: "Download the file again.",
};

fn check_input(fault: &InputFault<'_>, span: Span) -> Option<Violation> {
    let InputFault::DamagedArchive(why) = fault else {
        return None;
    };
    let message = format!("the archive is cut short or corrupt here: {why}");
    let help = "the games before this point were checked; fetch the file again for the rest";
    Some(Violation::new(span, message).with_help(help))
}
