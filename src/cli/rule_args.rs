//! The flags that say which findings to report.

use clap::Args;

use super::values::one_of;
use crate::lint::{Codes, Group, RuleChoice};

pub(super) const HEADING: &str = "Rules";

#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub(super) struct RuleArgs {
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
}

impl RuleArgs {
    pub(super) fn choice(&self) -> RuleChoice {
        RuleChoice {
            groups: if self.strict {
                vec![Group::Strict]
            } else {
                Vec::new()
            },
            select: self.select.clone(),
            ignore: self.ignore.clone(),
            deny: self.deny.clone(),
        }
    }
}
