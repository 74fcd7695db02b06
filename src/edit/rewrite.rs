//! Rewrites a game as standard PGN, if that can be done without loss.

use super::editor::Editor;
use super::loss::{EncodingSource, Loss, is_all_accounted_for, loss_in_decoding};
use super::read_back::reads_back;
use super::repair::repaired_text;
use crate::lint::{CheckedGame, RuleSet, Severity, SuggestedRepair, Verdict, check_game};
use crate::notation::Speller;
use crate::pgn::{
    BYTE_ORDER_MARK, GameTree, Parser, PgnStyle, Span, Text, write_as_escape_lines, write_game,
};
use crate::replay::{ReplayOptions, Replayer};

#[derive(Clone, Copy, Default)]
pub(crate) struct RewriteOptions {
    /// For the moves that are written.
    pub(crate) speller: Speller,
    pub(crate) applies_repairs: bool,
    pub(crate) encoding_source: EncodingSource,
    /// Whether pgn-reader reads each game back, which is worth its time before a file is replaced.
    pub(crate) reads_back: bool,
}

/// What became of a game.
pub(crate) enum Rewritten<'a> {
    Standard,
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
        if can_be_rewritten(checked.verdict) {
            return match self.write_standard(out, checked) {
                Ok(()) => Rewritten::Standard,
                Err(loss) => Rewritten::Refused(loss),
            };
        }
        if self.options.applies_repairs
            && let Some(repair) = clear_best_repair(checked.verdict)
            && self.write_repaired(out, checked, repair)
        {
            return Rewritten::Repaired(repair);
        }

        let text = game.decode(game.span());
        out.extend_from_slice(text.trim_start_matches(BYTE_ORDER_MARK).as_bytes());
        Rewritten::Unchanged
    }

    pub(crate) fn loss_in_decoding(&self, text: Text<'_>, span: Span) -> Option<Loss> {
        loss_in_decoding(
            text.slice(span),
            text.code_page,
            self.options.encoding_source,
        )
    }

    /// Writes nothing if it fails.
    fn write_standard(&mut self, out: &mut Vec<u8>, checked: CheckedGame<'_>) -> Result<(), Loss> {
        if !is_all_accounted_for(checked.game) {
            return Err(Loss::UnknownText);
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

    /// Changes the text and checks it afresh, so that a repair which breaks a variation is never
    /// written. Says whether it was.
    fn write_repaired(
        &mut self,
        out: &mut Vec<u8>,
        broken: CheckedGame<'_>,
        repair: &SuggestedRepair,
    ) -> bool {
        let repaired = repaired_text(broken.game, broken.replay, repair);
        let text = Text::new(repaired.as_bytes());
        let mut parser = Parser::default();
        parser.parse(text);
        let games: Vec<_> = parser.parsed.games(text).collect();
        let [game] = &games[..] else { return false };

        let mut replayer = Replayer::new(ReplayOptions {
            letters: broken.replay.letters,
            ..ReplayOptions::default()
        });
        let replay = replayer.replay(game, &mut parser.vocabulary);
        let verdict = &check_game(game, replay, &RuleSet::default());
        // A gap in the numbers, or a false mark, would show that this is not the game that was played.
        replay.errors().is_empty()
            && can_be_rewritten(verdict)
            && self
                .write_standard(
                    out,
                    CheckedGame {
                        game,
                        replay,
                        verdict,
                    },
                )
                .is_ok()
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

fn clear_best_repair(verdict: &Verdict) -> Option<&SuggestedRepair> {
    let mut repairs = verdict
        .findings
        .iter()
        .flat_map(|finding| &finding.violation.repairs);
    repairs.find(|suggested| suggested.repair.is_clear_best)
}

/// Text between games is kept in lines that every reader passes over, unless something is wrong with it.
pub(crate) fn rewrite_prose(out: &mut Vec<u8>, prose: &str, has_errors: bool) {
    if has_errors {
        out.extend_from_slice(prose.trim_start_matches(BYTE_ORDER_MARK).as_bytes());
    } else {
        write_as_escape_lines(out, prose);
    }
}
