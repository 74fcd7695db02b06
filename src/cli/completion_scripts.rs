//! The completion script of each shell.

use clap_complete::{Generator, shells};

use crate::base::{Named, named_enum};
use crate::lint::Code;

named_enum! {
    pub(super) enum Shell {
        Bash = "bash",
        Zsh = "zsh",
        Fish = "fish",
        Pwsh = "powershell",
        Elvish = "elvish",
        Nushell = "nushell",
    }
}

impl Shell {
    pub(super) fn generator(self) -> Box<dyn Generator> {
        match self {
            Self::Bash => Box::new(shells::Bash),
            Self::Zsh => Box::new(shells::Zsh),
            Self::Fish => Box::new(shells::Fish),
            Self::Pwsh => Box::new(shells::PowerShell),
            Self::Elvish => Box::new(shells::Elvish),
            Self::Nushell => Box::new(clap_complete_nushell::Nushell),
        }
    }

    pub(super) fn script(self, definition: clap::Command) -> String {
        let mut command = definition.bin_name("chesstool");
        command.build();
        let mut bytes = Vec::new();
        self.generator().generate(&command, &mut bytes);

        let mut script = String::from_utf8_lossy(&bytes).into_owned();
        if self == Self::Fish {
            script += &fish_values("explain", Code::NAMES);
            script += &fish_values("completions", Self::NAMES);
        }
        script
    }
}

/// A fish completion for a command's positional values, which clap's generator leaves out.
fn fish_values(command: &str, values: &[&str]) -> String {
    let condition = format!("__fish_chesstool_using_subcommand {command}");
    format!(
        "complete -c chesstool -n \"{condition}\" -f -a \"{}\"\n",
        values.join(" ")
    )
}
