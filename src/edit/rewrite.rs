//! Rewrites a game as standard PGN, if that can be done without loss.

use super::editor::Editor;
use super::repair::repaired_text;
use crate::lint::{CheckedGame, RuleSet, Severity, SuggestedRepair, Verdict, check_game};
use crate::notation::Speller;
use crate::pgn::{
    BYTE_ORDER_MARK, GameTree, Parser, PgnStyle, Text, write_as_escape_lines, write_game,
};
use crate::replay::{ReplayOptions, Replayer};

#[derive(Clone, Copy, Default)]
pub(crate) struct RewriteOptions {
    /// For the moves that are written.
    pub(crate) speller: Speller,
    pub(crate) applies_repairs: bool,
}

/// What became of a game.
pub(crate) enum Rewritten<'a> {
    Standard,
    Repaired(&'a SuggestedRepair),
    /// It has an error or cannot be played, so its text was kept.
    Unchanged,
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
        if can_be_rewritten(checked.verdict) {
            self.write_standard(out, checked);
            return Rewritten::Standard;
        }
        if self.options.applies_repairs
            && let Some(repair) = clear_best_repair(checked.verdict)
            && self.write_repaired(out, checked, repair)
        {
            return Rewritten::Repaired(repair);
        }

        let text = checked.game.decode(checked.game.span());
        out.extend_from_slice(text.trim_start_matches(BYTE_ORDER_MARK).as_bytes());
        Rewritten::Unchanged
    }

    fn write_standard(&mut self, out: &mut Vec<u8>, checked: CheckedGame<'_>) {
        self.editor.prepare(&mut self.tree, checked);
        let style = PgnStyle {
            language: self.options.speller.language,
            ..PgnStyle::default()
        };
        write_game(out, &self.tree, style);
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
        if !can_be_rewritten(verdict) {
            return false;
        }
        self.write_standard(
            out,
            CheckedGame {
                game,
                replay,
                verdict,
            },
        );
        true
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
