//! Describes how two versions of one game disagree.

use std::fmt;

use super::relation::{Candidate, Players, is_same_player};
use super::summary::{GameSummary, unpack};
use crate::chess::Color;
use crate::notation::Speller;
use crate::play::GameState;
use crate::wording::{list, quote};

/// The differences between two versions of a game. It displays as the end of `this game came before, but …`.
pub(crate) struct Conflict {
    differences: Vec<String>,
    pub(crate) moves: Option<Divergence>,
}

/// The first half-move in which the two games differ.
pub(crate) struct Divergence {
    /// The number of that half-move, counted from 1.
    pub(crate) ply: usize,
    pub(crate) before: GameState,
}

impl Conflict {
    pub(super) fn between(here: Candidate<'_>, there: Candidate<'_>, players: Players) -> Self {
        let mut differences = Vec::new();
        if players == Players::Swapped {
            differences.push("the colours swapped".to_owned());
        } else {
            differences.extend(other_players(here, there));
        }
        let (here, there) = (here.summary, there.summary);
        if here.result != there.result {
            differences.push(format!(
                "the result {} instead of {}",
                there.result, here.result
            ));
        }

        let divergence = Divergence::of(here, there);
        if let Some(divergence) = &divergence {
            let [own, earlier] = [here, there].map(|summary| divergence.move_in(summary));
            let number = divergence.before.move_number();
            differences.push(format!("{number} {earlier} instead of {own}"));
        }
        if here.moves.len() != there.moves.len() {
            differences.push(format!(
                "{} half-moves instead of {}",
                there.moves.len(),
                here.moves.len()
            ));
        }
        if differences.is_empty() {
            differences.push("other moves after its illegal one".to_owned());
        }
        Self {
            differences,
            moves: divergence,
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "with {}", list(&self.differences, "and"))
    }
}

fn other_players(here: Candidate<'_>, there: Candidate<'_>) -> Vec<String> {
    let shared = here.summary.moves.len().min(there.summary.moves.len());
    let mut differences = Vec::new();
    for side in Color::ALL {
        let (own, earlier) = (here.players[side as usize], there.players[side as usize]);
        if !is_same_player(own, earlier, shared) {
            differences.push(format!(
                "{side} `{}` instead of `{}`",
                quote(&earlier.text),
                quote(&own.text)
            ));
        }
    }
    differences
}

impl Divergence {
    /// Finds the first differing move. `None` if one game only goes on further, or both break before they differ.
    fn of(one: &GameSummary, other: &GameSummary) -> Option<Self> {
        let mut before = one.start();
        for (index, (&own, &theirs)) in one.moves.iter().zip(&other.moves).enumerate() {
            if own != theirs {
                return Some(Self {
                    ply: index + 1,
                    before,
                });
            }
            before = before.play(unpack(&before, own)?);
        }
        None
    }

    fn move_in(&self, summary: &GameSummary) -> String {
        match unpack(&self.before, summary.moves[self.ply - 1]) {
            Some(played) => self.before.san(played, Speller::default()),
            None => "an illegal move".to_owned(),
        }
    }
}
