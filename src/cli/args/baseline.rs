//! The flags that read and write a baseline.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ValueHint};

use super::rule::RULES_HEADING;
use crate::cli::console::Console;
use crate::commands::output::Destination;
use crate::pipeline::{Origin, SideFile};
use crate::query::Job;
use crate::report::findings::{Baseline, BaselineEntry, KnownFindings};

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
    /// The findings that stay out of the report of a job.
    pub(crate) fn known_findings(&self, job: &Job) -> Result<Option<KnownFindings>> {
        if let Some(path) = &self.write_baseline {
            return Ok(Some(KnownFindings::Writing(kept_entries(path, job)?)));
        }
        let Some(path) = &self.baseline else {
            return Ok(None);
        };
        let text = SideFile::Baseline.read(path)?;
        let baseline = Baseline::parse(&String::from_utf8_lossy(&text))
            .map_err(|error| anyhow!("{}:{error}", path.display()))?;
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

        Ok(Some(console.open_other(
            "--write-baseline",
            path,
            inputs,
        )?))
    }
}

/// The entries that stay when the baseline at `path` is written again.
fn kept_entries(path: &Path, job: &Job) -> Result<Vec<BaselineEntry>> {
    if !path.is_file() {
        return Ok(Vec::new());
    }
    // `--write-baseline games.pgn more.pgn` would otherwise overwrite the first file of games.
    let old = SideFile::Baseline.read(path)?;
    ensure!(
        old.trim_ascii().is_empty() || Baseline::looks_like_baseline(&old),
        "{} is no baseline, so it is not replaced; delete it, or name another file",
        path.display()
    );

    let mut read: Vec<String> = job.origins.iter().map(Origin::name).collect();
    read.extend(
        job.settings
            .reading
            .stdin_name
            .iter()
            .map(|name| name.to_string_lossy().into_owned()),
    );
    Ok(Baseline::entries_of_other_files(
        &String::from_utf8_lossy(&old),
        &read,
        &std::env::current_dir()?,
    ))
}
