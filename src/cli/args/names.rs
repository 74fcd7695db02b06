//! The flag that gives players new names.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};

use super::game::INPUT_HEADING;
use crate::query::Job;

#[derive(Args)]
#[command(next_help_heading = INPUT_HEADING)]
pub(crate) struct NameArgs {
    /// Replace players' names from a CSV with the columns from and to
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    names: Option<PathBuf>,
}

impl NameArgs {
    /// Makes the job's games show the new names of the flag's table, or else of the configuration's.
    pub(crate) fn apply(&self, job: &mut Job) -> Result<()> {
        job.read_names(self.names.as_deref())
    }
}
