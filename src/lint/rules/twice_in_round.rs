//! A player with two opponents in one round.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::base::quote;
use crate::chess::Color;
use crate::identity::{Seat, match_of_teams};
use crate::lint::across_games::{AcrossGames, FileLine, PlacedGame, start};
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Date, Game, KnownTag, Occasion, Player, is_engine_game, tag_mentions};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "twice-in-round",
    severity: Severity::Warning,
    group: Group::Audit,
    impact: Impact::Content,
    stage: Stage::Collection,
    checks: &[Check::AcrossGames(start::<Pairings>)],
    summary: "A player has two opponents in one round",
    meaning: "An earlier game of the same event and round has this player against someone else. \
        The games of a match may share a round. Knockouts, leagues, finals that start their rounds \
        again, arenas, engine tournaments and games before 1880 are not reported, nor are namesakes \
        with different FIDE IDs or ratings. Nor is a simultaneous display, which is named as one or \
        has one player with one colour against three or more on one day. \
        A round is reported once, since one wrong number often touches all of its games.",
    example: Example::Text(
        "[Event \"Open\"]\n[Round \"2\"]\n[White \"Adler\"]\n[Black \"Berg\"]\n\n1. e4 *\n\n\
        [Event \"Open\"]\n[Round \"2\"]\n[White \"Costa\"]\n[Black \"Adler\"]\n\n1. d4 *",
    ),
    fix: "Correct the round or the name in one of the two games.",
};

/// Parts of the name of an event whose rounds, if it has any, are not pairings.
const EVENTS_WITHOUT_ROUNDS: [&str; 13] = [
    "simul",
    " sim",
    "blindfold",
    "exhibition",
    "arena",
    "casual",
    "offhand",
    "corr",
    "league",
    "liga",
    "playoff",
    "play-off",
    "tiebreak",
];
/// Earlier tournaments had no schedule, and their Round tags count the games of each pair.
const FIRST_YEAR_OF_ROUNDS: u16 = 1880;

#[derive(Default)]
struct Pairings {
    games: Vec<GameInRound>,
    /// By the hash of an event and a player, plus the round: the index of a game, and the player's
    /// side in it.
    seats: FxHashMap<u64, (u32, Color)>,
    /// The hash of each event and player that has had two opponents in a round. Their rounds then mean something else.
    irregular: FxHashSet<u64>,
}

struct GameInRound {
    pairing: RoundPairing,
    place: FileLine,
}

struct RoundPairing {
    /// The names of White and Black.
    names: [Box<str>; 2],
    ratings: [Option<u32>; 2],
    occasion: Occasion,
    teams: Option<u64>,
    date: Option<Date>,
    /// For each side, whether the player has a later game with that colour, in this round and on this day.
    has_more_boards: [bool; 2],
}

impl AcrossGames for Pairings {
    /// The pairing, and each player's key in `seats`.
    type Summary = (RoundPairing, [u64; 2]);

    fn summarise(game: &Game<'_>, _: &Replay) -> Option<Self::Summary> {
        let round = game.round().number()?;
        game.given_value(KnownTag::Event)?;
        let players = [
            Player::of(game, Color::White)?,
            Player::of(game, Color::Black)?,
        ];

        let date = game.date();
        if date.is_some_and(|date| date.year < FIRST_YEAR_OF_ROUNDS) {
            return None;
        }
        let event = FxBuildHasher.hash_one((game.event_name(), game.kind().variant()));
        let seat = |player: &Player<'_>| {
            let in_event = FxBuildHasher.hash_one((event, &player.name, player.fide_id));
            in_event.wrapping_add(u64::from(round))
        };

