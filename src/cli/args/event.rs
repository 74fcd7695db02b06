//! The flags of `stats` that ask for the tables of events.

use clap::Args;

use super::values::one_of;
use crate::stats::Request;
use crate::stats::events::{EventOptions, PairingSystem, Tiebreak};

const HEADING: &str = "Events";

#[derive(Args)]
pub(crate) struct EventArgs {
    /// Show the standings, tie-breaks and results of each event
    #[arg(long, help_heading = HEADING)]
    standings: bool,
    /// Break ties by these, such as buchholz-cut1,direct-encounter,wins
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of::<Tiebreak>(), hide_possible_values = true)]
    #[arg(help_heading = HEADING)]
    tiebreaks: Vec<Tiebreak>,
    /// Rank each event as swiss, round-robin or knockout
    #[arg(long, value_name = "NAME", value_parser = one_of::<PairingSystem>(), hide_possible_values = true)]
    #[arg(help_heading = HEADING)]
    system: Option<PairingSystem>,
    /// Treat all games as one event
    #[arg(long, help_heading = HEADING)]
    one_event: bool,
    /// Show team standings, using the WhiteTeam and BlackTeam tags
    #[arg(long, help_heading = HEADING)]
    teams: bool,
    /// Show score, Elo and faults for each pair of engines or players
    #[arg(long = "match", help_heading = HEADING)]
    matches: bool,
}

impl EventArgs {
    /// A request for the tables of events, and no others.
    pub(crate) fn request(&self) -> Request {
        // A tie-break has one field in the output, so repeats are dropped.
        let mut tiebreaks = Vec::new();
        for &tiebreak in &self.tiebreaks {
            if !tiebreaks.contains(&tiebreak) {
                tiebreaks.push(tiebreak);
            }
        }

        Request {
            standings: self.standings || !tiebreaks.is_empty() || self.system.is_some(),
            matches: self.matches,
            events: EventOptions {
                tiebreaks,
                system: self.system,
                one_event: self.one_event,
                teams: self.teams,
            },
            ..Request::default()
        }
    }
}
