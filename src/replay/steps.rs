//! The half-moves of a game, variations included, each linked to the one before it.

use crate::chess::{GameState, Ply};

/// One half-move and its place in the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    pub(crate) ply: Ply,
    /// Its number along its line, counted from 1 at the start of the game.
    pub(crate) number: usize,
    /// The index of the step before it on that line.
    pub(crate) previous: Option<usize>,
    pub(crate) is_mainline: bool,
    /// The index of its token.
    pub(crate) token: usize,
}

/// Merges the steps of the variations into those of the mainline, in the order of the text.
pub(super) fn with_variations(mainline: Vec<Step>, variations: &[Step]) -> Vec<Step> {
    if variations.is_empty() {
        return mainline;
    }
    let mut steps = [&mainline, variations].concat();
    steps.sort_by_key(|step| step.token);
    let tokens: Vec<usize> = steps.iter().map(|step| step.token).collect();
    for step in &mut steps {
        let previous = match step.previous {
            Some(index) if !step.is_mainline => Some(&variations[index]),
            _ => step.number.checked_sub(2).map(|index| &mainline[index]),
        };
        step.previous =
            previous.map(|previous| tokens.partition_point(|&token| token < previous.token));
    }
    steps
}

/// Which lines of a game count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lines {
    #[default]
    Mainline,
    All,
}

/// A position in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GamePosition {
    /// How many half-moves were played before it.
    pub(crate) ply: usize,
    pub(crate) state: GameState,
}
