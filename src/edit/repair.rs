//! Makes a repair in the text of its game. A broken game has no tree.

use crate::lint::{SuggestedRepair, Verdict};
use crate::pgn::TextEdit;
use crate::replay::RepairKind;

pub(super) fn clear_best_repair(verdict: &Verdict) -> Option<&SuggestedRepair> {
    let mut repairs = verdict
        .findings
        .iter()
        .flat_map(|finding| &finding.violation.repairs);
    repairs.find(|repair| repair.is_clear_best)
}

/// The repair's edits, and after them a comment that keeps the original.
pub(super) fn edits_with_note(repair: &SuggestedRepair) -> Vec<TextEdit> {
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
