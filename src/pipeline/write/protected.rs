//! The files that a run reads, and so must not write to under any name.

use std::hash::BuildHasher;
use std::path::Path;

use rustc_hash::{FxBuildHasher, FxHashMap};
use same_file::Handle;

use crate::base::{Result, ensure};
use crate::pipeline::input::Origin;

pub(crate) struct ProtectedFiles {
    /// The inputs by the hash of their handles, since the handles themselves would keep every input open.
    origins: FxHashMap<u64, Vec<Origin>>,
}

impl ProtectedFiles {
    pub(crate) fn new(inputs: &[Origin]) -> Self {
        let mut origins: FxHashMap<u64, Vec<Origin>> = FxHashMap::default();
        for input in inputs {
            if let Some(handle) = handle_of(input) {
                let hash = FxBuildHasher.hash_one(&handle);
                origins.entry(hash).or_default().push(input.clone());
            }
        }
        Self { origins }
    }

    /// Fails if the output is one of the protected files. `name` is for the message.
    pub(crate) fn check(&self, output: &Handle, name: &str) -> Result<()> {
        let Some(candidates) = self.origins.get(&FxBuildHasher.hash_one(output)) else {
            return Ok(());
        };
        let is_output = |input| handle_of(input).as_ref() == Some(output);
        ensure!(
            !candidates.iter().any(is_output),
            Usage,
            "{name} is also an input, and would be destroyed; write somewhere else"
        );
        Ok(())
    }
}

/// The handle of a regular file that exists, or else `None`. Opening a pipe could block for ever.
pub(crate) fn handle_of_file(path: &Path) -> Option<Handle> {
    if path.is_file() {
        Handle::from_path(path).ok()
    } else {
        None
    }
}

fn handle_of(input: &Origin) -> Option<Handle> {
    match input {
        Origin::File(path) => handle_of_file(path),
        Origin::StandardInput => Handle::stdin().ok(),
        _ => None,
    }
}
