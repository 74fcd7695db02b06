//! A file for each command.

pub(super) mod completions;
mod explain;
mod filter;
mod fix;
mod legal_moves;
mod perft;
mod position;
mod replay;
mod stats;
mod validate;

use anyhow::Result;
use clap::Subcommand;

use super::args::Global;
use super::console::Console;

#[derive(Subcommand)]
pub(super) enum Command {
    Validate(validate::Validate),
    Replay(replay::Replay),
    Stats(stats::Stats),
    Fix(fix::Fix),
    Filter(filter::Filter),
    LegalMoves(legal_moves::LegalMoves),
    Position(position::Position),
    Perft(perft::Perft),
    Explain(explain::Explain),
    Completions(completions::Completions),
}

impl Command {
    pub(super) fn run(&self, global: &Global, console: &mut Console) -> Result<()> {
        match self {
            Self::Validate(command) => command.run(global, console),
            Self::Replay(command) => command.run(global, console),
            Self::Stats(command) => command.run(global, console),
            Self::Fix(command) => command.run(global, console),
            Self::Filter(command) => command.run(global, console),
            Self::LegalMoves(command) => command.run(global, console),
            Self::Position(command) => command.run(global, console),
            Self::Perft(command) => command.run(global, console),
            Self::Explain(command) => command.run(console),
            Self::Completions(command) => command.run(console),
        }
    }
}
