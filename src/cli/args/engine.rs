//! The flags that name a UCI engine or tablebases.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};

use super::rule::RULES_HEADING;
use crate::analysis::{Effort, EngineCommand, EngineOption};
use crate::query::{JudgingEngineChoice, Query};

const NO_ENGINE: &str = "no engine was found; install Stockfish (`apt install stockfish`, `brew install stockfish`, \
    or from stockfishchess.org), or name a UCI engine with --engine or CHESSTOOL_ENGINE";

#[derive(Args)]
#[command(next_help_heading = RULES_HEADING)]
pub(crate) struct JudgeArgs {
    /// Check phantom-move and suspect-result with this UCI engine
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandName)]
    engine: Option<String>,
    /// Nodes that the engine searches in each position [default: 100000]
    #[arg(long, value_name = "N", requires = "engine", hide_short_help = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    engine_nodes: Option<u64>,
    /// How long to wait for each engine reply [default: 60]
    #[arg(
        long,
        value_name = "SECONDS",
        requires = "engine",
        hide_short_help = true
    )]
    #[arg(value_parser = read_seconds)]
    engine_timeout: Option<Duration>,
    #[command(flatten)]
    tablebases: TablebaseArgs,
}

impl JudgeArgs {
    pub(crate) fn apply(&self, query: &mut Query) {
        query.engine = self.engine.clone().map(|command| JudgingEngineChoice {
            command,
            nodes: self.engine_nodes,
            timeout: self.engine_timeout,
        });
        self.tablebases.apply(query);
    }
}

#[derive(Args)]
pub(crate) struct TablebaseArgs {
    /// Look endings up in the Syzygy tables in or under these folders
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    tablebases: Vec<PathBuf>,
}

impl TablebaseArgs {
    pub(crate) fn apply(&self, query: &mut Query) {
        query.tablebases.clone_from(&self.tablebases);
    }
}

#[derive(Args)]
#[command(next_help_heading = "Engine")]
pub(crate) struct EngineArgs {
    /// The UCI engine [default: $CHESSTOOL_ENGINE, or stockfish]
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandName)]
    engine: Option<String>,

    /// Nodes in a full search
    #[arg(long, value_name = "N", default_value_t = 300_000, value_parser = clap::value_parser!(u64).range(1..))]
    engine_nodes: u64,

    /// Give every position the full search
    #[arg(long)]
    uniform: bool,

    /// Set one of the engine's options, such as Hash=256
    #[arg(long, value_name = "NAME=VALUE", value_hint = ValueHint::Other)]
    engine_option: Vec<EngineOption>,

    /// How long the engine may go without progress [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = read_seconds)]
    engine_timeout: Option<Duration>,

    #[command(flatten)]
    pub(crate) tablebases: TablebaseArgs,
}

impl EngineArgs {
    pub(crate) fn effort(&self) -> Effort {
        Effort {
            nodes: self.engine_nodes,
            is_uniform: self.uniform,
        }
    }

    pub(crate) fn command(&self) -> Result<EngineCommand> {
        let from_environment = std::env::var("CHESSTOOL_ENGINE")
            .ok()
            .filter(|line| !line.is_empty());
        let named = self.engine.as_deref().or(from_environment.as_deref());
        let line = match named {
            Some(line) => line,
            None => EngineCommand::installed_stockfish().context(NO_ENGINE)?,
        };

        let mut command = EngineCommand::parse(line, self.engine_timeout)?;
        command.options.clone_from(&self.engine_option);
        Ok(command)
    }
}

pub(crate) fn read_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if (0.001..=1e7).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected a number of seconds above 0"),
    }
}
