//! What the flags, or the configuration, say about which findings to report.

use clap::Args;

use super::values::{Codes, one_of};
use crate::judge::{Code, Rules, Severity};
use crate::names::Named;

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleChoice {
    /// Also report these codes (see `chesstool explain`)
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = one_of::<Codes>(), hide_possible_values = true)]
    pub(super) select: Vec<Codes>,
    /// Do not report these codes
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = one_of::<Codes>(), hide_possible_values = true)]
    pub(super) ignore: Vec<Codes>,
    /// Make these codes errors; `warnings` means all of them
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = one_of::<Codes>(), hide_possible_values = true)]
    pub(super) deny: Vec<Codes>,
    /// Select non-standard, missing-tag and bad-tag-value
    #[arg(long)]
    pub(super) strict: bool,
}

impl RuleChoice {
    /// Applies the words that stand for many codes.
    pub(super) fn apply_groups(&self, rules: &mut Rules) {
        Rules::STRICT
            .into_iter()
            .filter(|_| self.strict)
            .for_each(|code| rules.select(code));
        in_groups(&self.select).for_each(|code| rules.select(code));
        in_groups(&self.ignore).for_each(|code| rules.ignore(code));
    }

    /// Applies the codes that are named, which outrank the groups.
    pub(super) fn apply_names(&self, rules: &mut Rules) {
        named(&self.select).for_each(|code| rules.select(code));
        named(&self.deny).for_each(|code| rules.deny(code));
        named(&self.ignore).for_each(|code| rules.ignore(code));
    }

    /// Denying a group switches nothing on, so it comes after all else.
    pub(super) fn deny_groups(&self, rules: &mut Rules) {
        let on = *rules;
        in_groups(&self.deny)
            .filter(|&code| on.is_on(code))
            .for_each(|code| rules.deny(code));
    }
}

fn named(codes: &[Codes]) -> impl Iterator<Item = Code> {
    codes.iter().filter_map(|codes| {
        if let Codes::One(code) = codes {
            Some(*code)
        } else {
            None
        }
    })
}

fn in_groups(codes: &[Codes]) -> impl Iterator<Item = Code> {
    let is_member = |code: &Code| {
        codes.contains(&Codes::All)
            || codes.contains(&Codes::Warnings) && code.rule().severity == Severity::Warning
    };
    Code::ALL.iter().copied().filter(is_member)
}
