//! `chesstool explain`.

use anyhow::Result;
use clap::Args;

use crate::cli::args::one_of;
use crate::cli::console::Console;
use crate::lint::Code;
use crate::report::manual;

const EXAMPLES: &str = "\
Examples:
  chesstool explain
  chesstool explain illegal-move";

/// Explain what a finding means, and how to fix it
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ExplainCommand {
    /// A finding's code [default: list them all]
    #[arg(value_parser = one_of::<Code>(), hide_possible_values = true)]
    code: Option<Code>,
}

impl ExplainCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let text = match self.code {
            Some(code) => manual::explanation(code, console.palette),
            None => manual::index(console.palette),
        };
        Ok(console.out.print(&text)?)
    }
}
