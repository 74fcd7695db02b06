//! The panel of matches, with a row for each pair of players.

use super::panel::{PLAYER_RESULTS, Panel, PanelColumn, Topic};
use super::score::{self, Viewpoint};
use crate::base::list;
use crate::report::table::Value;
use crate::stats::Counts;
use crate::stats::events::{EngineFault, Match, Matches};

/// Each fault with its key for the player and for the opponent.
const FAULT_KEYS: [(EngineFault, &str, &str); 3] = [
    (EngineFault::Crash, "crashes", "opponent_crashes"),
    (
        EngineFault::IllegalMove,
        "illegal_moves",
        "opponent_illegal_moves",
    ),
    (EngineFault::Time, "time_losses", "opponent_time_losses"),
];
/// How many matches get notes on their engine faults. The columns for programs have the faults of every match.
const MAX_MATCHES_WITH_FAULTS: usize = 20;

pub(super) fn panel(report: &Matches<'_>) -> Panel {
    let shown = &report.matches;
    let mut panel = Panel::new(Topic::Match, "Matches", columns());
    panel.result_names = PLAYER_RESULTS;
    for each in shown {
        panel.push_scored_row(row(each), each.score.results());
    }

    if shown.is_empty() {
        let note = "no game is between two named players";
        panel.notes.push(note.into());
    }
    if shown.iter().any(|each| each.pentanomial.is_some()) {
        let legend = "Pairs counts the pairs of games in which the player scored 0, ½, 1, 1½ and 2";
        panel.notes.push(legend.into());
    }
    panel.notes.extend(fault_notes(shown));
    panel.notes.extend(report.notes.iter().cloned());
    panel
}

fn columns() -> Vec<PanelColumn> {
    let mut columns = vec![
        PanelColumn::new("player", "Player"),
        PanelColumn::new("opponent", "Opponent"),
        PanelColumn::new("games", "Games"),
    ];
    columns.extend(score::result_columns(Viewpoint::Player));
    columns.extend([
        PanelColumn::new("score", "Score"),
        PanelColumn::new("elo", "Elo"),
        PanelColumn::new("elo_error", "±95%"),
        PanelColumn::new("pentanomial", "Pairs"),
    ]);
    for (_, key, opponent_key) in FAULT_KEYS {
        columns.extend([key, opponent_key].map(PanelColumn::for_programs));
    }
    columns
}

fn row(each: &Match<'_>) -> Vec<Value<'static>> {
    let mut row = vec![
        Value::text(each.player.to_owned()),
        Value::text(each.opponent.to_owned()),
        Value::Count(each.score.games),
    ];
    row.extend(score::result_cells(&each.score));
    row.extend([
        Value::share(each.score.share()),
        Value::hundredths(each.elo.difference),
        Value::hundredths(each.elo.error),
        each.pentanomial
            .map_or(Value::Null, |pairs| Value::Counts(pairs.into())),
    ]);
    for (fault, ..) in FAULT_KEYS {
        row.push(Value::Count(each.faults.get(&fault)));
        row.push(Value::Count(each.opponent_faults.get(&fault)));
    }
    row
}

fn fault_notes(matches: &[Match<'_>]) -> Vec<String> {
    let has_faults = |each: &&Match<'_>| each.faults.total() + each.opponent_faults.total() > 0;
    let mut with_faults = matches.iter().filter(has_faults);
    let mut notes = Vec::new();
    for each in with_faults.by_ref().take(MAX_MATCHES_WITH_FAULTS) {
        let (player, opponent) = (each.player, each.opponent);
        notes.extend(fault_note(player, opponent, &each.faults));
        notes.extend(fault_note(opponent, player, &each.opponent_faults));
    }
    if let others @ 1.. = with_faults.count() {
        notes.push(format!(
            "more matches with such losses, which CSV and JSON list: {others}"
        ));
    }
    notes
}

fn fault_note(loser: &str, winner: &str, faults: &Counts<EngineFault>) -> Option<String> {
    let describe = |(fault, count): (&EngineFault, u64)| match fault {
        EngineFault::Crash => format!("{count} by a crash"),
        EngineFault::IllegalMove => format!("{count} by an illegal move"),
        EngineFault::Time => format!("{count} on time"),
    };
    let losses: Vec<String> = faults.iter().map(describe).collect();
    (!losses.is_empty()).then(|| format!("against {winner}, {loser} lost {}", list(&losses, "and")))
}
