//! Arguments, configuration and exit codes. Only this module touches standard output.

mod args;
#[cfg(test)]
mod assets;
mod commands;
pub(crate) mod config;
mod console;
mod game_input;
mod joiner;
mod page;
mod position_input;
mod replacement;
mod rule_choice;
mod selectors;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::FromArgMatches;

use self::args::Cli;
use self::console::{Console, Exit};

/// Runs the `chesstool` command with these arguments, the first of which is the program's name.
///
/// ```
/// use std::process::ExitCode;
///
/// assert_eq!(chesstool::run(["chesstool", "perft", "3"]), ExitCode::SUCCESS);
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let parsed = args::command()
        .try_get_matches_from(arguments)
        .and_then(|matches| Cli::from_arg_matches(&matches));
    let Cli { global, command } = match parsed {
        Ok(cli) => cli,
        Err(error) => {
            // With a closed pipe there is nobody left to tell.
            error.print().ok();
            return if error.use_stderr() {
                Exit::Failure
            } else {
                Exit::Success
            }
            .into();
        }
    };
    let mut console = Console::new(&global);
    if let Err(error) = command.run(&global, &mut console) {
        console.report(&error);
    }
    console.exit().into()
}
