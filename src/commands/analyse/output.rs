//! Writes the results of `analyse` in the order of the input, and sums them up.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

use super::Goal;
use super::task::GameTask;
use super::worker::{Finished, Omission, TaskOutcome};
use crate::base::wording::count_of;
use crate::cli::console::{Console, Exit};
use crate::commands::output::{
    Arrangement, Edges, FormatOptions, GameBatch, GameFormat, GameOutput, Item,
};
use crate::pgn::GameTree;
use crate::query::Refusals;
use crate::report::positions::{PositionRow, PositionRowFormat};
use crate::report::{AnalysisSummary, Style, printable};

/// How games and positions are written. A run writes only one of the two.
pub(crate) struct AnalysisFormats {
    /// `None` if the flags ask for rows.
    pub(crate) of_games: Option<GameFormat>,
    /// `None` if the flags ask for games.
    pub(crate) of_positions: Option<PositionRowFormat>,
    pub(crate) options: FormatOptions,

    /// Whether no flag asks for a layout or a language, which a copied game would not have.
    pub(crate) keeps_spelling: bool,
    pub(crate) arrangement: Arrangement,
    pub(crate) style: Style,
}

impl AnalysisFormats {
    /// Whether a game that is not analysed can be written as it was read.
    pub(super) fn copies_games(&self) -> bool {
        self.of_games == Some(GameFormat::Pgn)
    }

    pub(super) fn refusals(&self) -> Refusals {
        const FOR_GAMES: &str = "those are written as pgn or html; for rows, pipe that into `chesstool replay --per-move`";
        const FOR_POSITIONS: &str =
            "those give rows as table, csv or jsonl, and take no flags for games";
        Refusals {
            games: self.of_games.is_none().then_some(FOR_GAMES),
            positions: self.of_positions.is_none().then_some(FOR_POSITIONS),
            refuses_mixture: true,
        }
    }
}

pub(super) struct AnalysisOutput<'a> {
    formats: &'a AnalysisFormats,
    games: GameOutput,
    summary: AnalysisSummary,
    /// How many games or positions the engine could not search, for each reason.
    unable: BTreeMap<String, u64>,
}

impl<'a> AnalysisOutput<'a> {
    pub(super) fn new(formats: &'a AnalysisFormats, games: GameOutput) -> Self {
        Self {
            formats,
            games,
            summary: AnalysisSummary::default(),
            unable: BTreeMap::new(),
        }
    }

    pub(super) fn write(&mut self, finished: Finished, console: &mut Console) -> io::Result<()> {
        match finished.omission {
            Some(Omission::Unable(why)) => *self.unable.entry(why).or_default() += 1,
            Some(Omission::Failed(message)) => {
                console.raise(Exit::InputHasErrors);
                console.note(&format!("{}\n", printable(&message)));
            }
            None => {}
        }

        let mut batch = self.formats.arrangement.new_batch();
        match finished.outcome {
            TaskOutcome::Position(row) => return self.write_row(&row, console),
            TaskOutcome::Puzzles(puzzles) => {
                self.summary.games += 1;
                self.summary.puzzles += puzzles.len() as u64;
                for puzzle in &puzzles {
                    self.push_tree(puzzle, &mut batch);
                }
            }
            TaskOutcome::Analysed(tree, evaluations) => {
                self.summary.analysed += 1;
                let tags = |name: &str| tree.tag(name).map(Cow::from);
                self.summary.add_game(&tags, Some(&evaluations));
                self.push_tree(&tree, &mut batch);
            }
            TaskOutcome::Unchanged(game) => self.push_unchanged(&game, &mut batch),
        }

        batch.end_record_with_gap();
        self.games.write(finished.input, &batch, console)
    }

    fn push_unchanged(&mut self, game: &GameTask, batch: &mut GameBatch<'_>) {
        let original = &game.original;
        let tags = |name: &str| original.tags.value(name);
        self.summary.add_game(&tags, game.evaluations.as_ref());
        let is_rewritten = game.tree.is_some() && !self.formats.keeps_spelling;
        if self.formats.copies_games() && !is_rewritten {
            batch.push(Item {
                text: &original.text,
                tags: &tags,
                plies: original.plies,
                edges: Some(original.edges),
            });
        } else if let Some(tree) = &game.tree {
            self.push_tree(tree, batch);
        }
    }

    fn push_tree(&self, tree: &GameTree, batch: &mut GameBatch<'_>) {
        let mut text = Vec::new();
        self.formats.of_games.unwrap_or(GameFormat::Pgn).write(
            &mut text,
            tree,
            &self.formats.options,
        );
        batch.push(Item {
            text: &text,
            tags: &|name| tree.tag(name).map(Cow::from),
            plies: tree.ply_count(),
            edges: self.formats.copies_games().then_some(Edges::STANDARD),
        });
    }

    fn write_row(&mut self, row: &PositionRow, console: &mut Console) -> io::Result<()> {
        let format = self
            .formats
            .of_positions
            .unwrap_or(PositionRowFormat::Table);
        let style = Style {
            palette: console.palette,
            ..self.formats.style
        };
        if self.summary.positions == 0 {
            console.print(&format.header(style))?;
        }
        self.summary.add_position(row);
        console.print(&format.row(row, style))
    }

    pub(super) fn finish(self, goal: Goal, console: &mut Console) -> io::Result<()> {
        self.games.finish(console)?;

        let thing = if self.summary.positions > 0 {
            "position"
        } else {
            "game"
        };
        for (why, count) in self.unable {
            console.note(&format!(
                "note: did not analyse {}: {why}\n",
                count_of(count, thing)
            ));
        }
        if !console.is_quiet {
            console.note(&self.summary.text(goal.puzzles, console.error_palette));
        }
        Ok(())
    }
}
