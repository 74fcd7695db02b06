//! The workers' part of `fix`: the new text of each record, and any reason not to replace its file.

use std::ops::Range;

use crate::chess::{Language, Speller};
use crate::commands::Notes;
use crate::commands::driver::Visitor;
use crate::edit::{
    Correction, Loss, RewriteError, Rewriter, check_decoding, check_transcoding, copy_as_utf8,
    copy_in_own_encoding,
};
use crate::pgn::{
    BYTE_ORDER_MARK, Game, GameTree, PgnStyle, Span, is_line_end, write_as_escape_lines, write_game,
};
use crate::query::{Body, GameRecord, Record};

/// How `fix` lays out the games.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    /// The export format, in UTF-8.
    #[default]
    Standard,
    /// The file's own spacing, numbers, glyphs and encoding.
    Own,
}

/// What is done with the new text.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum FixMode {
    #[default]
    Print,
    /// The names of the files that would change are printed.
    Check,
    Diff,
    /// Each file is replaced. One that cannot be is reported, and the run goes on with the others.
    Write,
}

/// Settings that each worker needs to fix a game.
#[derive(Default)]
pub(crate) struct Fixer {
    pub(crate) rewriter: Rewriter,
    pub(crate) layout: Layout,
    /// The language of the moves that are written.
    pub(crate) language: Language,
    pub(crate) mode: FixMode,
}

/// What rewriting did to a file, or to part of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Changes {
    pub(super) is_changed: bool,
    /// The name of the code page from which text was converted to UTF-8, if any was.
    pub(super) code_page: Option<&'static str>,
    /// The first reason for which replacing the file would do harm.
    pub(super) refusal: Option<RewriteError>,
}

impl Changes {
    pub(super) fn add(&mut self, later: Self) {
        self.is_changed |= later.is_changed;
        self.code_page = self.code_page.or(later.code_page);
        // The need to name the encoding is the least of the refusals.
        self.refusal = if self.needs_only_encoding() {
            later.refusal.or(self.refusal)
        } else {
            self.refusal.or(later.refusal)
        };
    }

    /// Whether all that is in the way is that the assumed code page has not been named.
    pub(super) fn needs_only_encoding(&self) -> bool {
        self.refusal == Some(Loss::UnnamedEncoding.into())
    }
}

/// What a worker makes of one batch.
#[derive(Default)]
pub(crate) struct FixedBatch {
    pub(crate) text: Vec<u8>,
    /// The range of `text` that holds each record.
    pub(super) records: Vec<Range<usize>>,
    /// The old text of each record. Only a diff needs it.
    pub(super) old_records: Vec<Vec<u8>>,
    pub(super) changes: Changes,
    /// The tree of the current game, whose storage is used again for the next.
    tree: GameTree,
}

impl Visitor for Fixer {
    type Output<'a> = FixedBatch;

    fn new_output(&self) -> FixedBatch {
        FixedBatch::default()
    }

    fn visit_record(&self, record: &Record<'_>, batch: &mut FixedBatch, notes: &mut Notes) {
        match self.add(record, batch) {
            Ok(Some(Correction::Repaired(repair))) => {
                let note = format!("repaired: {}", repair.description);
                note_at(record, repair.first_word, &note, notes);
            }
            Ok(Some(correction)) => notes.report_remaining(record, &correction),
            Ok(None) => notes.report_briefly(record),
            Err(loss) => {
                notes.report_briefly(record);
                notes.count_error();
                let note = format!("left as it is: {loss}");
                note_at(record, record.span, &note, notes);
            }
        }
    }
}

