//! Patterns for paths, as in `.gitignore`.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

/// A list of path patterns. One with a slash matches from the configuration's folder, and one without
/// at any depth. One that starts with `!` re-includes what earlier ones matched.
#[derive(Clone)]
pub(super) struct Patterns {
    lines: Arc<[String]>,
    matcher: Arc<Gitignore>,
}

impl Default for Patterns {
    fn default() -> Self {
        Self {
            lines: Arc::default(),
            matcher: Gitignore::empty().into(),
        }
    }
}

impl Patterns {
    pub(super) fn new<'a>(
        patterns: impl IntoIterator<Item = &'a String>,
    ) -> Result<Self, ignore::Error> {
        let mut builder = GitignoreBuilder::new(".");
        builder.allow_unclosed_class(false);
        let lines: Arc<[String]> = patterns.into_iter().cloned().collect();
        for pattern in &*lines {
            builder.add_line(None, &as_gitignore_line(pattern))?;
        }
        Ok(Self {
            matcher: builder.build()?.into(),
            lines,
        })
    }

    pub(super) fn has_exceptions(&self) -> bool {
        self.matcher.num_whitelists() > 0
    }

    /// Whether the patterns match the path, or a folder that it is in. Outside `root`, only its name counts.
    pub(super) fn matches(&self, root: &Path, path: &Path) -> bool {
        if self.matcher.is_empty() {
            return false;
        }
        let path = absolute(path);
        let relative = match path.strip_prefix(root) {
            Ok(relative) => relative,
            Err(_) => Path::new(path.file_name().unwrap_or_default()),
        };
        let verdict = || self.matcher.matched_path_or_any_parents(relative, false);
        !relative.as_os_str().is_empty() && verdict().is_ignore()
    }

    /// These patterns without those that match all that is in a folder below `root`.
    pub(super) fn without_folder(&self, root: &Path, folder: &Path) -> Self {
        // No pattern names this file, so one that matches it matches any.
        let any_file = folder.join("\u{1}");
        if !folder.is_dir() || root.starts_with(absolute(folder)) || !self.matches(root, &any_file)
        {
            return self.clone();
        }
        let matches_folder =
            |line| Self::new([line]).is_ok_and(|pattern| pattern.matches(root, &any_file));
        Self::new(self.lines.iter().filter(|&line| !matches_folder(line))).unwrap_or_default()
    }
}

/// Translates a pattern to `.gitignore` syntax. Ours differs in that a pattern may start with `./`, a `/`
/// at its end means nothing, and a `#` starts no comment.
fn as_gitignore_line(pattern: &str) -> String {
    if let Some(exception) = pattern.strip_prefix('!') {
        return format!("!{}", as_gitignore_line(exception));
    }
    let pattern = pattern.trim_end_matches('/');
    if pattern.starts_with('#') {
        return format!("\\{pattern}");
    }
    match pattern.strip_prefix("./") {
        Some(anchored) => format!("/{anchored}"),
        None => pattern.to_owned(),
    }
}

/// The absolute form of a path, with every `..` resolved textually.
pub(super) fn absolute(path: &Path) -> PathBuf {
    let from_root = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let mut clean = PathBuf::new();
    for part in from_root.components() {
        if part == Component::ParentDir {
            clean.pop();
        } else {
            clean.push(part);
        }
    }
    clean
}
