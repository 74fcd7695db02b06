//! The flags that say which findings to report.

use clap::Args;

use super::values::one_of;
use crate::lint::{Codes, Group, RuleChoice, Side};

pub(crate) const RULES_HEADING: &str = "Rules";

#[derive(Args)]
#[command(next_help_heading = RULES_HEADING)]
pub(crate) struct RuleArgs {
    /// Also report these codes (see `chesstool explain`)
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = one_of::<Codes>(), hide_possible_values = true)]
    select: Vec<Codes>,
    /// Do not report these codes
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = one_of::<Codes>(), hide_possible_values = true)]
    ignore: Vec<Codes>,
    /// Make these codes errors; `warnings` means all of them
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = one_of::<Codes>(), hide_possible_values = true)]
    deny: Vec<Codes>,
    /// Select non-standard, missing-tag and bad-tag-value
    #[arg(long)]
    strict: bool,
    /// Also report what is legal but unlikely
    #[arg(long)]
    audit: bool,
    /// Report lines that stand twice, and two replies by white or black
    #[arg(long, value_name = "SIDE", value_parser = one_of::<Side>(), hide_possible_values = true)]
    repertoire: Option<Side>,
}

impl RuleArgs {
    pub(crate) fn choice(&self) -> RuleChoice {
        RuleChoice {
            groups: Group::chosen(self.strict, self.audit),
            repertoire: self.repertoire,
            select: self.select.clone(),
            ignore: self.ignore.clone(),
            deny: self.deny.clone(),
        }
    }
}