        let seats = players.each_ref().map(seat);
        let pairing = RoundPairing {
            names: players.map(|player| player.name.into()),
            ratings: Color::ALL.map(|side| game.rating(side)),
            occasion: game.occasion(),
            teams: game
                .teams()
                .map(|[white, black]| match_of_teams([&white, &black])),
            date,
            has_more_boards: [false; 2],
        };
        Some((pairing, seats))
    }

    fn look_ahead(summaries: &mut [(usize, Self::Summary)]) {
        let mut later_boards = FxHashSet::default();
        for (_, (pairing, seats)) in summaries.iter_mut().rev() {
            let day = pairing.date.map(Date::to_number);
            for (side, seat) in seats.iter().enumerate() {
                pairing.has_more_boards[side] = !later_boards.insert((*seat, side, day));
            }
        }
    }

    fn compare(
        &mut self,
        (pairing, seats): Self::Summary,
        placed: &PlacedGame<'_>,
    ) -> Vec<Violation> {
        let index = self.games.len() as u32;
        self.games.push(GameInRound {
            pairing,
            place: placed.place.clone(),
        });

        let mut violations = Vec::new();
        for (side, seat) in Color::ALL.into_iter().zip(seats) {
            let Some((earlier, earlier_side)) = self.seats.insert(seat, (index, side)) else {
                continue;
            };
            let now = self.seat(index, side);
            let before = self.seat(earlier, earlier_side);
            if earlier == index || !now.conflicts_with(before) {
                continue;
            }
            let player = seat.wrapping_sub(now.occasion.round.unwrap_or(0).into());
            let is_explained = self.irregular.contains(&player)
                || (side == earlier_side && self.is_simultaneous_display(earlier, index, side))
                || self.is_knockout(seat, [now, before])
                || self.starts_again(seat, earlier, now)
                || self.may_count_match_games(seat, placed.game);
            if !is_explained {
                let place = &self.games[earlier as usize].place;
                violations.extend(violation(placed.game, side, [now, before], place));
            }
            self.irregular.insert(player);
        }
        violations
    }
}

impl Pairings {
    fn seat(&self, index: u32, side: Color) -> Seat<'_> {
        let pairing = &self.games[index as usize].pairing;
        Seat {
            opponent: &pairing.names[!side as usize],
            rating: pairing.ratings[side as usize],
            occasion: &pairing.occasion,
            teams: pairing.teams,
        }
    }

    /// Whether two games in which the player has one colour are on one day, and a third like them follows.
    fn is_simultaneous_display(&self, earlier: u32, later: u32, side: Color) -> bool {
        let [earlier, later] = [earlier, later].map(|index| &self.games[index as usize].pairing);
        earlier.date == later.date && later.has_more_boards[side as usize]
    }

    /// Whether the player also met one of these opponents in the round before or after, as happens
    /// where Round counts the games of each match.
    fn is_knockout(&self, seat: u64, games: [Seat<'_>; 2]) -> bool {
        let neighbours = [seat.wrapping_sub(1), seat.wrapping_add(1)];
        neighbours
            .iter()
            .filter_map(|seat| self.seats.get(seat))
            .any(|&(index, side)| {
                let met = self.seat(index, side).opponent;
                games.iter().any(|game| game.opponent == met)
            })
    }

    /// Whether the rounds have started again, as in a final: the player's round before is also later in the file than
    /// `earlier`, or this is round 1 and comes after their round 3.
    fn starts_again(&self, seat: u64, earlier: u32, now: Seat<'_>) -> bool {
        let is_later = |seat| matches!(self.seats.get(&seat), Some(&(index, _)) if index > earlier);
        if now.occasion.round == Some(1) {
            is_later(seat.wrapping_add(2))
        } else {
            is_later(seat.wrapping_sub(1))
        }
    }

    /// In databases that know only the year, Round often counts the games of each match. There it takes a plain
    /// round, and a game in the round before, to show that it does not.
    fn may_count_match_games(&self, seat: u64, game: &Game<'_>) -> bool {
        let has_only_year = game.date().is_some_and(|date| date.month.is_none());
        has_only_year
            && (game.round().has_sub_round() || !self.seats.contains_key(&seat.wrapping_sub(1)))
    }
}

fn violation(
    game: &Game<'_>,
    side: Color,
    [now, before]: [Seat<'_>; 2],
    earlier_place: &FileLine,
) -> Option<Violation> {
    if is_engine_game(game) || tag_mentions(game, KnownTag::Event, &EVENTS_WITHOUT_ROUNDS) {
        return None;
    }
    let round = game.round().number()?;
    let message = format!(
        "{} plays {} in round {round}, and also {}, at {}",
        quote(&Player::of(game, side)?.name),
        quote(now.opponent),
        quote(before.opponent),
        earlier_place
    );
    let year = game.date().map(|date| format!(" ({})", date.year));
    let subject = format!(
        "round {round} of {}{}",
        game.value(KnownTag::Event).unwrap_or_default(),
        year.unwrap_or_default()
    );
    let violation = Violation::new(game.tag(KnownTag::Round)?.value, message);
    let help = "other games of this round are not reported";
    Some(violation.about(subject).with_help(help))
}
