//! From arguments to settings, and from a run to its exit code. The work itself is in `commands`.

mod args;
#[cfg(test)]
mod assets;
mod commands;
mod completion_scripts;
pub(crate) mod console;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::FromArgMatches;

use self::commands::Cli;
use self::console::Exit;

/// Runs the `chesstool` command with these arguments, the first of which is the program's name.
///
/// ```
/// use std::process::ExitCode;
///
/// assert_eq!(chesstool::run(["chesstool", "perft", "3"]), ExitCode::SUCCESS);
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let matches = Cli::definition().try_get_matches_from(arguments);
    let cli = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(error) => {
            // With a closed pipe there is nobody left to tell.
            error.print().ok();
            let exit = if error.use_stderr() {
                Exit::Failure
            } else {
                Exit::Success
            };
            return exit.into();
        }
    };

    let mut console = cli.global.console();
    let outcome = cli.run(&mut console);
    console.finish(outcome).into()
}
