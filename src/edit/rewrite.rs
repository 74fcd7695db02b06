//! Turns a checked game into one that may be written. Both `fix` and `convert` use it.

use super::editor::Editor;
use super::legal_part::edits_to_legal_part;
use super::loss::{Loss, check_decoding_of_game, check_gaps, check_transcoding, edits_of_any_game};
use super::proof::{check_same_meaning, recheck};
use super::second_reader::reads_back;
use super::tags::update_ply_count;
use crate::chess::{Language, Speller};
use crate::lint::{
    CheckedGame, Finding, Impact, Severity, Status, SuggestedRepair, Verdict, date_edits,
    move_edits, open_result_edits, result_edits,
};
use crate::pgn::{Damage, DamageKind, GameTree, PgnStyle, Text, TextEdit, apply_edits, write_game};
use crate::replay::{Letters, MoveError, RepairKind};

/// Why a game cannot be rewritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RewriteError {
    #[error("it has errors")]
    Errors,
    #[error("its variant is not replayed")]
    OtherVariant,
    #[error("a book holds only chess")]
    NotChess,
    #[error("some of it would be lost or guessed")]
    NotIntact,
    #[error("it has other moves in another language; name its piece letters with --input-lang")]
    UnknownLetters,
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
    /// It has errors, and what could not be played has become a comment.
    LegalPart,
}

/// The games with errors that are written as far as they can be played.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum LegalPartOf {
    #[default]
    None,
    /// Those whose errors are all ignored or waived.
    Waived,
    All,
}

impl LegalPartOf {
    /// The choice of a command that writes new games, with or without `--keep-invalid`.
    pub(crate) fn wanted(keeps_invalid: bool) -> Self {
        if keeps_invalid {
            Self::All
        } else {
            Self::Waived
        }
    }
}

impl Correction<'_> {
    /// The findings that a reader should still be told of. They are warnings, even those that are denied.
    pub(crate) fn remaining_findings(self, findings: &[Finding]) -> Vec<Finding> {
        let remains = |finding: &&Finding| match self {
            Self::None | Self::LegalPart => finding.impact() != Impact::Form,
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

    /// Whether a broken game gets the repair that is clearly the best.
    pub(crate) applies_repairs: bool,
    /// Which games are written up to their errors.
    pub(crate) legal_part_of: LegalPartOf,
    /// Whether each game is read back, which is worth its time before a file is replaced.
    pub(crate) reads_back: bool,
}

impl Rewriter {
    /// Fills the tree with the game, and makes the edits that come before any splitting or merging.
    pub(crate) fn build_tree<'a>(
        &self,
        tree: &mut GameTree,
        checked: CheckedGame<'a>,
    ) -> Result<Correction<'a>, RewriteError> {
        check_decoding_of_game(checked.game)?;
        let correction = self.with_corrected(checked, |corrected| {
            check_gaps(corrected.game)?;
            self.editor.prepare(tree, corrected);
            if self.reads_back {
                check_reading_back(corrected, tree)?;
            }
            Ok(())
        })?;
        if matches!(correction, Correction::LegalPart) {
            update_ply_count(tree);
        }
        Ok(correction)
    }

    /// Appends the game with its own spacing, numbers, glyphs and encoding.
    pub(crate) fn write_in_own_layout<'a>(
        &self,
        out: &mut Vec<u8>,
        checked: CheckedGame<'a>,
        speller: Speller,
    ) -> Result<Correction<'a>, RewriteError> {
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
    ) -> Result<Correction<'a>, RewriteError> {
        let CheckedGame {
            game,
            replay,
            verdict,
        } = checked;
        if verdict.status == Status::Skipped {
            return Err(RewriteError::OtherVariant);
        }

        // Left as it is among games in those letters, it would be misread later.
        if let Letters::DetectBeside(language) = replay.options.letters
            && replay.is_complete
            && replay.rival_language() == Some(language)
        {
            return Err(Loss::UnnamedLetters(language).into());
        }

        let filled_in = open_result_edits(game, replay);
        if !filled_in.is_empty()
            && accepts_edited(checked, filled_in, |edited| {
                can_be_rewritten(edited.verdict) && write(edited).is_ok()
            })
        {
            return Ok(Correction::ResultFilledIn);
        }

        // A gap in the numbers, or a false mark, would show that a repaired game is not the one that was played.
        let is_trusted =
            |repaired: CheckedGame<'_>| replay.is_complete || repaired.replay.errors().is_empty();
        if self.applies_repairs
            && let Some(repair) = clear_best_repair(verdict)
            && accepts_edited(checked, edits_with_note(repair), |edited| {
                can_be_rewritten(edited.verdict) && is_trusted(edited) && write(edited).is_ok()
            })
        {
            return Ok(Correction::Repaired(repair));
        }

        if can_be_rewritten(verdict) {
            write(checked)?;
            return Ok(Correction::None);
        }

        let is_invalid = verdict.status == Status::Invalid;
        let wants_legal_part = self.legal_part_of == LegalPartOf::All
            || (self.legal_part_of == LegalPartOf::Waived && !is_invalid);
        if wants_legal_part
            && accepts_edited(checked, edits_to_legal_part(game, replay), |edited| {
                is_all_in_tree(edited) && write(edited).is_ok()
            })
        {
            return Ok(Correction::LegalPart);
        }
        Err(if is_invalid {
            RewriteError::Errors
        } else if replay.rival_language().is_some() {
            RewriteError::UnknownLetters
        } else {
            RewriteError::NotIntact
        })
    }
}

