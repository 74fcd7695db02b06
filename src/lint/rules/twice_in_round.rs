//! A player with two opponents in one round.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::chess::Color;
use crate::lint::across_games::{AcrossGames, FileLine, PlacedGame, start};
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, KnownTag, Occasion, Player, is_engine_game, tag_mentions};
use crate::players::Seat;
use crate::replay::Replay;
use crate::wording::quote;

pub(super) const RULE: Rule = Rule {
    name: "twice-in-round",
    severity: Severity::Warning,
    group: Group::Audit,
    impact: Impact::Content,
    stage: Stage::Collection,
    checks: &[Check::AcrossGames(start::<Pairings>)],
    summary: "A player has two opponents in one round",
    meaning: "An earlier game of the same event and round has this player against someone else. \
        The games of a match may share a round. Knockouts, simultaneous displays, arenas, \
        engine tournaments and games before 1880 are not reported, nor are namesakes with different FIDE IDs or ratings. \
        A round is reported once, since one wrong number often touches all of its games.",
    example: Example::Text(
        "[Event \"Open\"]\n[Round \"2\"]\n[White \"Adler\"]\n[Black \"Berg\"]\n\n1. e4 *\n\n\
        [Event \"Open\"]\n[Round \"2\"]\n[White \"Costa\"]\n[Black \"Adler\"]\n\n1. d4 *",
    ),
    fix: "Correct the round or the name in one of the two games.",
};

/// Parts of the name of an event whose rounds, if it has any, are not pairings.
const EVENTS_WITHOUT_ROUNDS: [&str; 8] = [
    "simul",
    " sim",
    "blindfold",
    "exhibition",
    "arena",
    "casual",
    "offhand",
    "corr",
];
/// Earlier tournaments had no schedule, and their Round tags count the games of each pair.
const FIRST_YEAR_OF_ROUNDS: u16 = 1880;

#[derive(Default)]
struct Pairings {
    games: Vec<SeenGame>,
    /// By the hash of an event and a player, plus the round: the index of a game, and the player's
    /// side in it.
    seats: FxHashMap<u64, (u32, Color)>,
}

struct SeenGame {
    pairing: Pairing,
    place: FileLine,
}

struct Pairing {
    /// The names of White and Black.
    names: [Box<str>; 2],
    ratings: [Option<u32>; 2],
    occasion: Occasion,
}

impl AcrossGames for Pairings {
    /// The pairing, and each player's key in `seats`.
    type Summary = (Pairing, [u64; 2]);

    fn summarise(game: &Game<'_>, _: &Replay) -> Option<Self::Summary> {
        let round = game.round().number()?;
        game.given_value(KnownTag::Event)?;
        let players = [
            Player::of(game, Color::White)?,
            Player::of(game, Color::Black)?,
        ];

        if game
            .date()
            .is_some_and(|date| date.year < FIRST_YEAR_OF_ROUNDS)
        {
            return None;
        }
        let event = FxBuildHasher.hash_one((game.event_name(), game.kind().variant()));
        let seat = |player: &Player<'_>| {
            let in_event = FxBuildHasher.hash_one((event, &player.name, player.fide_id));
            in_event.wrapping_add(u64::from(round))
        };

        let seats = players.each_ref().map(seat);
        let pairing = Pairing {
            names: players.map(|player| player.name.into()),
            ratings: Color::ALL.map(|side| game.rating(side)),
            occasion: game.occasion(),
        };
        Some((pairing, seats))
    }

    fn compare(
        &mut self,
        (pairing, seats): Self::Summary,
        placed: &PlacedGame<'_>,
    ) -> Vec<Violation> {
        let index = self.games.len() as u32;
        self.games.push(SeenGame {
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
            if earlier != index
                && now.conflicts_with(before)
                && !self.is_knockout(seat, [now, before])
            {
                let place = &self.games[earlier as usize].place;
                violations.extend(violation(placed.game, side, [now, before], place));
            }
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
        }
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
    Some(
        violation
            .about(subject)
            .with_help("other games of this round are not reported"),
    )
}
