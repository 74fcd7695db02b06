//! The flags that read and write a baseline.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueHint};
use indicatif::HumanCount;

use super::console::Console;
use super::destination::Destination;
use crate::pipeline::{Origin, read_text};
use crate::report::findings::{Baseline, KnownFindings};
use crate::report::printable;
use crate::wording::count_of;

#[derive(Args)]
#[command(next_help_heading = super::rule_args::HEADING)]
pub(super) struct BaselineArgs {
    /// Report only the findings that are not in this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    baseline: Option<PathBuf>,
    /// Store all findings in this file, and report none
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["baseline", "shard"])]
    write_baseline: Option<PathBuf>,
}

impl BaselineArgs {
    /// The file that is read, and so must not be written to.
    pub(super) fn input(&self) -> Option<Origin> {
        self.baseline.clone().map(Origin::File)
    }

    pub(super) fn known_findings(&self) -> Result<Option<KnownFindings>> {
        let Some(path) = &self.baseline else {
            return Ok(self
                .write_baseline
                .as_ref()
                .map(|_| KnownFindings::Writing(Vec::new())));
        };
        let name = path.display();
        let text = read_text(path).with_context(|| format!("cannot read {name}"))?;
        let baseline = Baseline::parse(&String::from_utf8_lossy(&text))
            .map_err(|error| anyhow!("{name}:{error}"))?;
        Ok(Some(KnownFindings::reading(baseline)))
    }

    /// Opens the file to write before the run, so that a bad path costs no time.
    pub(super) fn open_output(
        &self,
        inputs: &[Origin],
        console: &Console,
    ) -> Result<Option<Destination>> {
        let Some(path) = &self.write_baseline else {
            return Ok(None);
        };
        ensure!(path.as_os_str() != "-", "--write-baseline needs a file");
        // `--write-baseline games.pgn more.pgn` takes the first of the games for the baseline.
        if path.is_file() {
            let old = read_text(path).unwrap_or_default();
            ensure!(
                old.trim_ascii().is_empty() || Baseline::is_start_of_one(&old),
                "{} is no baseline, so it is not replaced; delete it, or name another file",
                path.display()
            );
        }
        let file = Destination::create(path, inputs)?;
        ensure!(
            !console.writes_to(&file),
            "--output and --write-baseline name the same file"
        );
        Ok(Some(file))
    }
}

/// Writes the new baseline, if there is one, and gives a line for the summary.
pub(super) fn conclude(
    known: KnownFindings,
    output: Option<Destination>,
    console: &mut Console,
) -> Result<String> {
    match known {
        KnownFindings::Reading { excused, gone, .. } => {
            let mut line = format!("Left out {} of the baseline", count_of(excused, "finding"));
            if gone > 0 {
                line += &format!(
                    "; it has {} more, which this run did not find",
                    HumanCount(gone)
                );
            }
            Ok(line + "\n")
        }
        KnownFindings::Writing(entries) => {
            let mut file = output.context("there is no file for the baseline")?;
            let line = format!(
                "Stored {} in {}\n",
                count_of(entries.len() as u64, "finding"),
                printable(file.name())
            );
            file.write(Baseline::write(entries).as_bytes())?;
            console.commit_at_end(file);
            Ok(line)
        }
    }
}
