//! Turns a checked game into one that may be written. Both `fix` and `convert` use it.

use super::editor::Editor;
use super::layout::write_in_own_layout;
use super::loss::{EncodingSource, Loss, check_decoding, check_gaps, check_transcoding};
use super::read_back::check_reading_back;
use crate::lint::{
    CheckedGame, Finding, Impact, RuleSet, Severity, Status, SuggestedRepair, Verdict, check_game,
    open_result_edits,
};
use crate::notation::Speller;
use crate::pgn::{GameTree, Parser, Text, TextEdit, apply_edits};
use crate::replay::{Letters, RepairKind, ReplayOptions, Replayer};

/// Why a game cannot be rewritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error("it has errors")]
    Errors,
    #[error("its variant is not replayed")]
    OtherVariant,
    #[error("a book holds only chess")]
    NotChess,
    #[error("some of it would be lost or guessed")]
    NotIntact,
    #[error("it holds no games")]
    NoGames,
    #[error(transparent)]
    Loss(#[from] Loss),
}

/// What had to be corrected before a game could be written.
#[derive(Clone, Copy)]
pub(crate) enum Correction<'a> {
    /// Nothing but its spelling changed.
    None,
    /// Its Result tag was `?`, and has been filled in.
    ResultFilledIn,
    Repaired(&'a SuggestedRepair),
}

impl Correction<'_> {
    /// The findings that a reader should still be told of. They are warnings, even those that are denied.
    pub(crate) fn remaining_findings(self, findings: &[Finding]) -> Vec<Finding> {
        let remains = |finding: &&Finding| match self {
            Self::None => finding.impact() != Impact::Form,
            Self::ResultFilledIn => finding.impact() != Impact::Form && !finding.is_error(),
            Self::Repaired(_) => false,
        };
        let as_warning = |finding: &Finding| Finding {
            severity: Severity::Warning,
            ..finding.clone()
        };
        findings.iter().filter(remains).map(as_warning).collect()
    }
}

/// Decides whether each game can be rewritten without loss, and prepares those that can.
#[derive(Default)]
pub(crate) struct Rewriter {
    pub(crate) editor: Editor,
    pub(crate) encoding_source: EncodingSource,
    /// Whether a broken game gets the repair that is clearly the best.
    pub(crate) applies_repairs: bool,
    /// Whether pgn-reader reads each game back, which is worth its time before a file is replaced.
    pub(crate) reads_back: bool,
}

impl Rewriter {
    /// Fills the tree with the game, and makes the edits that come before any splitting or merging.
    pub(crate) fn build_tree<'a>(
        &self,
        tree: &mut GameTree,
        checked: CheckedGame<'a>,
    ) -> Result<Correction<'a>, Obstacle> {
        check_decoding(checked.game.text, checked.game.span(), self.encoding_source)?;
        self.with_corrected(checked, |corrected| {
            check_gaps(corrected.game)?;
            self.editor.prepare(tree, corrected);
            if self.reads_back {
                check_reading_back(tree)?;
            }
            Ok(())
        })
    }

    /// Appends the game with its own spacing, numbers, glyphs and encoding.
    pub(crate) fn write_in_own_layout<'a>(
        &self,
        out: &mut Vec<u8>,
        checked: CheckedGame<'a>,
        speller: Speller,
    ) -> Result<Correction<'a>, Obstacle> {
        check_transcoding(checked.game.text, checked.game.span())?;
        self.with_corrected(checked, |corrected| {
            write_in_own_layout(out, corrected, speller)
        })
    }

    /// Gives `write` the game as it is, or with the correction that it needs.
    fn with_corrected<'a>(
        &self,
        checked: CheckedGame<'a>,
        mut write: impl FnMut(CheckedGame<'_>) -> Result<(), Loss>,
    ) -> Result<Correction<'a>, Obstacle> {
        let CheckedGame {
            game,
            replay,
            verdict,
        } = checked;
        if verdict.status == Status::Skipped {
            return Err(Obstacle::OtherVariant);
        }

        let filled_in = open_result_edits(game, replay);
        if !filled_in.is_empty()
            && accepts_edited(checked, filled_in, |edited| write(edited).is_ok())
        {
            return Ok(Correction::ResultFilledIn);
        }

        // A gap in the numbers, or a false mark, would show that a repaired game is not the one that was played.
        let is_trusted =
            |repaired: CheckedGame<'_>| replay.is_complete || repaired.replay.errors().is_empty();
        if self.applies_repairs
            && let Some(repair) = clear_best_repair(verdict)
            && accepts_edited(checked, edits_with_note(repair), |edited| {
                is_trusted(edited) && write(edited).is_ok()
            })
        {
            return Ok(Correction::Repaired(repair));
        }

        if !can_be_rewritten(verdict) {
            let is_invalid = verdict.status == Status::Invalid;
            return Err(if is_invalid {
                Obstacle::Errors
            } else {
                Obstacle::NotIntact
            });
        }
        write(checked)?;
        Ok(Correction::None)
    }
}

/// Edits the text and checks it again, so that an edit which breaks a variation or contradicts the
/// board never reaches `accept`.
fn accepts_edited(
    checked: CheckedGame<'_>,
    edits: Vec<TextEdit>,
    accept: impl FnOnce(CheckedGame<'_>) -> bool,
) -> bool {
    let bytes = apply_edits(checked.game, edits);
    let text = Text {
        bytes: &bytes,
        ..checked.game.text
    };
    recheck(text, checked.replay.letters, |edited| {
        can_be_rewritten(edited.verdict) && accept(edited)
    }) == Some(true)
}

/// Whether a game is intact and has no errors. Denied warnings do not count, since rewriting is what fixes them.
fn can_be_rewritten(verdict: &Verdict) -> bool {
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
    repairs.find(|repair| repair.is_clear_best)
}

/// The repair's edits, and after them a comment that keeps the original.
fn edits_with_note(repair: &SuggestedRepair) -> Vec<TextEdit> {
    let original = repair.from.replace(['{', '}', '[', ']'], "");
    let note = match repair.kind {
        RepairKind::Insert => format!("{{repaired: {} was missing}} ", repair.to),
        RepairKind::Remove => format!(" {{repaired: removed {original}}}"),
        RepairKind::Replace | RepairKind::Swap => format!(" {{repaired: was {original}}}"),
    };
    let mut edits = repair.edits.clone();
    if let Some(last) = edits.last_mut() {
        last.replacement += &note;
    }
    edits
}

/// Reads edited text again, so that no edit is taken on trust, and shows the game to `inspect`.
/// `None` if the text is not exactly one game.
pub(super) fn recheck<T>(
    text: Text<'_>,
    letters: Letters,

    inspect: impl FnOnce(CheckedGame<'_>) -> T,
) -> Option<T> {
    let mut parser = Parser::default();
    parser.parse(text);
    let games: Vec<_> = parser.parsed.games(text).collect();
    let [game] = &games[..] else { return None };

    let mut replayer = Replayer::new(ReplayOptions {
        letters,

        ..ReplayOptions::default()
    });
    let replay = replayer.replay(game, &mut parser.vocabulary);
    let verdict = &check_game(game, replay, &RuleSet::default());
    Some(inspect(CheckedGame {
        game,
        replay,
        verdict,
    }))
}