/// Appends the game with its moves, result, dates and names fixed, and every other byte kept.
/// Writes nothing if it fails.
fn write_in_own_layout(
    out: &mut Vec<u8>,
    checked: CheckedGame<'_>,
    speller: Speller,
) -> Result<(), Loss> {
    let CheckedGame { game, replay, .. } = checked;
    let mut edits = date_edits(game);
    edits.extend(move_edits(game, replay, speller));
    edits.extend(result_edits(game, replay));
    edits.extend(edits_of_any_game(game));
    if edits.is_empty() {
        out.extend_from_slice(game.text.slice(game.span()));
        return Ok(());
    }

    // With no space between them, a new word may run into its neighbour.
    let bytes = apply_edits(game, edits).ok_or(Loss::Unencodable)?;
    check_same_meaning(checked, &bytes, speller.language)?;
    out.extend_from_slice(&bytes);
    Ok(())
}

/// Edits the text and checks it again, so that an edit which breaks a variation or contradicts the
/// board never reaches `accept`.
fn accepts_edited(
    checked: CheckedGame<'_>,
    edits: Vec<TextEdit>,
    accept: impl FnOnce(CheckedGame<'_>) -> bool,
) -> bool {
    let Some(bytes) = apply_edits(checked.game, edits) else {
        return false;
    };
    let text = Text {
        bytes: &bytes,
        ..checked.game.text
    };
    recheck(text, checked.replay.options, checked.game.names, accept) == Some(true)
}

/// Fails unless both our own reader and pgn-reader find the game again in the text of its tree.
fn check_reading_back(checked: CheckedGame<'_>, tree: &GameTree) -> Result<(), Loss> {
    check_same_meaning(checked, &text_that_reads_back(tree)?, Language::English)
}

/// The standard text of a tree. Fails unless pgn-reader finds the tree in it again.
pub(crate) fn text_that_reads_back(tree: &GameTree) -> Result<Vec<u8>, Loss> {
    let mut text = Vec::new();
    write_game(&mut text, tree, PgnStyle::default());
    if !reads_back(tree, &text) {
        return Err(Loss::ReadsBackOtherwise);
    }
    Ok(text)
}

/// Whether a tree can hold all that a game says, even if some of that is wrong, as a result may be.
fn is_all_in_tree(checked: CheckedGame<'_>) -> bool {
    let CheckedGame { game, replay, .. } = checked;
    let is_harmless = |damage: &Damage| {
        matches!(
            damage.kind,
            DamageKind::DuplicateTag(_) | DamageKind::Padding | DamageKind::BraceInComment { .. }
        )
    };
    replay.is_complete
        && replay.rival_language().is_none()
        && !replay.errors().iter().any(MoveError::stops_line)
        && game.damage.iter().all(is_harmless)
}

/// Whether a game is intact and has no errors. Denied warnings do not count, since rewriting is what fixes them.
fn can_be_rewritten(verdict: &Verdict) -> bool {
    let is_warning = |finding: &Finding| finding.code.rule().severity == Severity::Warning;
    verdict.is_intact && verdict.findings.iter().all(is_warning)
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
