//! Finds and parses `chesstool.toml`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::EncodingName;
use super::patterns::{Patterns, absolute};
use crate::base::{Error, Result, unknown};
use crate::chess::Language;
use crate::lint::{Codes, Group, RuleChoice, Side};
use crate::openings::BUILTIN_LIST;
use crate::pipeline::SideFile;

const FILE_NAME: &str = "chesstool.toml";

/// The newest version of the format. Raise it for any change under which an older file would mean
/// something else, and keep reading the old format.
const FORMAT_VERSION: i64 = 1;

const KEYS: &[&str] = &[
    "version",
    "select",
    "ignore",
    "deny",
    "strict",
    "audit",
    "repertoire",
    "exclude",
    "lang",
    "encoding",
    "openings",
    "names",
    "variants",
    "per-file-ignores",
];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
struct Stored {
    #[serde(rename = "version")]
    _version: Option<u32>,
    select: Vec<Codes>,
    ignore: Vec<Codes>,
    deny: Vec<Codes>,
    strict: bool,
    audit: bool,
    repertoire: Option<Side>,
    exclude: Vec<String>,
    lang: Option<Language>,
    encoding: Option<EncodingName>,
    openings: Option<PathBuf>,
    names: Option<PathBuf>,
    variants: Option<bool>,
    per_file_ignores: BTreeMap<String, Vec<Codes>>,
}

#[derive(Clone, Default)]
pub(crate) struct Config {
    /// The file that the configuration was read from.
    pub(crate) path: Option<PathBuf>,
    /// The file that lists the names of openings, or a folder of such files.
    pub(crate) openings: Option<PathBuf>,
    /// The table of players' names and their replacements.
    pub(crate) names: Option<PathBuf>,
    /// The folder of the configuration file, which patterns are relative to.
    root: PathBuf,
    exclude: Patterns,
    per_file: Vec<(Patterns, RuleChoice)>,
    pub(crate) rules: RuleChoice,
    pub(crate) language: Option<Language>,
    pub(crate) encoding: Option<EncodingName>,
    pub(crate) replays_variants: Option<bool>,
}

impl Config {
    /// Loads the nearest configuration in the current folder or above it, or else returns the default.
    pub(crate) fn discover() -> Result<Self> {
        // A relative path is shorter in a message, and the same on every machine.
        let mut relative = PathBuf::new();
        for folder in std::env::current_dir().unwrap_or_default().ancestors() {
            if folder.join(FILE_NAME).is_file() {
                return Self::load(&relative.join(FILE_NAME));
            }
            relative.push("..");
        }
        Ok(Self::default())
    }

    pub(crate) fn load(path: &Path) -> Result<Self> {
        let text = SideFile::Configuration.read(path)?;
        let text = String::from_utf8_lossy(&text);
        let mut config = Self::parse(&text).map_err(Error::in_file(path))?;
        config.path = Some(path.to_owned());
        config.root = absolute(path);
        config.root.pop();
        if let Some(openings) = &mut config.openings
            && openings.as_os_str() != BUILTIN_LIST
        {
            *openings = path.with_file_name("").join(&openings);
        }
        if let Some(names) = &mut config.names {
            *names = path.with_file_name("").join(&names);
        }
        Ok(config)
    }

    /// Parses a configuration. An error's message starts with its line and column.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let document = ConfigDocument::parse(text)?;
        document.check_version()?;
        document.check_keys()?;
        let stored: Stored = toml::from_str(text).map_err(|error| toml_error(text, &error))?;

