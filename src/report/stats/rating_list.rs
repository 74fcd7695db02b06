//! The panel of the rating list.

use super::cell::Cell;
use super::panel::{Column, Panel, Topic};
use crate::stats::events::RatingList;

pub(super) fn panel(list: &RatingList<'_>) -> Panel {
    let columns = vec![
        Column::for_people("#"),
        Column::new("name", "Player"),
        Column::new("elo", "Elo"),
        Column::new("elo_error", "±95%"),
        Column::new("games", "Games"),
        Column::new("points", "Points"),
    ];
    let mut panel = Panel::new(Topic::RatingList, "Rating list", columns);
    for (line, rank) in list.lines.iter().zip(1u64..) {
        panel.rows.push(vec![
            Cell::number(line.elo.difference.map(|_| rank)),
            Cell::text(line.name),
            Cell::hundredths(line.elo.difference),
            Cell::hundredths(line.elo.error),
            Cell::Count(line.games),
            Cell::Points(line.points),
        ]);
    }
    panel.notes.clone_from(&list.notes);
    panel
}
