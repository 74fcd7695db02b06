//! The flags that name a UCI engine.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};

use super::rule::RULES_HEADING;
use crate::engine::{Analyst, EngineCommand};
use crate::lint::Judge;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
const DEFAULT_NODES: u64 = 100_000;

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
}

impl JudgeArgs {
    /// Starts the engine, if one is named.
    pub(crate) fn judge(&self) -> Result<Judge> {
        let Some(line) = &self.engine else {
            return Ok(Judge::Search);
        };
        let command = engine_command(line, self.engine_timeout)?;
        let analyst = Analyst::start(command, self.engine_nodes.unwrap_or(DEFAULT_NODES))?;
        Ok(Judge::Engine(Arc::new(analyst)))
    }
}

pub(crate) fn engine_command(line: &str, timeout: Option<Duration>) -> Result<EngineCommand> {
    EngineCommand::parse(line, timeout.unwrap_or(DEFAULT_TIMEOUT))
        .context("--engine needs a command, with its quotes closed")
}

pub(crate) fn read_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if (0.001..=1e7).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected a number of seconds above 0"),
    }
}
