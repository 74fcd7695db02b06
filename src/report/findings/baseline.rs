//! A file of findings that are known, and so are not reported.
//!
//! It is JSON, with a line for its version and a line for each finding, sorted so that a diff shows
//! just the findings that came and went.

use std::path::{Component, Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::diagnostic::Diagnostic;
use super::identity::FindingIdentity;
use crate::report::json;

/// Raise this for any change to the lines or to [`FindingIdentity`], and keep reading the old format.
const FORMAT_VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct BaselineHeader {
    chesstool_baseline: u64,
}

/// One finding in a baseline. The file is sorted by these fields, in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct BaselineEntry {
    file: String,
    /// The finding's code. It is text, since a later release may write codes that this one does not know.
    code: String,
    /// A description for people who read the file. It is not used in matching.
    #[serde(default)]
    about: String,
    id: String,
}

impl BaselineEntry {
    /// Makes the entry for a finding. Its path is relative to `folder`, in which the run started.
    pub(super) fn new(diagnostic: &Diagnostic<'_>, folder: &Path) -> Self {
        let identity = FindingIdentity::of(diagnostic);
        Self {
            file: stored_path(diagnostic.file(), folder),
            code: diagnostic.finding.code.to_string(),
            about: identity.label,
            id: format!("{:016x}", identity.hash),
        }
    }
}

/// Normalises a path, so that it is the same for `games.pgn`, `./games.pgn` and the absolute path, on every system.
fn stored_path(name: &str, folder: &Path) -> String {
    let path = Path::new(name);
    let parts = path.strip_prefix(folder).unwrap_or(path).components();
    let clean: PathBuf = parts.filter(|part| *part != Component::CurDir).collect();
    clean
        .to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/")
}

/// Why a baseline cannot be parsed, and on which line.
#[derive(Debug, thiserror::Error)]
#[error("{line}: {why}")]
pub(crate) struct BaselineError {
    line: usize,
    why: String,
}

/// The findings of an earlier run that this run has not seen yet.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Baseline {
    /// The number of such findings, by file and then by id.
    unmet: FxHashMap<String, FxHashMap<String, u64>>,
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
                why: "expected a finding with `file`, `code` and `id`; `--write-baseline` writes the file again".into(),
            })?;
            let ids = baseline.unmet.entry(entry.file).or_default();
            *ids.entry(entry.id).or_default() += 1;
        }
        Ok(baseline)
    }

    /// Whether a file's text looks like a baseline, if only one that a merge has broken.
    pub(crate) fn looks_like_baseline(text: &[u8]) -> bool {
        let start = &text[..text.len().min(1000)];
        memchr::memmem::find(start, b"\"chesstool_baseline\"").is_some()
    }

    /// The entries of an old baseline that a new one keeps: those of files that exist and are not among `read`.
    /// Lines that cannot be parsed, such as the marks of a merge conflict, are dropped.
    pub(crate) fn entries_of_other_files(
        old: &str,
        read: &[String],
        folder: &Path,
    ) -> Vec<BaselineEntry> {
        let read: FxHashSet<PathBuf> = read
            .iter()
            .map(|name| stored_path(name, folder).into())
            .collect();
        // The file of a zip's member is among the ancestors of its name.
        let is_kept = |entry: &BaselineEntry| {
            let mut files = Path::new(&entry.file).ancestors();
            !files.clone().any(|file| read.contains(file))
                && files.any(|file| folder.join(file).is_file())
        };
        let entries = old
            .split(['\n', '\r'])
            .filter_map(|line| serde_json::from_str(line).ok());
        entries.filter(is_kept).collect()
    }

    /// Returns the text of a baseline file that holds these findings.
    pub(crate) fn write(mut entries: Vec<BaselineEntry>) -> String {
        entries.sort_unstable();
        let mut text = json::line(&BaselineHeader {
            chesstool_baseline: FORMAT_VERSION,
        });
        text.extend(entries.iter().map(json::line));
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

    /// Counts the baseline's findings in this input that have not been seen. `folder` is as for [`BaselineEntry::new`].
    pub(super) fn unmet_in(&self, name: &str, folder: &Path) -> u64 {
        let ids = self.unmet.get(&stored_path(name, folder));
        ids.map_or(0, |ids| ids.values().sum())
    }
}

fn check_header(line: &str) -> Result<(), String> {
    let header = serde_json::from_str::<BaselineHeader>(line);
    match header.map(|header| header.chesstool_baseline) {
        Ok(FORMAT_VERSION) => Ok(()),
        Ok(version) if version > FORMAT_VERSION => Err(format!(
            "this is format version {version}, and this release reads {FORMAT_VERSION}; upgrade chesstool"
        )),
        _ => Err("this is no baseline; `--write-baseline` writes one".into()),
    }
}
