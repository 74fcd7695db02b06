//! What all the workers of one pass go by.

use super::syntax::{ChessSyntax, Wanted};
use crate::config::Settings;
use crate::lint::{JudgedRules, RulesAcrossGames};
use crate::pgn::Game;
use crate::select::Selection;

pub(crate) struct PassContext {
    pub(super) settings: Settings,
    pub(crate) syntax: ChessSyntax,
    pub(super) across_games: RulesAcrossGames,
    pub(super) judged: JudgedRules,
    /// Whether line and game numbers must be right in a shard too, for which it has to read the text
    /// of the other shards.
    pub(super) reads_other_shards: bool,
    /// The games that it turns down on their text are not replayed, unless games are compared.
    pub(super) selection: Option<Selection>,
    /// Only a check of whole files does, since a shard does not know the neighbours of its first game.
    pub(super) compares_neighbours: bool,
}

impl PassContext {
    pub(crate) fn new(settings: Settings, wanted: Wanted) -> Self {
        let rules = settings.rules.for_path(None);
        Self {
            syntax: ChessSyntax {
                wanted,
                code_page: settings.code_page(),
            },
            across_games: RulesAcrossGames::start(&rules, settings.rules.repertoire()),
            judged: JudgedRules::new(&rules, settings.judge.clone()),
            reads_other_shards: true,
            selection: None,
            compares_neighbours: false,
            settings,
        }
    }

    pub(crate) fn with_neighbour_rules(self) -> Self {
        Self {
            compares_neighbours: true,
            ..self
        }
    }

    /// For a command that shows no line or game numbers, and so can skip the other shards.
    pub(super) fn without_numbering_shards(self) -> Self {
        Self {
            reads_other_shards: false,
            ..self
        }
    }

    /// For a command to which one game does not matter for another.
    pub(super) fn without_rules_across_games(self) -> Self {
        Self {
            across_games: RulesAcrossGames::default(),
            ..self
        }
    }

    /// For the game with this number in its file.
    pub(super) fn needs_replay(&self, game: &Game<'_>, number: u64) -> bool {
        self.selection
            .as_ref()
            .is_none_or(|selection| selection.may_take(game, number))
    }

    pub(super) fn compares_games(&self) -> bool {
        !self.across_games.is_empty()
    }
}
