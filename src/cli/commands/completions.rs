//! `chesstool completions`.

use anyhow::Result;
use clap::Args;
use clap_complete::{Generator, shells};

use crate::cli::args;
use crate::cli::console::Console;
use crate::cli::values::one_of;
use crate::judge::Code;
use crate::names::{Named, named_enum};

const EXAMPLES: &str = "\
Examples:
  chesstool completions bash > chesstool.bash
  chesstool completions fish > chesstool.fish";

named_enum! {
    pub(in crate::cli) enum Shell {
        Bash = "bash",
        Zsh = "zsh",
        Fish = "fish",
        Pwsh = "powershell",
        Elvish = "elvish",
        Nushell = "nushell",
    }
}

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Completions {
    /// The shell that will read it
    #[arg(value_parser = one_of::<Shell>())]
    shell: Shell,
}

impl Completions {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        Ok(console.print(&self.shell.script())?)
    }
}

impl Shell {
    pub(in crate::cli) fn generator(self) -> Box<dyn Generator> {
        match self {
            Self::Bash => Box::new(shells::Bash),
            Self::Zsh => Box::new(shells::Zsh),
            Self::Fish => Box::new(shells::Fish),
            Self::Pwsh => Box::new(shells::PowerShell),
            Self::Elvish => Box::new(shells::Elvish),
            Self::Nushell => Box::new(clap_complete_nushell::Nushell),
        }
    }

    pub(in crate::cli) fn script(self) -> String {
        let (mut command, mut script) = (args::command().bin_name("chesstool"), Vec::new());
        command.build();
        self.generator().generate(&command, &mut script);
        let script = String::from_utf8_lossy(&script).into_owned();
        if self != Self::Fish {
            return script;
        }
        // The generator for fish leaves out positional values.
        let offer = |command: &str, words: &[&str]| {
            format!(
                "complete -c chesstool -n \"__fish_chesstool_using_subcommand {command}\" -f -a \"{}\"\n",
                words.join(" ")
            )
        };
        script + &offer("explain", Code::NAMES) + &offer("completions", Self::NAMES)
    }
}