        let exclude =
            Patterns::new(&stored.exclude).map_err(|error| document.error_at("exclude", error))?;
        let per_file = by_code(&stored.per_file_ignores)
            .map_err(|error| document.error_at("per-file-ignores", error))?;
        let rules = RuleChoice {
            groups: Group::chosen(stored.strict, stored.audit),
            repertoire: stored.repertoire,
            select: stored.select,
            ignore: stored.ignore,
            deny: stored.deny,
        };
        Ok(Self {
            exclude,
            per_file,
            rules,
            language: stored.lang,
            encoding: stored.encoding,
            replays_variants: stored.variants,
            openings: stored.openings,
            names: stored.names,
            ..Self::default()
        })
    }

    pub(crate) fn excludes(&self, path: &Path) -> bool {
        // A folder must still be searched, since a `!` pattern may re-include files in it.
        let may_hold_exception = self.exclude.has_exceptions() && path.is_dir();
        !may_hold_exception && self.exclude.matches(&self.root, path)
    }

    /// The entries of `per-file-ignores` that match a file.
    pub(crate) fn choices_for(&self, path: &Path) -> impl Iterator<Item = &RuleChoice> {
        let entries = self.per_file.iter();
        entries.filter_map(|(pattern, choice)| pattern.matches(&self.root, path).then_some(choice))
    }

    /// This configuration for searching a folder that the user has named, and that is therefore not excluded.
    pub(crate) fn for_named_folder(&self, folder: &Path) -> Self {
        Self {
            root: self.root.clone(),
            exclude: self.exclude.without_folder(&self.root, folder),
            ..Self::default()
        }
    }
}

/// Gathers the patterns of `per-file-ignores` by code, so that a path is matched once for each code however many
/// patterns there are.
fn by_code(
    ignores: &BTreeMap<String, Vec<Codes>>,
) -> Result<Vec<(Patterns, RuleChoice)>, ignore::Error> {
    Patterns::new(ignores.keys())?;
    let mut patterns: BTreeMap<Codes, Vec<&String>> = BTreeMap::new();
    // Each pattern stands alone, so an exception has nothing to undo.
    for (pattern, ignored) in ignores
        .iter()
        .filter(|(pattern, _)| !pattern.starts_with('!'))
    {
        for &codes in ignored {
            patterns.entry(codes).or_default().push(pattern);
        }
    }
    let with_choice = |(codes, patterns)| {
        let mut choice = RuleChoice::default();
        choice.ignore.push(codes);
        Ok((Patterns::new(patterns)?, choice))
    };
    patterns.into_iter().map(with_choice).collect()
}

/// A configuration's keys with their spans, before their values are checked.
struct ConfigDocument<'a> {
    text: &'a str,
    keys: BTreeMap<Spanned<String>, toml::Value>,
}

impl<'a> ConfigDocument<'a> {
    fn parse(text: &'a str) -> Result<Self> {
        let keys = toml::from_str(text).map_err(|error| toml_error(text, &error))?;
        Ok(Self { text, keys })
    }

    fn check_version(&self) -> Result<()> {
        match self.keys.get("version").and_then(toml::Value::as_integer) {
            Some(version) if version > FORMAT_VERSION => {
                let message = format!(
                    "this is format version {version}, and this release reads {FORMAT_VERSION}; upgrade chesstool"
                );
                Err(self.error_at("version", message))
            }
            _ => Ok(()),
        }
    }

    fn check_keys(&self) -> Result<()> {
        for key in self.keys.keys() {
            let name = key.get_ref();
            if !KEYS.contains(&name.as_str()) {
                return Err(self.error_at(name, unknown("key", name, KEYS.iter().copied())));
            }
        }
        Ok(())
    }

    fn error_at(&self, key: &str, message: impl Display) -> Error {
        let entry = self.keys.get_key_value(key);
        let offset = entry.map_or(0, |(key, _)| key.span().start);
        error_at_offset(self.text, offset, message)
    }
}

fn toml_error(text: &str, error: &toml::de::Error) -> Error {
    let offset = error.span().map_or(0, |span| span.start);
    error_at_offset(text, offset, error.message())
}

fn error_at_offset(text: &str, offset: usize, message: impl Display) -> Error {
    let before = &text[..text.floor_char_boundary(offset)];
    let line = before.matches('\n').count() + 1;
    let last_line = before.rsplit('\n').next().unwrap_or_default();
    let column = last_line.chars().count() + 1;
    Error::BadFile(format!("{line}:{column}: {message}"))
}
