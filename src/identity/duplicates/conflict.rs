//! Describes how two versions of one game disagree.

use std::fmt;

use super::relation::{Candidate, Players, is_same_player};
use super::summary::{GameSummary, unpack};
use crate::base::{list, quote};
use crate::chess::{Color, GameState, Speller};

/// The differences between two versions of a game. It displays as the end of `this game came before, but …`.
pub(crate) struct Conflict {
    differences: Vec<String>,
    pub(crate) moves: Option<Divergence>,
    /// The two names in sorted order, if the games differ in nothing but the name of one player.
    pub(crate) only_names: Option<[Box<str>; 2]>,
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
        let other_names = (players == Players::OneDiffers).then(|| names_that_differ(here, there));
        let (here, there) = (here.summary, there.summary);
        if here.result != there.result {
            let (own, earlier) = (here.result, there.result);
            differences.push(format!("the result {earlier} instead of {own}"));
        }

        let divergence = Divergence::of(here, there);
        if let Some(divergence) = &divergence {
            let [own, earlier] = [here, there].map(|summary| divergence.move_in(summary));
            let number = divergence.before.move_number();
            differences.push(format!("{number} {earlier} instead of {own}"));
        }
        let (own, earlier) = (here.moves.len(), there.moves.len());
        if own != earlier {
            differences.push(format!("{earlier} half-moves instead of {own}"));
        }
        if differences.is_empty() {
            differences.push("other moves after its illegal one".to_owned());
        }
        Self {
            only_names: other_names.flatten().filter(|_| differences.len() == 1),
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

/// The sides on which the two games name other players.
fn sides_that_differ(here: Candidate<'_>, there: Candidate<'_>) -> impl Iterator<Item = Color> {
    let shared = here.summary.moves.len().min(there.summary.moves.len());
    Color::ALL.into_iter().filter(move |&side| {
        let [own, earlier] = [here, there].map(|game| game.players[side as usize]);
        !is_same_player(own, earlier, shared)
    })
}

fn other_players(here: Candidate<'_>, there: Candidate<'_>) -> Vec<String> {
    let describe = |side: Color| {
        let [own, earlier] = [here, there].map(|game| quote(&game.players[side as usize].text));
        format!("{side} `{earlier}` instead of `{own}`")
    };
    sides_that_differ(here, there).map(describe).collect()
}

fn names_that_differ(here: Candidate<'_>, there: Candidate<'_>) -> Option<[Box<str>; 2]> {
    let side = sides_that_differ(here, there).next()?;
    let [own, earlier] = [here, there].map(|game| &game.players[side as usize].text);
    Some([own.min(earlier).clone(), own.max(earlier).clone()])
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
