//! `convert`: edits the chosen games, and writes them in a format.

use std::borrow::Cow;

use anyhow::Result;

use super::driver::Visitor;
use super::job::Job;
use crate::arrange::{Arrangement, GameBatch, GameOutput, Item};
use crate::console::{Console, Notes};
use crate::edit::{Correction, Merger, Obstacle, Rewriter};
use crate::pgn::{Game, GameTree};
use crate::record::{GameRecord, Record};
use crate::report::findings::FindingFormat;
use crate::report::games::{FormatOptions, GameFormat, PageFrame};

/// Settings that each worker needs to convert a game.
pub(crate) struct Converter {
    pub(crate) rewriter: Rewriter,
    pub(crate) format: GameFormat,
    pub(crate) options: FormatOptions,
    pub(crate) arrangement: Arrangement,
    pub(crate) route: Route,
}

/// How converted games get from the workers to the output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Route {
    /// Each game is written on its own, and may be sorted or split into files.
    Arranged,
    /// The games go through the format's gatherer, which combines them, as for an opening book.
    Gathered,
    /// The games' trees are merged before they are written.
    Merged,
}

/// What a worker makes of one batch. The route decides which of the last three fields holds the result.
pub(super) struct ConvertedBatch<'a> {
    /// The tree of the current game, whose storage is used again for the next.
    tree: GameTree,
    arranged: GameBatch<'a>,
    written: Vec<u8>,
    trees: Vec<GameTree>,
}

impl Visitor for Converter {
    type Output<'a> = ConvertedBatch<'a>;

    fn new_output(&self) -> ConvertedBatch<'_> {
        ConvertedBatch {
            tree: GameTree::default(),
            arranged: self.arrangement.new_batch(),
            written: Vec::new(),
            trees: Vec::new(),
        }
    }

    fn visit_game(
        &self,
        record: &Record<'_>,
        game: GameRecord<'_>,
        batch: &mut ConvertedBatch<'_>,
        notes: &mut Notes,
    ) {
        match self.convert(game, batch) {
            Ok(correction) => notes.report(
                record,
                &correction.remaining_findings(record.findings()),
                FindingFormat::Short,
            ),
            Err(obstacle) => {
                self.hold_place(game, batch);
                notes.report_briefly(record);
                notes.count_error();
                notes.add_line(&format!(
                    "{}:{}: left out game {}: {obstacle}",
                    record.source.input.name,
                    game.line(),
                    game.number
                ));
            }
        }
    }
}

impl Converter {
    /// Converts and writes the job's games. `frame` is the text around them, if they make an HTML page.
    pub(crate) fn run(
        &self,
        mut job: Job,
        frame: Option<&PageFrame>,
        mut output: GameOutput,
        console: &mut Console,
    ) -> Result<()> {
        job.limit = output.reading_limit();
        let mut gatherer = self.format.new_gatherer(&self.options);
        let mut merger = Merger::default();
        if let Some(frame) = frame {
            console.print_data(frame.head.as_bytes())?;
        }

        job.run(self, console, |batch, console| {
            let games = &batch.output;
            games.trees.iter().for_each(|tree| merger.add(tree));
            match &mut gatherer {
                Some(gatherer) => {
                    gatherer.add(&games.written, &mut |bytes| console.print_data(bytes))
                }
                None => output.write(batch.input.id, &games.arranged, console),
            }
        })?;

        if let Some(mut gatherer) = gatherer {
            gatherer.finish(&mut |bytes| console.print_data(bytes))?;
        }
        for tree in merger.into_trees() {
            let mut text = Vec::new();
            self.write(&mut tree?, &mut text);
            console.print_data(&text)?;
        }
        output.finish(console)?;
        if let Some(frame) = frame {
            console.print_data(frame.tail.as_bytes())?;
        }
        Ok(())
    }

    fn convert<'a>(
        &self,
        game: GameRecord<'a>,
        batch: &mut ConvertedBatch<'_>,
    ) -> Result<Correction<'a>, Obstacle> {
        if self.format == GameFormat::Polyglot && game.replay.is_variant() {
            return Err(Obstacle::NotChess);
        }
        let correction = self.rewriter.build_tree(&mut batch.tree, game.checked())?;
        batch.tree.found = game.found.map(|found| found.state);
        match self.route {
            Route::Arranged => self.arrange(game, batch),
            Route::Gathered => self.write(&mut batch.tree, &mut batch.written),
            Route::Merged => batch.trees.push(batch.tree.clone()),
        }
        Ok(correction)
    }

    /// Applies the final edits to a tree, and writes each resulting game: `--split-lines` makes several.
    fn write(&self, tree: &mut GameTree, out: &mut Vec<u8>) {
        self.rewriter.editor.finish(tree, &mut |edited| {
            self.format.write(out, edited, &self.options);
        });
    }

    fn arrange(&self, game: GameRecord<'_>, batch: &mut ConvertedBatch<'_>) {
        let text = &mut batch.written;
        self.rewriter.editor.finish(&mut batch.tree, &mut |edited| {
            self.format.write(text, edited, &self.options);
            if text.is_empty() && self.arrangement.template.is_some() {
                return;
            }
            batch.arranged.push(Item {
                text,
                tags: &|name| edited_value(edited, game.game, name),
                // Only a sort key needs the count.
                plies: if self.arrangement.is_plain() {
                    0
                } else {
                    edited.ply_count()
                },
                edges: None,
            });
            text.clear();
        });
        batch.arranged.end_record();
    }

    /// Adds an empty item for a chosen game that is left out, so that it counts towards a limit with sorting
    /// as it does without. A split gets none, since it could leave an empty file.
    fn hold_place(&self, game: GameRecord<'_>, batch: &mut ConvertedBatch<'_>) {
        if self.arrangement.template.is_none() {
            batch.arranged.push(Item {
                text: &[],
                tags: &|name| game.game.value_named(name),
                plies: game.replay.ply_count(),
                edges: None,
            });
            batch.arranged.end_record();
        }
    }
}

/// A tag's value in the edited game, or else in the original, so a dropped tag can still sort and split.
fn edited_value<'a>(edited: &'a GameTree, original: &Game<'a>, name: &str) -> Option<Cow<'a, str>> {
    edited
        .tag(name)
        .map(Cow::from)
        .or_else(|| original.value_named(name))
}
