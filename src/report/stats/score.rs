//! The columns and cells that show a score.

use super::panel::{Column, PLAYER_RESULTS, WHITE_RESULTS};
use crate::report::table::Value;
use crate::stats::Results;

/// Whose wins and losses a score counts. It changes the headings, and not the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Viewpoint {
    Player,
    White,
}

pub(super) fn result_columns(viewpoint: Viewpoint) -> [Column; 3] {
    let [wins, draws, losses] = match viewpoint {
        Viewpoint::Player => PLAYER_RESULTS,
        Viewpoint::White => WHITE_RESULTS,
    };
    [
        Column::new("wins", wins),
        Column::new("draws", draws),
        Column::new("losses", losses),
    ]
}

pub(super) fn result_cells(score: &Results) -> [Value<'static>; 3] {
    score.results().map(Value::Count)
}

pub(super) fn share_columns(viewpoint: Viewpoint) -> [Column; 2] {
    let heading = match viewpoint {
        Viewpoint::Player => "Score",
        Viewpoint::White => "White",
    };
    [
        Column::new("score", heading),
        Column::new("draw_rate", "Draws"),
    ]
}

pub(super) fn share_cells(score: &Results) -> [Value<'static>; 2] {
    [Value::share(score.share()), Value::share(score.draw_rate())]
}
