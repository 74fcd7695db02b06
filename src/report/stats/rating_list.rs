//! The panel of the rating list.

use super::panel::{Panel, PanelColumn, Topic};
use crate::report::table::Value;
use crate::stats::events::RatingList;

pub(super) fn panel(list: &RatingList<'_>) -> Panel {
    let columns = vec![
        PanelColumn::for_people("#"),
        PanelColumn::new("name", "Player"),
        PanelColumn::new("elo", "Elo"),
        PanelColumn::new("elo_error", "±95%"),
        PanelColumn::new("games", "Games"),
        PanelColumn::new("points", "Points"),
    ];
    let mut panel = Panel::new(Topic::RatingList, "Rating list", columns);
    for (line, rank) in list.lines.iter().zip(1u64..) {
        panel.rows.push(vec![
            Value::number(line.elo.difference.map(|_| rank)),
            Value::text(line.name.to_owned()),
            Value::hundredths(line.elo.difference),
            Value::hundredths(line.elo.error),
            Value::Count(line.games),
            Value::points(line.points),
        ]);
    }
    panel.notes.clone_from(&list.notes);
    panel
}