impl Fixer {
    /// Adds a record's new text, or its original bytes if rewriting would lose something. Returns the
    /// correction of a game that was rewritten.
    pub(crate) fn add<'a>(
        &self,
        record: &Record<'a>,
        batch: &mut FixedBatch,
    ) -> Result<Option<Correction<'a>>, Loss> {
        let start = batch.text.len();
        let outcome = self.write(record, batch);
        if outcome.is_err() {
            batch.text.extend_from_slice(record.bytes());
        }
        let changes = self.changes(record, &batch.text[start..], outcome.err());
        batch.changes.add(changes);

        // A `%` starts an escape line only at the start of a line.
        let (before, new_text) = batch.text.split_at(start);
        if self.layout == Layout::Standard
            && new_text.starts_with(b"%")
            && before.last().is_some_and(|&last| !is_line_end(last))
        {
            batch.text.insert(start, b'\n');
        }

        batch.records.push(start..batch.text.len());
        if self.mode == FixMode::Diff {
            batch.old_records.push(record.bytes().to_vec());
        }
        outcome
    }

    /// Appends a record's new text. Appends nothing if it fails.
    fn write<'a>(
        &self,
        record: &Record<'a>,
        batch: &mut FixedBatch,
    ) -> Result<Option<Correction<'a>>, Loss> {
        match record.body {
            Body::Game(game) => match self.write_game(game, batch) {
                Ok(correction) => return Ok(Some(correction)),
                Err(RewriteError::Loss(loss)) => return Err(loss),
                Err(_) => batch.text.extend(self.copy_of(game.game)?),
            },
            Body::Prose(_) if self.layout == Layout::Standard => {
                check_decoding(record.source.text, record.span)?;
                let prose = record.source.text.decode(record.span);
                if record.has_errors() {
                    batch
                        .text
                        .extend(prose.trim_start_matches(BYTE_ORDER_MARK).as_bytes());
                } else {
                    write_as_escape_lines(&mut batch.text, &prose);
                }
            }
            _ => {
                check_transcoding(record.source.text, record.span)?;
                batch.text.extend_from_slice(record.bytes());
            }
        }
        Ok(None)
    }

    fn write_game<'a>(
        &self,
        game: GameRecord<'a>,
        batch: &mut FixedBatch,
    ) -> Result<Correction<'a>, RewriteError> {
        if self.layout == Layout::Own {
            let speller = Speller::in_language(self.language);
            return self
                .rewriter
                .write_in_own_layout(&mut batch.text, game.checked(), speller);
        }
        let correction = self.rewriter.build_tree(&mut batch.tree, game.checked())?;
        let style = PgnStyle {
            language: self.language,
            ..PgnStyle::default()
        };
        write_game(&mut batch.text, &batch.tree, style);
        Ok(correction)
    }

    /// The text of a game that is not rewritten. In the standard layout, it is still converted to UTF-8.
    fn copy_of(&self, game: &Game<'_>) -> Result<Vec<u8>, Loss> {
        match self.layout {
            Layout::Standard => copy_as_utf8(game),
            Layout::Own => copy_in_own_encoding(game),
        }
    }

    fn changes(&self, record: &Record<'_>, new_text: &[u8], loss: Option<Loss>) -> Changes {
        let text = record.source.text;
        let has_no_games =
            matches!(record.body, Body::BadEnd { fault, .. } if fault.means_no_games());
        let asks_for_utf8 = self.layout == Layout::Standard;
        let is_changed = new_text != record.bytes() || (asks_for_utf8 && text.is_transcoded);
        let is_converted = asks_for_utf8
            && is_changed
            && !record.bytes().is_ascii()
            && str::from_utf8(record.bytes()).is_err();
        // No file is replaced on a guess.
        let is_guessed =
            is_converted && text.code_page.named.is_none() && self.mode != FixMode::Print;
        let guess = is_guessed.then_some(Loss::UnnamedEncoding);
        Changes {
            is_changed,
            code_page: is_converted.then(|| text.code_page.encoding().name()),
            refusal: has_no_games
                .then_some(RewriteError::NoGames)
                .or(loss.or(guess).map(RewriteError::Loss)),
        }
    }
}

fn note_at(record: &Record<'_>, span: Span, note: &str, notes: &mut Notes) {
    let place = record.source.locate(span.start());
    let file = &record.source.input.name;
    notes.add_line(&format!("{file}:{}:{}: {note}", place.line, place.column));
}
