//! Notes on the rules by which standings were made, and on what had to be assumed about their games.

use super::entrant::Entrant;
use super::event::{Event, EventGame};
use super::options::Tiebreak;
use super::play::Play;
use super::points::PointScale;
use super::remarks::counted;
use super::schedule::Schedule;
use super::system::{Meetings, PairingSystem};
use super::unplayed::Edition;
use crate::base::{count_of, list};

/// A Swiss in which this share of the pairs have met may be the start of a round robin.
const DOUBTFUL_SHARE: f64 = 0.5;

pub(super) struct Assumptions<'a> {
    pub(super) event: &'a Event<'a>,
    pub(super) entrants: &'a [Entrant<'a>],
    pub(super) meetings: &'a Meetings,
    pub(super) schedule: &'a Schedule,
    pub(super) edition: Edition,
    pub(super) system: PairingSystem,
    pub(super) is_system_chosen: bool,
    pub(super) tiebreaks: &'a [Tiebreak],
    pub(super) points: Option<PointScale>,
}

impl Assumptions<'_> {
    pub(super) fn notes(&self) -> Vec<String> {
        let notes = [
            self.order(),
            self.system(),
            self.withdrawals(),
            self.games_without_moves(),
            self.forfeits(),
            self.absences(),
            self.rounds(),
            self.edition(),
            self.ratings(),
        ];
        notes.into_iter().flatten().collect()
    }

    fn order(&self) -> Option<String> {
        let first = match self.points {
            _ if self.system == PairingSystem::Knockout => "the round reached".to_owned(),
            Some(scale) => format!("points, {}", scale.in_words()),
            None => "points".to_owned(),
        };
        let names: Vec<String> = self.tiebreaks.iter().map(Tiebreak::to_string).collect();
        let then = if names.is_empty() { "" } else { ", then " };
        let is_tournament = self.entrants.len() > 2;
        is_tournament.then(|| format!("ranked by {first}{then}{}", names.join(", ")))
    }

    fn system(&self) -> Option<String> {
        let missing = self.meetings.missing_games();
        let lack = count_of(missing, "game");
        match self.system {
            PairingSystem::RoundRobin if missing == 0 => None,
            PairingSystem::Knockout => None,
            PairingSystem::RoundRobin if self.is_system_chosen => {
                Some(format!("the round robin lacks {lack}"))
            }
            PairingSystem::RoundRobin => Some(format!("taken as a round robin that lacks {lack}")),
            PairingSystem::Swiss => {
                let is_in_doubt = self.meetings.share_that_met() >= DOUBTFUL_SHARE;

                (is_in_doubt && !self.is_system_chosen).then(|| "taken as a Swiss".to_owned())
            }
        }
    }

    pub(super) fn advice(&self) -> Option<&'static str> {
        self.system().filter(|_| !self.is_system_chosen)?;
        Some(if self.system == PairingSystem::Swiss {
            "if it is no Swiss, give --system round-robin"
        } else {
            "if it is no round robin, give --system swiss"
        })
    }

    fn games_without_moves(&self) -> Option<String> {
        let note = "results with no moves, taken as played";
        counted(note, self.count_moveless(|game| game.was_played))
    }

    fn forfeits(&self) -> Option<String> {
        let note = "wins with no moves, taken as forfeits since other games have moves";
        counted(note, self.count_moveless(|game| !game.was_played))
    }

    /// Counts the results between two players that have no moves and pass `is_counted`.
    fn count_moveless(&self, is_counted: fn(&EventGame<'_>) -> bool) -> u64 {
        let is_bare_result = |game: &&EventGame<'_>| {
            let pairing = game.pairing;
            pairing.play == Play::NoMoves
                && pairing.both_players().is_some()
                && pairing.has_result()
        };
        let bare_results = self.event.games.iter().filter(is_bare_result);
        bare_results.filter(|game| is_counted(game)).count() as u64
    }

    fn count_absences(&self) -> usize {
        let absences = |entrant| self.schedule.absences(entrant);
        match self.system {
            PairingSystem::Swiss => self.entrants.iter().map(absences).sum(),
            PairingSystem::RoundRobin | PairingSystem::Knockout => 0,
        }
    }

    fn absences(&self) -> Option<String> {
        let note = "rounds in which a player has no game, taken as byes for no points";
        counted(note, self.count_absences() as u64)
    }

    fn rounds(&self) -> Option<String> {
        if self.system != PairingSystem::Swiss {
            return None;
        }
        let missing = self.schedule.missing_rounds();
        if missing > 0 {
            let note = "rounds of which there is no game at all, left out";
            return counted(note, missing as u64);
        }

        let games = self.entrants.iter().map(|player| player.encounters.len());
        let fewest = games.clone().min()?;
        let most = games.max()?;
        (self.schedule.rounds.is_empty() && fewest != most).then(|| {
            format!(
                "players have from {fewest} to {most} games, and the Round tags do not show \
                 which rounds they missed, so those count for nothing"
            )
        })
    }

    /// A note on the edition of FIDE's rules, if it matters. They differ only in the unplayed rounds of a Swiss.
    fn edition(&self) -> Option<String> {
        let has_unplayed_games = self.event.games.iter().any(|game| !game.was_played);
        let matters = has_unplayed_games || self.count_absences() > 0;
        if self.system != PairingSystem::Swiss || !matters {
            return None;
        }

        let edition = match (self.edition, self.event.start()) {
            (Edition::Of2023, _) => "2023",
            (Edition::Of2026, Some(_)) => "March 2026",
            (Edition::Of2026, None) => "March 2026, as the games have no date",
        };
        Some(format!(
            "unplayed rounds count by FIDE's tie-break rules of {edition}"
        ))
    }

    fn ratings(&self) -> Option<String> {
        if !self.tiebreaks.iter().any(|each| each.uses_ratings()) {
            return None;
        }
        let unrated = self.entrants.iter().filter(|one| one.rating.is_none());
        let note = "players with no rating, left out of their opponents' rating tie-breaks";
        counted(note, unrated.count() as u64)
    }

    /// Names the players who left a round robin before half of their games, while the others played on.
    fn withdrawals(&self) -> Option<String> {
        let due = self.meetings.games_of_each(self.entrants.len());
        let played = |entrant: &Entrant<'_>| {
            let games = entrant.encounters.iter();
            games.filter(|game| game.was_played).count() as u64
        };
        let (left, others): (Vec<_>, Vec<_>) = self
            .entrants
            .iter()
            .partition(|entrant| 2 * played(entrant) < due);
        let is_far_on = others.len() > left.len()
            && others.iter().all(|entrant| 3 * played(entrant) >= 2 * due);
        let names: Vec<String> = left.iter().map(|entrant| entrant.name.to_owned()).collect();
        (self.system == PairingSystem::RoundRobin && is_far_on && !names.is_empty()).then(|| format!("{} played fewer than half of the games; they count here, though FIDE's rules would leave them out", list(&names, "and")))
    }
}
