//! Rewrites a game as standard PGN, if that can be done without loss.

use super::editor::Editor;
use super::layout::write_in_own_layout;
use super::loss::{EncodingSource, Loss, loss_between_tokens, loss_in_decoding};
use super::read_back::reads_back;
use super::recheck::recheck;
use super::repair::{clear_best_repair, edits_with_note};
use crate::lint::{CheckedGame, Severity, SuggestedRepair, Verdict, open_result_edits};
use crate::notation::Speller;
use crate::pgn::{
    BYTE_ORDER_MARK, GameTree, PgnStyle, Span, Text, TextEdit, apply_edits, write_as_escape_lines,
    write_game,
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    /// The export format, in UTF-8.
    #[default]
    Standard,
    /// The file's own spacing, numbers, signs and encoding.
    Own,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct RewriteOptions {
    /// For the moves that are written.
    pub(crate) speller: Speller,
    pub(crate) layout: Layout,
    pub(crate) applies_repairs: bool,
    pub(crate) encoding_source: EncodingSource,
    /// Whether pgn-reader reads each game back, which is worth its time before a file is replaced.
    pub(crate) reads_back: bool,
}

/// What became of a game.
pub(crate) enum Rewritten<'a> {
    Standard,
    /// Its Result tag was `?`, and has been filled in.
    ResultFilledIn,
    Repaired(&'a SuggestedRepair),
    /// It has an error or cannot be played, so its text was kept.
    Unchanged,
    /// Nothing was written, since that would lose something. Its bytes should stay as they are.
    Refused(Loss),
}

/// Rewrites game after game, in the same storage.
pub(crate) struct Rewriter {
    options: RewriteOptions,
    editor: Editor,
    tree: GameTree,
}

impl Rewriter {
    pub(crate) fn new(options: RewriteOptions) -> Self {
        Self {
            options,
            editor: Editor::default(),
            tree: GameTree::default(),
        }
    }

    pub(crate) fn rewrite<'a>(
        &mut self,
        out: &mut Vec<u8>,
        checked: CheckedGame<'a>,
    ) -> Rewritten<'a> {
        let game = checked.game;
        if let Some(loss) = self.loss_in_decoding(game.text, game.span()) {
            return Rewritten::Refused(loss);
        }
        let filled_in = open_result_edits(game, checked.replay);
        if !filled_in.is_empty() && self.write_edited(out, checked, filled_in, |_| true) {
            return Rewritten::ResultFilledIn;
        }
        // A gap in the numbers, or a false mark, would show that a mended game is not the one that was played.
        let is_trusted: fn(CheckedGame<'_>) -> bool = if checked.replay.is_complete {
            |_| true
        } else {
            |repaired| repaired.replay.errors().is_empty()
        };
        if self.options.applies_repairs
            && let Some(repair) = clear_best_repair(checked.verdict)
            && self.write_edited(out, checked, edits_with_note(repair), is_trusted)
        {
            return Rewritten::Repaired(repair);
        }
        if can_be_rewritten(checked.verdict) {
            return match self.write(out, checked) {
                Ok(()) => Rewritten::Standard,
                Err(loss) => Rewritten::Refused(loss),
            };
        }

        self.write_unchanged(out, game.text, game.span());
        Rewritten::Unchanged
    }

    /// Text between games is kept in lines that every reader passes over, unless something is wrong with it.
    pub(crate) fn rewrite_prose(
        &self,
        out: &mut Vec<u8>,
        text: Text<'_>,
        span: Span,
        has_errors: bool,
    ) -> Result<(), Loss> {
        if let Some(loss) = self.loss_in_decoding(text, span) {
            return Err(loss);
        }
        if has_errors || self.options.layout == Layout::Own {
            self.write_unchanged(out, text, span);
        } else {
            write_as_escape_lines(out, &text.decode(span));
        }
        Ok(())
    }

    fn loss_in_decoding(&self, text: Text<'_>, span: Span) -> Option<Loss> {
        match self.options.layout {
            Layout::Standard => loss_in_decoding(text, span, self.options.encoding_source),
            Layout::Own => None,
        }
    }

    fn write_unchanged(&self, out: &mut Vec<u8>, text: Text<'_>, span: Span) {
        match self.options.layout {
            Layout::Standard => {
                let decoded = text.decode(span);
                out.extend_from_slice(decoded.trim_start_matches(BYTE_ORDER_MARK).as_bytes());
            }
            Layout::Own => out.extend_from_slice(text.slice(span)),
        }
    }

    /// Writes nothing if it fails.
    fn write(&mut self, out: &mut Vec<u8>, checked: CheckedGame<'_>) -> Result<(), Loss> {
        match self.options.layout {
            Layout::Standard => self.write_standard(out, checked),
            Layout::Own => write_in_own_layout(out, checked, self.options.speller),
        }
    }

    fn write_standard(&mut self, out: &mut Vec<u8>, checked: CheckedGame<'_>) -> Result<(), Loss> {
        if let Some(loss) = loss_between_tokens(checked.game) {
            return Err(loss);
        }
        self.editor.prepare(&mut self.tree, checked);

        if self.options.reads_back {
            let mut english = Vec::new();
            write_game(&mut english, &self.tree, PgnStyle::default());
            if !reads_back(&self.tree, &english) {
                return Err(Loss::ReadsBackOtherwise);
            }
        }
        let style = PgnStyle {
            language: self.options.speller.language,
            ..PgnStyle::default()
        };
        write_game(out, &self.tree, style);
        Ok(())
    }

    /// Edits the text and checks it afresh, so that an edit which breaks a variation or contradicts the
    /// board is never written. Says whether it was.
    fn write_edited(
        &mut self,
        out: &mut Vec<u8>,
        checked: CheckedGame<'_>,
        edits: Vec<TextEdit>,
        is_acceptable: fn(CheckedGame<'_>) -> bool,
    ) -> bool {
        let bytes = apply_edits(checked.game, edits);
        let text = Text {
            bytes: &bytes,
            ..checked.game.text
        };

        let is_written = recheck(text, checked.replay.letters, |edited| {
            can_be_rewritten(edited.verdict)
                && is_acceptable(edited)
                && self.write(out, edited).is_ok()
        });
        is_written == Some(true)
    }
}

/// Warnings that are denied do not count: rewriting is what mends them.
pub(crate) fn can_be_rewritten(verdict: &Verdict) -> bool {
    verdict.is_intact
        && verdict
            .findings
            .iter()
            .all(|finding| finding.code.rule().severity == Severity::Warning)
}
