//! A repair in words.

use serde::Serialize;

use crate::notation::{MoveNumber, Speller};
use crate::pgn::Game;
use crate::replay::{Repair, RepairKind};
use crate::wording::quote;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct SuggestedRepair {
    /// The first half-move that changes, counted from 1.
    pub(crate) ply: usize,
    /// The moves that go, separated by spaces.
    pub(crate) from: String,
    /// The moves that take their place.
    pub(crate) to: String,
    pub(crate) kind: RepairKind,
    /// The repair and its evidence.
    #[serde(skip)]
    pub(crate) description: String,
    #[serde(skip)]
    pub(crate) repair: Repair,
}

impl SuggestedRepair {
    pub(super) fn new(repair: &Repair, game: &Game<'_>, speller: Speller) -> Self {
        let removed: Vec<String> = repair
            .removed
            .iter()
            .map(|&word| quote(&game.text.decode(word)))
            .collect();
        let from = removed.join(" ");
        let to = repair.spell_inserted(speller).join(" ");

        let number = MoveNumber::next(&repair.before);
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
            repair: repair.clone(),
        }
    }
}
