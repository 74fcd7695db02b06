//! Edits the games of a batch, and writes them in a format.

use std::borrow::Cow;

use super::rewriting::leave_out_mended;
use crate::arrange::{Arrangement, GameBatch, Item};
use crate::edit::{Editor, EncodingSource, Loss, can_be_rewritten, loss_in_rewriting};
use crate::lint::{Finding, Status};
use crate::pgn::{Game, GameTree};
use crate::report::GameRecord;
use crate::report::games::{FormatOptions, GameFormat};

/// All that the workers go by.
pub(crate) struct Converter {
    pub(crate) editor: Editor,
    pub(crate) format: GameFormat,
    pub(crate) options: FormatOptions,
    pub(crate) arrangement: Arrangement,
    pub(crate) route: Route,
    pub(crate) encoding_source: EncodingSource,
}

/// What becomes of the games after the workers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Route {
    /// Each is written on its own, in some order and to some file.
    Arranged,
    /// The format's gatherer takes what was written.
    Gathered,
    /// Their trees are merged before they are written.
    Merged,
}

/// What a worker makes of one batch. Of the last three fields, the route says which is filled.
pub(crate) struct ConvertedBatch<'a> {
    /// Storage for game after game.
    tree: GameTree,
    pub(crate) arranged: GameBatch<'a>,
    pub(crate) written: Vec<u8>,
    pub(crate) trees: Vec<GameTree>,
}

/// What became of a game.
pub(crate) enum Converted {
    /// With the warnings that its new text hides or still earns.
    Written(Vec<Finding>),
    LeftOut(Obstacle),
}

/// Why a game cannot be converted.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error("it has errors")]
    Errors,
    #[error("its variant is not replayed")]
    OtherVariant,
    #[error("a book holds only chess")]
    NotChess,
    #[error("some of it would be lost or guessed")]
    NotIntact,
    #[error(transparent)]
    Loss(Loss),
}

impl Converter {
    pub(crate) fn new_batch(&self) -> ConvertedBatch<'_> {
        ConvertedBatch {
            tree: GameTree::default(),
            arranged: self.arrangement.new_batch(),
            written: Vec::new(),
            trees: Vec::new(),
        }
    }

    /// Adds a game that was chosen.
    pub(crate) fn add(&self, game: GameRecord<'_>, batch: &mut ConvertedBatch<'_>) -> Converted {
        if let Some(obstacle) = self.obstacle(game) {
            self.hold_place(game, batch);
            return Converted::LeftOut(obstacle);
        }

        self.editor.prepare(&mut batch.tree, game.checked());
        batch.tree.found = game.found.map(|found| found.state);
        match self.route {
            Route::Arranged => self.arrange(game, batch),
            Route::Gathered => self.write(&mut batch.tree, &mut batch.written),
            Route::Merged => batch.trees.push(batch.tree.clone()),
        }

        let mut warnings = game.verdict.findings.clone();
        leave_out_mended(&mut warnings);
        Converted::Written(warnings)
    }

    fn obstacle(&self, game: GameRecord<'_>) -> Option<Obstacle> {
        let needs_chess = self.format == GameFormat::Polyglot;
        match game.verdict.status {
            Status::Invalid => Some(Obstacle::Errors),
            Status::Skipped => Some(Obstacle::OtherVariant),
            Status::Valid if needs_chess && game.replay.is_variant() => Some(Obstacle::NotChess),
            Status::Valid if !can_be_rewritten(game.verdict) => Some(Obstacle::NotIntact),
            Status::Valid => loss_in_rewriting(game.game, self.encoding_source).map(Obstacle::Loss),
        }
    }

    /// Makes the last edits of a tree, and writes each game that comes of it.
    pub(crate) fn write(&self, tree: &mut GameTree, out: &mut Vec<u8>) {
        self.editor.finish(tree, &mut |edited| {
            self.format.write(out, edited, &self.options)
        });
    }

    fn arrange(&self, game: GameRecord<'_>, batch: &mut ConvertedBatch<'_>) {
        let text = &mut batch.written;
        self.editor.finish(&mut batch.tree, &mut |edited| {
            self.format.write(text, edited, &self.options);
            if text.is_empty() && self.arrangement.template.is_some() {
                return;
            }
            batch.arranged.push(Item {
                text,
                tags: &|name| edited_value(edited, game.game, name),
                // Only a sort key needs them.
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

    /// A game that is left out was still chosen, so it counts towards a limit, as it does without sorting.
    /// In a split it could leave an empty file.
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

/// A tag that was dropped still serves to sort and to split by.
fn edited_value<'a>(edited: &'a GameTree, original: &Game<'a>, name: &str) -> Option<Cow<'a, str>> {
    match edited
        .tags()
        .rfind(|(tag, _)| tag.eq_ignore_ascii_case(name))
    {
        Some((_, value)) => Some(value.into()),
        None => original.value_named(name),
    }
}
