//! The tally of one group of games, such as those of an opening.

use serde::{Deserialize, Serialize};

use super::counts::{Merge, merge_fields};
use super::move_quality::MoveQuality;
use super::score::Score;
use super::table::Row;
use crate::analysis::Evaluations;
use crate::book::Book;
use crate::chess::Color;
use crate::lint::CheckedGame;
use crate::notation::Speller;
use crate::play::{GameState, Ply};
use crate::replay::Replay;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct GroupTally {
    #[serde(flatten)]
    pub(crate) score: Score,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) player: Option<Box<OwnResults>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) deviation: Option<Box<Deviation>>,
}

merge_fields!(GroupTally: score, player, deviation);

impl Row for GroupTally {
    fn games(&self) -> u64 {
        self.score.games
    }
}

/// The results of the one player that the selectors name.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct OwnResults {
    pub(crate) as_white: Score,
    pub(crate) as_black: Score,
    pub(crate) quality: MoveQuality,
}

merge_fields!(OwnResults: as_white, as_black, quality);

impl OwnResults {
    pub(super) fn of_game(checked: CheckedGame<'_>, side: Color) -> Self {
        let evaluations = Evaluations::of_game(checked.game, checked.replay);
        let mut results = Self {
            quality: MoveQuality::of_side(&evaluations, side),
            ..Self::default()
        };
        side.pick(&mut results.as_white, &mut results.as_black).add(
            checked.replay.result,
            side,
            None,
        );
        results
    }

    pub(crate) fn score(&self) -> Score {
        let mut score = self.as_white;
        score.merge(self.as_black);
        score
    }
}

/// A move that leaves a book.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Deviation {
    /// The shortest line by which a game came to play it, with the move itself.
    pub(crate) line: String,
    pub(crate) left_by: String,
    pub(crate) book_moves: Vec<String>,
}

impl Deviation {
    /// The deviation of a game, after a key that is the same for every order of moves.
    pub(super) fn of_game(replay: &Replay, book: &Book) -> Option<(String, Self)> {
        let exit = book.exit_of_game(replay)?;
        let left_by = exit.left_by?.lowercase_name().to_owned();
        let key = format!(
            "{} {}",
            exit.state.epd(),
            exit.state.san(replay.moves()[exit.ply], Speller::default())
        );

        let mut words = Vec::from_iter(
            replay
                .start()
                .filter(|&start| start != GameState::START)
                .map(|start| start.epd()),
        );
        for (index, (&before, played, _)) in replay.mainline().take(exit.ply + 1).enumerate() {
            let ply = Ply::new(before, played);
            let needs_number = index == 0 || before.turn() == Color::White;
            words.push(if needs_number {
                ply.numbered_san(Speller::default())
            } else {
                ply.san(Speller::default())
            });
        }
        Some((
            key,
            Self {
                line: words.join(" "),
                left_by,
                book_moves: exit.moves,
            },
        ))
    }
}

impl Merge for Deviation {
    fn merge(&mut self, other: Self) {
        if (other.line.len(), &other.line) < (self.line.len(), &self.line) {
            *self = other;
        }
    }
}
