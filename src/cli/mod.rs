//! From arguments to settings, and from a run to its exit code. Only this module touches standard output.

#[cfg(test)]
mod assets;
mod baseline_args;
mod commands;
mod completion_scripts;
mod console;
mod destination;
mod edit_args;
mod engine_args;
mod event_args;
mod fix_modes;
mod format_args;
mod game_args;
mod game_output;
mod game_sink;
mod global_args;
mod move_args;
mod notes;
mod opening_files;
mod perft_counter;
mod perft_roots;
mod perft_suite;
mod position_args;
mod row_args;
mod row_printer;
mod row_renderer;
mod rule_args;
mod saved_stats;
mod search_args;
mod selector_words;
mod selectors;
mod spellings;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::FromArgMatches;

use self::commands::Cli;
use self::console::{Console, Exit};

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

    let mut console = Console::new(&cli.global);
    let outcome = cli.run(&mut console);
    console.finish(outcome).into()
}
