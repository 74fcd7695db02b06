//! Reads the files of `stats --merge`, and adds them up.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::pipeline::read_text;
use crate::stats::{LoadError, Stats};

pub(super) fn merge(paths: &[PathBuf], max_rows: usize) -> Result<Stats> {
    let mut total: Option<Stats> = None;
    for path in paths {
        let part = load(path)?;
        let total = total.get_or_insert_with(|| Stats::new(part.request.clone()));
        ensure!(
            total.request.counts_the_same_as(&part.request),
            "cannot merge {} and {}: they differ in --by, --depth, --standings, --match or --openings",
            paths[0].display(),
            path.display()
        );
        total.request.show_events_as(&part.request);
        total.absorb(part, max_rows);
    }
    Ok(total.unwrap_or_default())
}

fn load(path: &Path) -> Result<Stats> {
    let name = path.display();
    let json = read_text(path).with_context(|| format!("cannot read {name}"))?;
    Stats::from_json(&json).map_err(|error| match error {
        LoadError::Malformed(cause) => {
            let why = "it is not the output of `stats --format json`";
            anyhow!("cannot merge {name}: {why}: {cause}")
        }
        LoadError::UnsupportedVersion { found, supported } => anyhow!(
            "cannot merge {name}: it has format version {found}, \
             and this release reads up to {supported}; upgrade chesstool"
        ),
    })
}
