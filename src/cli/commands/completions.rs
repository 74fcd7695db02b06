//! `chesstool completions`.

use anyhow::Result;
use clap::Args;

use crate::cli::args::one_of;
use crate::cli::completion_scripts::Shell;
use crate::cli::console::Console;

const EXAMPLES: &str = "\
Examples:
  chesstool completions bash > chesstool.bash
  chesstool completions fish > chesstool.fish";

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct CompletionsCommand {
    /// The shell to print the script for
    #[arg(value_parser = one_of::<Shell>())]
    shell: Shell,
}

impl CompletionsCommand {
    pub(super) fn run(&self, definition: clap::Command, console: &mut Console) -> Result<()> {
        Ok(console.out.print(&self.shell.script(definition))?)
    }
}
