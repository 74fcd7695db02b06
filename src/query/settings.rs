//! The settings of a run, resolved once from the configuration and from what the user asked for.

use std::path::Path;
use std::sync::Arc;

use super::config::Config;
use crate::analysis::{EngineCommand, EnginePool, Tablebases};
use crate::base::{Named, Result, ensure, thread_count};
use crate::chess::{Color, Language, SearchDepth};
use crate::lint::{Code, Codes, Group, Judge, JudgedRules, JudgingEngine, RuleChoice, RuleSet};
use crate::pgn::{CodePage, GameKind, NameTable};
use crate::pipeline::ReadOptions;
use crate::query::question::Query;
use crate::replay::{Letters, ReplayOptions};
use crate::select::Selector;

const JUDGE_NODES: u64 = 100_000;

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
    /// Lays a query over the configuration. Any engine is started, and any tablebases are opened.
    pub(crate) fn resolve(query: &Query, config: &Config) -> Result<Self> {
        let named_letters = query.language.or(config.language).map(Letters::Only);
        let letters = named_letters.or(query.output_language.map(Letters::DetectBeside));
        let mut choice = query.rules.clone();
        // Asking for the games with a finding switches its rule on.
        let codes = query.selectors.values(Selector::Code);
        choice.select.extend(codes.map(Codes::One));

        let settings = Self {
            reading: ReadOptions {
                threads: thread_count(query.threads),
                encoding: query.encoding.or(config.encoding).map(|name| name.0),
                shard: query.shard,
                stdin_name: query.stdin_name.clone(),
                ..ReadOptions::default()
            },
            replay: ReplayOptions {
                letters: letters.unwrap_or_default(),
                search_depth: if query.deep {
                    SearchDepth::Full
                } else {
                    SearchDepth::Quick
                },
                finds_repairs: query.finds_repairs,
                plays_null_moves: false,
                skips_variants: query.replays_variants.or(config.replays_variants) == Some(false),
            },
            kind_of_positions: query.variant.map_or(GameKind::Chess, GameKind::Variant),
            names: None,
            rules: RuleSettings {
                config: config.clone(),
                overrides: choice,
            },
            judge: start_judge(query)?,
        };
        settings.check()?;
        Ok(settings)
    }

    /// The library's settings: the defaults, but skipping variants, since its positions are those of chess.
    pub(crate) fn of_library() -> Self {
        let mut settings = Self::default();
        settings.replay.skips_variants = true;
        settings
    }

    /// Refuses settings under which something that was asked for would silently not be done.
    fn check(&self) -> Result<()> {
        let rules = &self.rules;
        ensure!(
            rules.repertoire().is_some() || !rules.asks_for(Code::ConflictingReply),
            Usage,
            "conflicting-reply needs a side, as in `--repertoire white`"
        );
        let is_engine_idle = self.judge.has_engine()
            && JudgedRules::new(&rules.for_path(None), Judge::default()).is_empty();
        ensure!(
            !is_engine_idle,
            Usage,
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
        let encoding = self.reading.encoding;
        let named = encoding.filter(|encoding| encoding.is_single_byte());
        CodePage { named }
    }
}

fn start_judge(query: &Query) -> Result<Judge> {
    let mut judge = Judge::default();
    if !query.tablebases.is_empty() {
        judge.tablebases = Some(Tablebases::open(&query.tablebases)?.into());
    }
    if let Some(engine) = &query.engine {
        let engines = EnginePool::start(EngineCommand::parse(&engine.command, engine.timeout)?)?;
        judge.engine =
            Some(JudgingEngine::new(engines, engine.nodes.unwrap_or(JUDGE_NODES)).into());
    }
    Ok(judge)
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
        let side = self.overrides.repertoire.or(self.config.rules.repertoire);
        side.map(Color::from)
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
