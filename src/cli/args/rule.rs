//! The flags that say which findings to report.

use clap::Args;

use super::values::{codes, one_of};
use crate::lint::{Codes, Group, RuleChoice, Side};

pub(crate) const RULES_HEADING: &str = "Rules";

#[derive(Args)]
#[command(next_help_heading = RULES_HEADING)]
pub(crate) struct RuleArgs {
    /// Also report findings with these codes (see `chesstool explain`)
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = codes(), hide_possible_values = true)]
    select: Vec<Codes>,
    /// Do not report findings with these codes
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = codes(), hide_possible_values = true)]
    ignore: Vec<Codes>,
    /// Treat these codes as errors; `warnings` means all warnings
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = codes(), hide_possible_values = true)]
    deny: Vec<Codes>,
    /// Also report non-standard, missing-tag and bad-tag-value
    #[arg(long)]
    strict: bool,
    /// Also report what is legal but probably a mistake in the record
    #[arg(long)]
    audit: bool,
    /// Report duplicate lines and conflicting moves by white or black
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
