//! The flags that ask for the tables of events.

use clap::{Args, ValueHint};

use super::values::one_of;
use crate::stats::Request;
use crate::stats::events::{EventOptions, PairingSystem, PointScale, Tiebreak};

pub(crate) const EVENTS_HEADING: &str = "Events";

#[derive(Args)]
pub(crate) struct StandingsArgs {
    /// Show the standings, tie-breaks and results of each event
    #[arg(long, help_heading = EVENTS_HEADING)]
    standings: bool,

    /// Break ties by these, such as buchholz-cut1,direct-encounter,wins
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of::<Tiebreak>(), hide_possible_values = true)]
    #[arg(help_heading = EVENTS_HEADING)]
    tiebreaks: Vec<Tiebreak>,

    /// Rank each event as swiss, round-robin or knockout
    #[arg(long, value_name = "NAME", value_parser = one_of::<PairingSystem>(), hide_possible_values = true)]
    #[arg(help_heading = EVENTS_HEADING)]
    system: Option<PairingSystem>,

    /// The points for a win, a draw and a loss, such as 3,1,0
    #[arg(long, value_name = "W,D,L", value_hint = ValueHint::Other, help_heading = EVENTS_HEADING)]
    points: Option<PointScale>,

    /// Treat all games as one event
    #[arg(long, help_heading = EVENTS_HEADING)]
    one_event: bool,
}

impl StandingsArgs {
    /// Whether a flag asks for standings, or says how to rank them.
    fn asks_for_standings(&self) -> bool {
        self.standings || !self.tiebreaks.is_empty() || self.system.is_some()
    }

    /// The options of the standings, if any flag is given.
    pub(crate) fn given(&self) -> Option<EventOptions> {
        (self.asks_for_standings() || self.points.is_some() || self.one_event)
            .then(|| self.options())
    }

    fn options(&self) -> EventOptions {
        // A tie-break has one field in the output, so repeats are dropped.
        let mut tiebreaks = Vec::new();
        for &tiebreak in &self.tiebreaks {
            if !tiebreaks.contains(&tiebreak) {
                tiebreaks.push(tiebreak);
            }
        }
        EventOptions {
            tiebreaks,
            system: self.system,
            points: self.points,
            one_event: self.one_event,
            ..EventOptions::default()
        }
    }
}

/// The flags for the other tables of events.
#[derive(Args)]
pub(crate) struct EventArgs {
    /// Show team standings, using the WhiteTeam and BlackTeam tags
    #[arg(long, help_heading = EVENTS_HEADING)]
    teams: bool,

    /// Show score, Elo and faults for each pair of engines or players
    #[arg(long = "match", help_heading = EVENTS_HEADING)]
    matches: bool,

    /// Show the most likely rating of each engine or player
    #[arg(long, help_heading = EVENTS_HEADING)]
    rating_list: bool,
}

impl EventArgs {
    /// A request for the tables of events, and no others.
    pub(crate) fn request(&self, standings: &StandingsArgs) -> Request {
        let has_idle_points = standings.points.is_some() && !self.teams && !self.rating_list;
        Request {
            standings: standings.asks_for_standings() || has_idle_points,
            matches: self.matches,
            events: EventOptions {
                teams: self.teams,
                rating_list: self.rating_list,
                ..standings.options()
            },
            ..Request::default()
        }
    }
}
