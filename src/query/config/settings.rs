//! The settings of a run, resolved once from the configuration and from what the user asked for.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::encoding::EncodingName;
use super::file::Config;
use crate::base::named::Named;
use crate::chess::notation::Language;
use crate::chess::{Color, SearchDepth};
use crate::lint::{Code, Group, Judge, JudgedRules, RuleChoice, RuleSet};
use crate::pgn::{CodePage, GameKind, NameTable};
use crate::pipeline::ReadOptions;
use crate::replay::{Letters, ReplayOptions};

/// The settings given on the command line, which override the configuration.
#[derive(Default)]
pub(crate) struct Overrides {
    pub(crate) letters: Option<Letters>,
    pub(crate) encoding: Option<EncodingName>,
    pub(crate) rules: RuleChoice,
    pub(crate) judge: Judge,
    pub(crate) search_depth: SearchDepth,
    pub(crate) finds_repairs: bool,
    pub(crate) replays_variants: Option<bool>,
    /// How to read the inputs. Its encoding is ignored in favour of the field above.
    pub(crate) reading: ReadOptions,
}

#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub(crate) reading: ReadOptions,
    pub(crate) replay: ReplayOptions,
    /// The variant of positions that are read one to a line, which have no tag to name it.
    pub(crate) kind_of_positions: GameKind,
    /// The players' new names.
    pub(crate) names: Option<Arc<NameTable>>,
    pub(crate) rules: RuleSettings,
    pub(crate) judge: Judge,
}

impl Settings {
    pub(crate) fn resolve(config: Config, overrides: Overrides) -> Self {
        let encoding = overrides.encoding.or(config.encoding);
        let configured_letters = config.language.map(Letters::Only);
        Self {
            reading: ReadOptions {
                encoding: encoding.map(|name| name.0),
                ..overrides.reading
            },
            replay: ReplayOptions {
                letters: overrides.letters.or(configured_letters).unwrap_or_default(),
                search_depth: overrides.search_depth,
                finds_repairs: overrides.finds_repairs,
                plays_null_moves: false,
                skips_variants: overrides.replays_variants.or(config.replays_variants)
                    == Some(false),
            },
            kind_of_positions: GameKind::Chess,
            names: None,
            rules: RuleSettings {
                config,
                overrides: overrides.rules,
            },
            judge: overrides.judge,
        }
    }

    /// The library's settings: the defaults, but skipping variants, since its positions are those of chess.
    pub(crate) fn of_library() -> Self {
        let mut settings = Self::default();
        settings.replay.skips_variants = true;
        settings
    }

    /// Refuses settings under which something that was asked for would silently not be done.
    pub(crate) fn check(&self) -> Result<()> {
        let rules = &self.rules;
        ensure!(
            rules.repertoire().is_some() || !rules.asks_for(Code::ConflictingReply),
            "conflicting-reply needs a side, as in `--repertoire white`"
        );
        let is_engine_idle = self.judge.has_engine()
            && JudgedRules::new(&rules.for_path(None), Judge::default()).is_empty();
        ensure!(
            !is_engine_idle,
            "--engine has nothing to judge; select phantom-move or suspect-result"
        );
        Ok(())
    }

    /// The requested rules and flags that do nothing in a variant, named as the user would type them.
    pub(crate) fn chess_only(&self) -> Vec<String> {
        let rules = self.rules.for_path(None);
        let is_asked_for =
            |code: Code| code.rule().group != Group::Default || self.rules.asks_for(code);
        let codes = Code::ALL
            .iter()
            .filter(|&&code| code.is_chess_only() && rules.is_on(code) && is_asked_for(code));
        let mut names: Vec<String> = codes.map(Code::to_string).collect();
        if self.replay.search_depth == SearchDepth::Full {
            names.push("--deep".into());
        }
        names
    }

    /// The language in which moves are shown to the reader.
    pub(crate) fn language(&self) -> Language {
        self.replay.letters.named()
    }

    /// The code page of text that is not UTF-8, and that the pipeline has not transcoded.
    pub(crate) fn code_page(&self) -> CodePage {
        CodePage {
            named: self
                .reading
                .encoding
                .filter(|encoding| encoding.is_single_byte()),
        }
    }
}

/// Which rules are on in which file.
#[derive(Clone, Default)]
pub(crate) struct RuleSettings {
    config: Config,
    overrides: RuleChoice,
}

impl RuleSettings {
    /// The side whose moves are a repertoire.
    pub(crate) fn repertoire(&self) -> Option<Color> {
        self.overrides
            .repertoire
            .or(self.config.rules.repertoire)
            .map(Color::from)
    }

    /// Whether a flag or the configuration names this code, to have it reported.
    fn asks_for(&self, code: Code) -> bool {
        self.overrides.asks_for(code) || self.config.rules.asks_for(code)
    }

    /// The rules for a file. Flags override the configuration, but undo a per-file ignore only by naming its code.
    pub(crate) fn for_path(&self, path: Option<&Path>) -> RuleSet {
        let mut rules = RuleSet::default();
        self.config.rules.apply_groups(&mut rules);
        self.config.rules.apply_codes(&mut rules);
        self.overrides.apply_groups(&mut rules);
        if let Some(path) = path {
            for choice in self.config.choices_for(path) {
                choice.apply_groups(&mut rules);
                choice.apply_codes(&mut rules);
            }
        }
        self.overrides.apply_codes(&mut rules);

        self.config.rules.deny_words(&mut rules);
        self.overrides.deny_words(&mut rules);
        rules
    }
}
