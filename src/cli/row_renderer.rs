//! The workers' part of `replay`: the rows, or the boards, of each chosen game.

use super::game_args::Job;
use super::notes::Notes;
use crate::report::findings::FindingFormat;
use crate::report::rows::{Layout, RowWriter};
use crate::report::{Body, GameRecord, Palette, PlyChoice, Record, Style, walkthrough};
use crate::select::Selection;

/// How much there was of what `--game` and `--ply` ask for.
#[derive(Clone, Copy, Default)]
pub(super) struct Seen {
    pub(super) last_game: u64,
    /// The length of the longest game that was chosen.
    pub(super) max_plies: Option<usize>,
}

/// What a worker makes of one batch.
pub(super) struct ShownBatch<'a> {
    pub(super) rows: RowWriter<'a>,
    pub(super) boards: String,
    pub(super) notes: Notes,
    pub(super) seen: Seen,
}

/// All that the workers go by.
pub(super) struct RowRenderer<'a> {
    /// The number of the one game to show.
    pub(super) game: Option<u64>,
    pub(super) ply: Option<PlyChoice>,
    /// In the place of rows.
    pub(super) shows_boards: bool,
    pub(super) job: &'a Job,
    pub(super) selection: Selection,
    pub(super) layout: Layout,
    pub(super) style: Style,
    pub(super) error_palette: Palette,
}

impl RowRenderer<'_> {
    pub(super) fn new_batch(&self) -> ShownBatch<'_> {
        ShownBatch {
            rows: self.layout.writer(self.job.settings.language(), self.style),
            boards: String::new(),
            notes: Notes::new(self.error_palette),
            seen: Seen::default(),
        }
    }

    /// Says whether the record is a chosen game.
    pub(super) fn add(&self, record: &Record<'_>, batch: &mut ShownBatch<'_>) -> bool {
        // The run stops after that game, so what else its batch holds must not count.
        let is_past_game = self
            .game
            .is_some_and(|wanted| batch.seen.last_game >= wanted);
        if is_past_game && self.job.has_only(record.source.input) {
            return false;
        }
        if let Body::Unplayed(_, number) = record.body {
            batch.seen.last_game = number;
        }
        let Some(game) = record.game() else {
            batch
                .notes
                .report(record, record.findings(), FindingFormat::Short);
            return false;
        };
        batch.seen.last_game = game.number;

        if self.game.is_some_and(|wanted| wanted != game.number) {
            return false;
        }
        let Some(chosen) = self.selection.choose(game.checked(), game.number) else {
            return false;
        };
        let found = chosen.found.as_ref();
        self.add_game(record, GameRecord { found, ..game }, batch);
        true
    }

    fn add_game(&self, record: &Record<'_>, game: GameRecord<'_>, batch: &mut ShownBatch<'_>) {
        let findings = record.findings();
        batch.seen.max_plies = batch.seen.max_plies.max(Some(game.replay.ply_count()));

        if self.shows_boards {
            batch.boards += &self.boards(&game);
            return batch.notes.report(record, findings, FindingFormat::Full);
        }
        batch.rows.add_game(&game);
        if self.layout.holds_findings() {
            batch.notes.count(findings);
        } else {
            batch.notes.report(record, findings, FindingFormat::Short);
        }
    }

    fn boards(&self, game: &GameRecord<'_>) -> String {
        match self.ply {
            Some(ply) => walkthrough::one_position(game, ply, self.style.palette),
            None => walkthrough::whole_game(game, self.style.palette),
        }
    }
}
