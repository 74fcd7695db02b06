//! The flags that read and write a baseline.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ValueHint};

use super::rule::RULES_HEADING;
use crate::console::{Console, Destination};
use crate::pipeline::{Origin, read_side_file};
use crate::report::findings::{Baseline, KnownFindings};

#[derive(Args)]
#[command(next_help_heading = RULES_HEADING)]
pub(crate) struct BaselineArgs {
    /// Report only the findings that are not in this baseline file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(crate) baseline: Option<PathBuf>,
    /// Save all findings as a baseline file, and report none
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["baseline", "shard"])]
    write_baseline: Option<PathBuf>,
}

impl BaselineArgs {
    pub(crate) fn known_findings(&self) -> Result<Option<KnownFindings>> {
        let Some(path) = &self.baseline else {
            return Ok(self
                .write_baseline
                .as_ref()
                .map(|_| KnownFindings::Writing(Vec::new())));
        };
        let name = path.display();
        let text = read_side_file(path)?;
        let baseline = Baseline::parse(&String::from_utf8_lossy(&text))
            .map_err(|error| anyhow!("{name}:{error}"))?;
        Ok(Some(KnownFindings::reading(baseline)))
    }

    /// Opens the new baseline before the run, so that a bad path costs no time.
    pub(crate) fn open_output(
        &self,
        inputs: &[Origin],
        console: &Console,
    ) -> Result<Option<Destination>> {
        let Some(path) = &self.write_baseline else {
            return Ok(None);
        };

        // `--write-baseline games.pgn more.pgn` would otherwise overwrite the first file of games.
        if path.is_file() {
            let old = read_side_file(path).unwrap_or_default();
            ensure!(
                old.trim_ascii().is_empty() || Baseline::looks_like_baseline(&old),
                "{} is no baseline, so it is not replaced; delete it, or name another file",
                path.display()
            );
        }
        Ok(Some(console.open_other(
            "--write-baseline",
            path,
            inputs,
        )?))
    }
}
