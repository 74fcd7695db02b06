//! A file of findings that are known, and so are not reported.
//!
//! It is JSON, with a line for its version and a line for each finding, sorted so that a diff shows
//! just the findings that came and went.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::diagnostic::Diagnostic;
use super::identity::Identity;
use crate::report::json;

/// Raise this for any change to the lines or to [`Identity`], and keep reading the old form.
const FORMAT_VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    chesstool_baseline: u64,
}

/// One finding. The order of the fields is that of the file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct BaselineEntry {
    file: String,
    /// As text, since a later release may have written codes that this one does not know.
    code: String,
    /// Only for people.
    #[serde(default)]
    about: String,
    id: String,
}

impl BaselineEntry {
    /// `folder` is the one that the run started in.
    pub(super) fn new(diagnostic: &Diagnostic<'_>, identity: Identity, folder: &Path) -> Self {
        Self {
            file: stored_path(diagnostic.file(), folder),
            code: diagnostic.finding.code.to_string(),
            about: identity.label,
            id: format!("{:016x}", identity.hash),
        }
    }
}

/// The same for `games.pgn`, `./games.pgn` and its absolute path, and on every system.
fn stored_path(name: &str, folder: &Path) -> String {
    let path = Path::new(name);
    let parts = path.strip_prefix(folder).unwrap_or(path).components();
    let tidy: PathBuf = parts.filter(|part| *part != Component::CurDir).collect();
    tidy.to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/")
}

/// What is wrong in the file.
#[derive(Debug, thiserror::Error)]
#[error("{line}: {why}")]
pub(crate) struct BaselineError {
    line: usize,
    why: String,
}

/// The findings of an earlier run that this one has not met yet.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Baseline {
    /// How many there are, by file and by id.
    unmet: BTreeMap<String, BTreeMap<String, u64>>,
}

impl Baseline {
    pub(crate) fn parse(text: &str) -> Result<Self, BaselineError> {
        let text = text.replace("\r\n", "\n");
        let mut lines = (1..)
            .zip(text.split(['\n', '\r']))
            .filter(|(_, line)| !line.trim().is_empty());
        let (line, header) = lines.next().unwrap_or((1, ""));
        check_header(header).map_err(|why| BaselineError { line, why })?;

        let mut baseline = Self::default();
        for (line, text) in lines {
            // Merging two baselines by joining them leaves a header in the middle.
            if check_header(text).is_ok() {
                continue;
            }
            let entry: BaselineEntry = serde_json::from_str(text).map_err(|_| BaselineError {
                line,
                why: "expected a finding with `file`, `code` and `id`; `--write-baseline` writes the file afresh".into(),
            })?;
            *baseline
                .unmet
                .entry(entry.file)
                .or_default()
                .entry(entry.id)
                .or_default() += 1;
        }
        Ok(baseline)
    }

    /// Whether a file's text looks like a baseline, if only one that a merge has broken.
    pub(crate) fn is_start_of_one(text: &[u8]) -> bool {
        let start = &text[..text.len().min(1000)];
        memchr::memmem::find(start, b"\"chesstool_baseline\"").is_some()
    }

    /// The text of a file with these findings.
    pub(crate) fn write(mut entries: Vec<BaselineEntry>) -> String {
        entries.sort_unstable();
        let mut text = String::new();
        json::push(
            &mut text,
            &Header {
                chesstool_baseline: FORMAT_VERSION,
            },
        );
        text.push('\n');
        for entry in &entries {
            json::push(&mut text, entry);
            text.push('\n');
        }
        text
    }

    /// Says whether a finding is known. A line excuses only one, so a second that is just like it is new.
    pub(super) fn excuse(&mut self, finding: &BaselineEntry) -> bool {
        let ids = self.unmet.get_mut(&finding.file);
        match ids.and_then(|ids| ids.get_mut(&finding.id)) {
            Some(count) if *count > 0 => {
                *count -= 1;
                true
            }
            _ => false,
        }
    }

    /// How many of its findings in this input have not been met. `folder` is as for [`BaselineEntry::new`].
    pub(super) fn unmet_in(&self, name: &str, folder: &Path) -> u64 {
        let ids = self.unmet.get(&stored_path(name, folder));
        ids.map_or(0, |ids| ids.values().sum())
    }
}

fn check_header(line: &str) -> Result<(), String> {
    match serde_json::from_str(line) {
        Ok(Header {
            chesstool_baseline: FORMAT_VERSION,
        }) => Ok(()),
        Ok(Header {
            chesstool_baseline: version,
        }) if version > FORMAT_VERSION => Err(format!(
            "this is format version {version}, and this release reads {FORMAT_VERSION}; upgrade chesstool"
        )),
        _ => Err("this is no baseline; `--write-baseline` writes one".into()),
    }
}
