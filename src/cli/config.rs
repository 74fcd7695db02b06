//! `chesstool.toml`.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use globset::{GlobBuilder, GlobMatcher};
use serde::Deserialize;
use toml::Spanned;

use super::rule_choice::RuleChoice;
use super::values::{Codes, EncodingName};
use crate::judge::Rules;
use crate::names::unknown;
use crate::notation::Language;

const FILE_NAME: &str = "chesstool.toml";
/// Raise this for any change under which an older file would mean something else, and keep reading the old form.
const FORMAT_VERSION: u32 = 1;
const KEYS: [&str; 9] = [
    "version",
    "select",
    "ignore",
    "deny",
    "strict",
    "exclude",
    "lang",
    "encoding",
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
    exclude: Vec<Pattern>,
    lang: Option<Language>,
    encoding: Option<EncodingName>,
    per_file_ignores: BTreeMap<String, Vec<Codes>>,
}

/// As in `.gitignore`: with a slash it matches from the configuration's folder, and without one at any depth.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Pattern(GlobMatcher);

impl TryFrom<String> for Pattern {
    type Error = globset::Error;

    fn try_from(pattern: String) -> Result<Self, Self::Error> {
        let pattern = pattern.trim_end_matches('/');
        let anchored = pattern.trim_start_matches("./").trim_start_matches('/');
        let glob = if pattern.contains('/') {
            anchored.to_owned()
        } else {
            format!("**/{pattern}")
        };
        Ok(Self(
            GlobBuilder::new(&glob)
                .literal_separator(true)
                .build()?
                .compile_matcher(),
        ))
    }
}

#[derive(Default)]
pub(crate) struct Config {
    /// The folder of the file.
    root: PathBuf,
    choice: RuleChoice,
    exclude: Vec<Pattern>,
    per_file: Vec<(Pattern, RuleChoice)>,
    pub(super) language: Option<Language>,
    pub(super) encoding: Option<EncodingName>,
}

impl Config {
    /// The nearest configuration in the current folder or above it.
    pub(super) fn discover() -> Result<Self> {
        let current = std::env::current_dir().unwrap_or_default();
        let found = current
            .ancestors()
            .enumerate()
            .find(|(_, folder)| folder.join(FILE_NAME).is_file());
        // A relative path is shorter in a message, and the same on every machine.
        found.map_or_else(
            || Ok(Self::default()),
            |(levels, _)| Self::load(&PathBuf::from_iter(vec![".."; levels]).join(FILE_NAME)),
        )
    }

    pub(super) fn load(path: &Path) -> Result<Self> {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let config = Self::parse(&encoding_rs::UTF_8.decode(&bytes).0)
            .map_err(|error| anyhow!("{}:{error}", path.display()))?;
        Ok(Self {
            root: absolute(path)
                .parent()
                .map(PathBuf::from)
                .unwrap_or_default(),
            ..config
        })
    }

    /// An error starts with its line and column.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let place = |offset: usize| {
            let before = &text[..text.floor_char_boundary(offset)];
            format!(
                "{}:{}",
                before.matches('\n').count() + 1,
                before
                    .chars()
                    .rev()
                    .take_while(|&letter| letter != '\n')
                    .count()
                    + 1
            )
        };
        let located = |error: toml::de::Error| {
            anyhow!(
                "{}: {}",
                place(error.span().map_or(0, |span| span.start)),
                error.message()
            )
        };
        let keys: BTreeMap<Spanned<String>, toml::Value> = toml::from_str(text).map_err(located)?;
        let place_of = |name: &str| {
            place(
                keys.keys()
                    .find(|key| key.get_ref() == name)
                    .map_or(0, |key| key.span().start),
            )
        };
        if let Some(version) = keys
            .get("version")
            .and_then(toml::Value::as_integer)
            .filter(|&version| version > FORMAT_VERSION.into())
        {
            bail!(
                "{}: this is format version {version}, and this release reads {FORMAT_VERSION}; upgrade chesstool",
                place_of("version")
            );
        }
        if let Some(key) = keys
            .keys()
            .find(|key| !KEYS.contains(&key.get_ref().as_str()))
        {
            bail!(
                "{}: {}",
                place(key.span().start),
                unknown("key", key.get_ref(), KEYS)
            );
        }

        let Stored {
            _version,
            select,
            ignore,
            deny,
            strict,
            exclude,
            lang,
            encoding,
            per_file_ignores,
        } = toml::from_str(text).map_err(located)?;
        let per_file = per_file_ignores.into_iter().map(|(pattern, ignore)| {
            let pattern = Pattern::try_from(pattern)
                .map_err(|error| anyhow!("{}: {error}", place_of("per-file-ignores")))?;
            Ok((
                pattern,
                RuleChoice {
                    ignore,
                    ..RuleChoice::default()
                },
            ))
        });
        let (choice, per_file) = (
            RuleChoice {
                select,
                ignore,
                deny,
                strict,
            },
            per_file.collect::<Result<_>>()?,
        );
        Ok(Self {
            root: PathBuf::new(),
            choice,
            exclude,
            per_file,
            language: lang,
            encoding,
        })
    }

    pub(super) fn excludes(&self, path: &Path) -> bool {
        self.exclude
            .iter()
            .any(|pattern| self.matches(pattern, path))
    }

    /// The rules for one file. Flags outrank the configuration, but only by naming a code do they undo a per-file ignore.
    pub(super) fn rules(&self, flags: &RuleChoice, path: Option<&Path>) -> Rules {
        let mut rules = Rules::default();
        self.choice.apply_groups(&mut rules);
        self.choice.apply_names(&mut rules);
        flags.apply_groups(&mut rules);
        for (_, ignores) in self
            .per_file
            .iter()
            .filter(|(pattern, _)| path.is_some_and(|path| self.matches(pattern, path)))
        {
            ignores.apply_groups(&mut rules);
            ignores.apply_names(&mut rules);
        }
        flags.apply_names(&mut rules);
        [&self.choice, flags]
            .into_iter()
            .for_each(|choice| choice.deny_groups(&mut rules));
        rules
    }

    /// Whether the pattern matches the path, or a folder that it is in.
    fn matches(&self, Pattern(glob): &Pattern, path: &Path) -> bool {
        let path = absolute(path);
        let relative = path
            .strip_prefix(&self.root)
            .ok()
            .or(path.file_name().map(Path::new));
        relative
            .into_iter()
            .flat_map(Path::ancestors)
            .any(|part| !part.as_os_str().is_empty() && glob.is_match(part))
    }
}

/// The path from the root, with every `..` taken out.
fn absolute(path: &Path) -> PathBuf {
    let mut clean = PathBuf::new();
    for part in std::path::absolute(path)
        .unwrap_or_else(|_| path.into())
        .components()
    {
        if part == Component::ParentDir {
            clean.pop();
        } else {
            clean.push(part);
        }
    }
    clean
}
