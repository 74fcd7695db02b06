//! The command line as a whole, and the flags that every command has.

use std::num::NonZero;
use std::path::PathBuf;

use clap::{ArgAction, Args, ColorChoice, CommandFactory, Parser, ValueHint};

use super::commands::Command;
use super::selectors;

const EXAMPLES: &str = "\
Exit status: 0 if no error was found, 1 if the input has errors, 2 if the run itself failed.

Examples:
  chesstool validate games.pgn
  chesstool stats --by player archive.pgn.zst
  chesstool legal-moves startpos";

/// Check and analyse chess games (PGN) and positions (FEN)
#[derive(Parser)]
#[command(name = "chesstool", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(disable_help_flag = true, arg_required_else_help = true)]
pub(super) struct Cli {
    #[command(flatten)]
    pub(super) global: Global,
    #[command(subcommand)]
    pub(super) command: Command,
}

#[derive(Args)]
#[command(next_help_heading = "General")]
pub(super) struct Global {
    /// Threads to keep busy [default: all cores]
    #[arg(short = 'j', long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: Option<u16>,
    /// Use colour: auto, always or never
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        hide_default_value = true,
        hide_possible_values = true
    )]
    pub(super) color: ColorChoice,
    /// Print no summary and no progress
    #[arg(short, long, global = true)]
    pub(super) quiet: bool,
    /// Print help
    #[arg(short, long, global = true, action = ArgAction::HelpShort)]
    help: (),
}

impl Global {
    pub(super) fn threads(&self) -> NonZero<usize> {
        let asked = self
            .threads
            .and_then(|threads| NonZero::new(threads.into()));
        asked
            .or_else(|| std::thread::available_parallelism().ok())
            .unwrap_or(NonZero::<usize>::MIN)
    }
}

#[derive(Args)]
pub(super) struct OutputArgs {
    /// Write to a file instead of standard output
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) output: Option<PathBuf>,
}

pub(super) fn command() -> clap::Command {
    // Shared flags are explained once, so that each help fits a screen. Man pages and completions have them all.
    let without = |headings: &'static [&str]| {
        |command: clap::Command| {
            command.mut_args(|flag| {
                let is_hidden = flag
                    .get_help_heading()
                    .is_some_and(|heading| headings.contains(&heading));
                flag.hide_short_help(is_hidden)
            })
        }
    };
    Cli::command()
        .mut_subcommand(
            "replay",
            without(&[selectors::HEADING, "Rules", "Configuration"]),
        )
        .mut_subcommand(
            "stats",
            without(&[selectors::HEADING, "Rules", "Configuration"]),
        )
        .mut_subcommand("filter", without(&["Rules", "Configuration"]))
}
