//! A repair as it is shown to the user, with the edits that apply it.

use serde::Serialize;

use super::fixes::repair_edits;
use crate::base::quote;
use crate::pgn::{Game, Span, TextEdit};
use crate::replay::{Repair, RepairKind, Replay};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct SuggestedRepair {
    /// The first half-move that changes, counted from 1.
    pub(crate) ply: usize,
    /// The moves that are removed, separated by spaces.
    pub(crate) from: String,
    /// The moves that take their place.
    pub(crate) to: String,
    pub(crate) kind: RepairKind,
    /// A sentence that gives the repair and its evidence.
    #[serde(skip)]
    pub(crate) description: String,
    /// The word at or before which the game changes.
    #[serde(skip)]
    pub(crate) first_word: Span,
    /// The edits that apply the repair, in the game's own piece letters.
    #[serde(skip)]
    pub(crate) edits: Vec<TextEdit>,
    /// Whether the repair is certain enough for `--repair` to apply it.
    #[serde(skip)]
    pub(crate) is_clear_best: bool,
}

impl SuggestedRepair {
    pub(super) fn new(repair: &Repair, game: &Game<'_>, replay: &Replay) -> Self {
        let removed: Vec<String> = repair
            .removed
            .iter()
            .map(|&word| quote(&game.text.decode(word)))
            .collect();
        let from = removed.join(" ");
        let to = repair.spell_inserted(replay.speller()).join(" ");

        let number = repair.before.move_number();
        let supposition = match repair.kind() {
            RepairKind::Insert => format!("if {number} {to} is missing"),
            RepairKind::Remove => format!("without {number} {from}"),
            RepairKind::Replace | RepairKind::Swap => format!("if {number} {from} was {to}"),
        };
        let evidence = match repair.plies_after {
            0 => "the game is legal".to_owned(),
            1 => "the remaining move is legal".to_owned(),
            plies => format!("the remaining {plies} moves are legal"),
        };

        Self {
            ply: repair.ply,
            from,
            to,
            kind: repair.kind(),
            description: format!("{supposition}, {evidence}"),
            first_word: repair.first_word,
            edits: repair_edits(game, repair, replay.own_speller()),
            is_clear_best: repair.is_clear_best,
        }
    }
}
