//! Says in the Termination tag why the game ended, as far as that is known.

use crate::edit::definition::{Apply, Edit};
use crate::edit::dependent_tags::UNTERMINATED;
use crate::edit::options::{AddedTag, EditOptions};
use crate::lint::CheckedGame;
use crate::names::Named;
use crate::pgn::{GameTree, Outcome};
use crate::replay::{Evidence, Reason};

pub(super) const EDIT: Edit = Edit {
    name: "termination",
    applies: |options| options.adds(AddedTag::Termination),
    apply: Apply::ToInput(apply),
};

fn apply(tree: &mut GameTree, checked: CheckedGame<'_>, _: &EditOptions) {
    let replay = checked.replay;
    let is_whole = tree.ply_count() == replay.ply_count();
    let is_known = matches!(replay.evidence, Evidence::Board | Evidence::Stated);

    if is_whole && is_known && tree.result != Outcome::Unknown {
        tree.set_tag("Termination", &in_words(replay.reason));
    } else if tree.tag("Termination").is_none() {
        // A presumed resignation must not pass for a stated one in the next reading.
        let is_finished = tree.result != Outcome::Unknown;
        tree.set_tag(
            "Termination",
            if is_finished { "normal" } else { UNTERMINATED },
        );
    }
}

/// Words that are read back as the same reason. They are the standard's, where it has any.
fn in_words(reason: Reason) -> String {
    match reason {
        Reason::TimeoutDraw => in_words(Reason::TimeForfeit),
        _ => reason.name().replace('-', " "),
    }
}
